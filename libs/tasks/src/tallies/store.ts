import { BatchColumns, type Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import { epochMs } from '../store/fragments';
import { waitingIn } from '../store/turn-phases';
import { KEPT, type Measure, type Range, type Sums } from './measures';

export const startOf = (step: RawBuilder<unknown>) =>
  sql`date_bin(${step} * interval '1 second', now(), 'epoch')`;

/** In the order of the key, so that two processes do not deadlock. */
const write = (executor: Executor, rows: RawBuilder<unknown>, merged: RawBuilder<unknown>) =>
  sql`
    insert into tallies (step_seconds, at, workflow_id, measure, value)
    select step, ${startOf(sql`step`)}, workflow_id, measure, value
    from unnest(${[...KEPT.keys()]}::int[]) step, (${rows}) given order by 1, 3, 4
    on conflict (step_seconds, at, workflow_id, measure) do update set value = ${merged}`.execute(executor);

const SUMS = new BatchColumns<{ workflow: string; measure: Measure; value: number }>('sums', {
  workflow_name: ['text', (each) => each.workflow],
  measure: ['text', (each) => each.measure],
  value: ['float8', (each) => each.value],
});

/** `sums` is by `tenant/name`. Of workflows that have had one name, the newest is the one that runs. */
export async function addTallies(executor: Executor, sums: Map<string, Sums>): Promise<void> {
  const rows = [...sums].flatMap(([workflow, own]) =>
    [...own].map(([measure, value]) => ({ workflow, measure, value })),
  );
  await write(
    executor,
    sql`
      select workflow_id, measure, value from ${SUMS.tableOf(rows)}
      join (select workflow_name, max(workflow_id) as workflow_id from queues group by 1) newest using (workflow_name)`,
    sql`tallies.value + excluded.value`,
  );
}

export async function tallyBacklogs(executor: Executor): Promise<void> {
  await write(
    executor,
    sql`
      select workflow_id, 'backlog' as measure, value
      from queues, lateral (select count(*) as value from turns where ${sql.raw(waitingIn('queues.workflow_id'))}) queued
      where value > 0`,
    sql`greatest(tallies.value, excluded.value)`,
  );
}

export async function expireTallies(executor: Executor): Promise<void> {
  for (const [step, seconds] of KEPT)
    for (const table of ['tallies', 'token_tallies'])
      await sql`
        delete from ${sql.table(table)}
        where step_seconds = ${step} and at < now() - ${seconds + step} * interval '1 second'`.execute(
        executor,
      );
}

interface Row {
  /** A step's start in milliseconds since 1970, or a workflow's id. */
  key: number;
  measure: Measure;
  value: number;
}

const sumsOf = (rows: Row[]): Map<number, Sums> =>
  new Map(
    [...Map.groupBy(rows, ({ key }) => key)].map(([key, own]) => [
      key,
      new Map(own.map(({ measure, value }) => [measure, value])),
    ]),
  );

/** The same tallies, added up in two ways. `byStep` has every step of the range, the running one last. */
export async function readTallies(executor: Executor, workflowIds: number[], { step, seconds }: Range) {
  const { last } = await executor
    .selectNoFrom(sql<Date>`${startOf(sql`${step}`)}`.as('last'))
    .executeTakeFirstOrThrow();
  const steps = seconds / step;
  const starts = Array.from({ length: steps }, (_, index) => +last - (steps - 1 - index) * step * 1000);
  const summedBy = async (key: string, value: string) => {
    const { rows } = await sql<Row>`
      select ${sql.raw(key)} as key, measure, ${sql.raw(value)} as value from tallies
      where step_seconds = ${step} and at >= ${new Date(Math.min(...starts))} and workflow_id = any(${workflowIds})
      group by 1, 2`.execute(executor);
    return sumsOf(rows);
  };
  const [byStart, byWorkflow] = await Promise.all([
    summedBy(epochMs('at'), 'sum(value)'),
    summedBy('workflow_id', `case measure when 'backlog' then max(value) else sum(value) end`),
  ]);
  const byStep = starts.map((start) => ({ at: new Date(start), sums: byStart.get(start) }));
  return { byStep, byWorkflow };
}
