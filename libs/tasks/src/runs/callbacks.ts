import { hash } from 'node:crypto';
import { Database, type Executor } from '@moim/database';
import { Jobs } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { validate as isUuid } from 'uuid';
import type { JournalEvent } from '../journal';
import { appendArrival, type LockedRun, lockRun } from '../store/arrivals';

/** `expired`: its wait has timed out or was given up, or its run has ended. */
export type CallbackOutcome = 'accepted' | 'unknown' | 'used' | 'expired';

export interface CallbackBody {
  /** As JSON. Bytes are a string in base64. */
  json: string;
  isBinary: boolean;
}

type StoredEvent = Omit<JournalEvent, 'value'> & { run: number };

async function readEventsOf(executor: Executor, taskId: string, tokenHash: string): Promise<StoredEvent[]> {
  const { rows } = await sql<StoredEvent>`
    select run, key, event, facts from journal where task_id = ${taskId} and (run, key) = (
      select run, key from journal where task_id = ${taskId} and event = 'created' and facts->>'tokenHash' = ${tokenHash} limit 1)
    order by position`.execute(executor);
  return rows;
}

const hasExpired = (events: StoredEvent[], open: LockedRun) =>
  open.isEnding ||
  events.some(
    ({ run, event, facts: { until = Infinity } }) =>
      run !== open.run || event === 'failed' || event === 'abandoned' || until <= open.now,
  );

/** Takes the one POST to a URL that `moim.callback` has made. */
@Injectable()
export class Callbacks {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** Unless it is accepted, nothing changes. `readBody` is called only for a callback that is open. */
  async accept(taskId: string, token: string, readBody: () => CallbackBody): Promise<CallbackOutcome> {
    const tokenHash = hash('sha256', token);
    // Whoever does not have the token gets no lock on the task.
    if (!isUuid(taskId) || (await readEventsOf(this.database.queries, taskId, tokenHash)).length === 0)
      return 'unknown';
    const outcome = await this.database.transaction(async (transaction) => {
      const open = await lockRun(transaction, taskId);
      const events = await readEventsOf(transaction, taskId, tokenHash);
      const [created] = events;
      if (!created) return 'unknown';
      if (events.some(({ event }) => event === 'received')) return 'used';
      if (!open || hasExpired(events, open)) return 'expired';
      const { json, isBinary } = readBody();
      await appendArrival(transaction, open, {
        key: created.key,
        event: 'received',
        facts: { isBinary },
        value: json,
      });
      return open;
    });
    if (typeof outcome === 'string') return outcome;
    this.jobs.announce('runs', outcome.workflowId);
    return 'accepted';
  }
}
