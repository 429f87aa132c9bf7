import { type AuditHook, Database } from '@moim/database';
import { Jobs } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { type DECISIONS, type DOUBT_REASONS, type JournalEvent, parseKey } from '../journal';
import { appendArrival, lockRun } from '../store/arrivals';

/** An effect or an undo that a person must decide. */
export interface Doubt {
  id: number;
  workflowId: number;
  taskId: string;
  isUndo: boolean;
  name: string;
  occurrence: number;
  reason: (typeof DOUBT_REASONS)[number];
  effectKey: string | null;
  /** When its function was last about to run. Null for an undo that never got so far. */
  startedAt: Date | null;
  queuedAt: Date;
  /** These two are JSON, and may hold the conversation's content. */
  arguments: string | null;
  error: string | null;
}

export interface Decision {
  as: (typeof DECISIONS)[number];
  by: string;
  /** For `done`: what the effect returns, as JSON. */
  result?: string;
}

interface DoubtFilter {
  workflowIds: number[];
  id?: number;
  taskId?: string;
  after?: number;
  limit: number;
  withValues?: boolean;
}

type DoubtRow = Pick<
  Doubt,
  'id' | 'workflowId' | 'taskId' | 'startedAt' | 'queuedAt' | 'arguments' | 'error'
> &
  Pick<JournalEvent, 'key' | 'facts'>;

/** The queue of what Moim cannot find out by itself. */
@Injectable()
export class Doubts {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** Oldest first. */
  async list({
    workflowIds,
    id,
    taskId,
    after = 0,
    limit,
    withValues = false,
  }: DoubtFilter): Promise<Doubt[]> {
    const ofEntry = sql`journal where task_id = doubt.task_id and run = escalated.run`;
    const { rows } = await sql<DoubtRow>`
      select id::float8, workflow_id as "workflowId", doubt.task_id as "taskId", key, facts, at as "queuedAt",
        (select max(at) from ${ofEntry} and key = escalated.key and event = 'started') as "startedAt",
        (select value from ${ofEntry} and key = regexp_replace(escalated.key, '^undo', 'effect') and event = 'started'
           and ${withValues} order by position limit 1) as arguments,
        (select value from ${ofEntry} and key = escalated.key and event in ('doubt', 'escalated') and value is not null
           and ${withValues} order by position desc limit 1) as error
      from (
        select * from doubts where workflow_id = any(${workflowIds}) and id > ${after}
          ${id === undefined ? sql`` : sql`and id = ${id}`} ${taskId === undefined ? sql`` : sql`and task_id = ${taskId}`}
        order by id limit ${limit}
      ) doubt
      join journal escalated on escalated.task_id = doubt.task_id and position = id
      order by id`.execute(this.database.queries);
    return rows.map(({ key, facts: { reason = 'no-check', effectKey = null }, ...row }) => {
      const { kind, name, occurrence } = parseKey(key);
      return { ...row, isUndo: kind === 'undo', name, occurrence, reason, effectKey };
    });
  }

  /** False if somebody else has decided first. */
  async resolve(
    { id, taskId, workflowId }: Doubt,
    { as, by, result }: Decision,
    audit: AuditHook,
  ): Promise<boolean> {
    const isResolved = await this.database.transaction(async (transaction) => {
      const open = await lockRun(transaction, taskId);
      // A worker that was storing the run's wait just then may have queued it again after its decision.
      const { rows } = await sql<{ key: string | null }>`
        delete from doubts where id = ${id}
        returning (
          select key from journal escalated where task_id = doubts.task_id and position = id and not exists (
            select from journal
            where task_id = doubts.task_id and position > id and key = escalated.key and event = 'resolved'))`.execute(
        transaction,
      );
      const [doubt] = rows;
      if (!open || !doubt?.key) return false;
      await appendArrival(transaction, open, {
        key: doubt.key,
        event: 'resolved',
        facts: { as, by },
        value: result ?? null,
      });
      await audit(transaction, 1);
      return true;
    });
    if (isResolved) this.jobs.announce('runs', workflowId);
    return isResolved;
  }

  /** For each workflow that has ever served, as `tenant/name`. */
  async count(): Promise<{ workflow: string; doubts: number }[]> {
    const { rows } = await sql<{ workflow: string; doubts: number }>`
      select workflow_name as workflow, count(id)::int as doubts from queues left join doubts using (workflow_id)
      where workflow_name is not null group by workflow_name`.execute(this.database.queries);
    return rows;
  }
}
