/**
 * A task's tokens, in its own row. They are counted before the commit of the outputs that report them, and by a
 * statement of their own, so a turn that calls no model runs nothing for them.
 */
import { BatchColumns, type Executor } from '@moim/database';
import { sql } from 'kysely';
import type { Claim } from '../store/claim-row';
import { byFewModels, type ModelCall, type ModelCounts } from '../token-counts';

const MOST_MODELS = 16;

export interface NumberedCall extends ModelCall {
  /** Which of its attempt's outputs has reported it. */
  output: number;
}

export interface UsageReport {
  claim: Claim;
  calls: NumberedCall[];
}

/** It only rises, and stays the same in a takeover. So a call that is read a second time is known. */
type Position = [turn: number, claims: number, output: number];

const isAfter = (a: Position, b: Position) => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) > 0;

const CLAIMS = new BatchColumns<UsageReport>('claim', {
  task_id: ['uuid', ({ claim }) => claim.taskId],
  fence: ['bigint', ({ claim }) => claim.fence],
});

interface StoredUsage {
  taskId: string;
  tenantId: number;
  models: ModelCounts[] | null;
  countedTo: Position | null;
}

/** Leaves out the tasks whose claim no longer holds. */
async function lockUsage(transaction: Executor, reports: UsageReport[]): Promise<Map<string, StoredUsage>> {
  const { rows } = await sql<StoredUsage>`
    select id as "taskId", tenant_id as "tenantId", token_usage as models, tokens_counted_to as "countedTo" from tasks
    where id = any(array(
      select task_id from ${CLAIMS.tableOf(reports)} join turns using (task_id)
      where turns.fence = claim.fence))
    order by id for no key update`.execute(transaction);
  return new Map(rows.map((row) => [row.taskId, row]));
}

interface Counted {
  taskId: string;
  tenantId: number;
  /** The calls that had not been counted before. */
  added: ModelCounts[];
  models: ModelCounts[];
  countedTo: Position;
}

const COUNTED = new BatchColumns<Counted>('counted', {
  task_id: ['uuid', ({ taskId }) => taskId],
  models: ['jsonb', ({ models }) => JSON.stringify(models)],
  counted_to: ['text', ({ countedTo }) => `{${countedTo.join()}}`],
});

function withCalls(stored: StoredUsage, { claim, calls }: UsageReport): Counted {
  let countedTo = stored.countedTo ?? [0, 0, 0];
  const added: ModelCounts[] = [];
  for (const { output, ...call } of calls) {
    const position: Position = [claim.turn, claim.claims, output];
    if (!isAfter(position, countedTo)) continue;
    countedTo = position;
    added.push({ ...call, calls: 1 });
  }
  const models = byFewModels([...(stored.models ?? []), ...added], MOST_MODELS);
  return { ...stored, added, models, countedTo };
}

/** Returns an entry for each report whose claim holds. */
export async function addTaskUsage(transaction: Executor, reports: UsageReport[]): Promise<Counted[]> {
  const locked = await lockUsage(transaction, reports);
  const counted = reports.flatMap((report) => {
    const stored = locked.get(report.claim.taskId);
    return stored ? [withCalls(stored, report)] : [];
  });
  await sql`
    update tasks
    set token_usage = models, tokens_counted_to = counted_to::int[],
        bytes = bytes + octet_length(models::text) - coalesce(octet_length(token_usage::text), 0)
    from ${COUNTED.tableOf(counted)} where id = task_id and id = any(${[...locked.keys()]}::uuid[])`.execute(
    transaction,
  );
  return counted;
}

/** By task. One that has called no model is left out. */
export async function readTaskUsage(executor: Executor, ids: string[]): Promise<Map<string, ModelCounts[]>> {
  const { rows } = await sql<{ id: string; models: ModelCounts[] }>`
    select id, token_usage as models from tasks where id = any(${ids}::uuid[]) and token_usage is not null`.execute(
    executor,
  );
  return new Map(rows.map(({ id, models }) => [id, models]));
}
