import type { Database, Statement } from '@moim/database';
import { type DialectName, taskNotFound } from '@moim/protocol';
import { validate as isUuid } from 'uuid';
import type { StoredEvent } from '../events';
import type { TaskScope } from '../scope';
import { TaskRecord } from '../task-record';
import { isoTime } from './fragments';

const READ_TASK: Statement<StoredEvent & { dialect: DialectName; bytes: number }> = {
  name: 'read task',
  text: /* sql */ `
    select dialect, bytes::float8, seq, ${isoTime('at')} as at, event
    from (select * from tasks where id = $1 offset 0) task, task_events
    where tenant_id = $2 and workflow_id = $3 and ($4::text is null or caller = $4) and task_id = $1
    order by seq`,
};

/** Someone else's task is not found, exactly like one that does not exist. */
export async function readTask(database: Database, scope: TaskScope, taskId: string) {
  const { tenantId, workflowId, caller } = scope;
  // PostgreSQL would also match an id in capitals, which no event is published under.
  const wellFormed = isUuid(taskId) && taskId === taskId.toLowerCase();
  const rows = wellFormed ? await database.run(READ_TASK, [taskId, tenantId, workflowId, caller]) : [];
  const [first] = rows;
  if (first?.event.kind !== 'message') throw taskNotFound();
  const ids = { taskId, contextId: first.event.message.contextId ?? '' };
  return { record: new TaskRecord(ids, first.dialect, rows), bytes: first.bytes };
}

const PAGE_EVENTS = 512;
const PAGE_BYTES = 1024 * 1024;

const READ_EVENTS: Statement<StoredEvent> = {
  name: 'read events',
  text: /* sql */ `
    select seq, ${isoTime('at')} as at, event from (
      select *, sum(octet_length(event::text)) over (order by seq) - octet_length(event::text) as ahead
      from task_events where task_id = $1 and seq > $2 and seq <= $2 + ${PAGE_EVENTS}
    ) page
    where ahead < ${PAGE_BYTES} order by seq`,
};

/** The next page of a task's events. */
export const readEvents = (database: Database, taskId: string, afterSeq: number) =>
  database.run(READ_EVENTS, [taskId, afterSeq]);

const READ_LAST_SEQS: Statement<{ id: string; seq: number }> = {
  name: 'read last events',
  text: /* sql */ `select id, last_seq as seq from tasks where id = any($1::uuid[])`,
};

export async function readLastSeqs(database: Database, taskIds: string[]): Promise<Map<string, number>> {
  return new Map((await database.run(READ_LAST_SEQS, [taskIds])).map(({ id, seq }) => [id, seq]));
}
