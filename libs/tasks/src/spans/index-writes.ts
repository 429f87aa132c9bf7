/** Spans come into the index, and leave it: by age, by number, and with their task or workflow. */
import {
  anyOfQuery,
  BatchColumns,
  type Database,
  type Executor,
  fromNow,
  NO_FLATTENING,
} from '@moim/database';
import { type IndexedSpan, isMessage, taskOf } from '@moim/telemetry';
import { sql } from 'kysely';
import { holdOffErasures } from '../store/erasure-locks';
import { dropDaysBefore } from './partitions';

const DELETE_BATCH = 20_000;

const SPANS = new BatchColumns<IndexedSpan>('given', {
  trace_id: ['uuid', (span) => span.traceId],
  span_id: ['text', (span) => span.spanId],
  parent_id: ['text', (span) => span.parentSpanId],
  task_id: ['uuid', taskOf],
  is_message: ['bool', isMessage],
  span: ['json', (span) => JSON.stringify(span)],
});

/** Spans of a task that has been erased are dropped. Resolves to the highest id that it has given. */
export function insertSpans(database: Database, spans: IndexedSpan[]): Promise<number> {
  const given = SPANS.tableOf(spans);
  return database.transaction(async (transaction) => {
    await holdOffErasures(transaction);
    const { rows } = await sql<{ last: number | null }>`
      with stored as (
        insert into spans (id, workflow_id, trace_id, span_id, parent_id, task_id, is_message, span)
        select nextval('span_ids'), workflow_id, trace_id, span_id, parent_id, task_id, is_message, span
        from ${given}
        left join lateral (select workflow_id from tasks where id = task_id ${sql.raw(NO_FLATTENING)}) task on true
        where task_id is null or workflow_id is not null
        returning id
      )
      select max(id)::float8 as last from stored`.execute(transaction);
    return rows[0]?.last ?? 0;
  });
}

/** Deletes one batch of the spans in that range of ids, oldest first. Resolves to the id up to which none is left. */
export async function trimSpans(executor: Executor, after: number, upTo: number): Promise<number> {
  const { rows } = await sql<{ last: number | null; count: number }>`
    with gone as (
      delete from spans where id = ${anyOfQuery(sql`
        select id from spans where id > ${after} and id <= ${upTo} order by id limit ${DELETE_BATCH}`)}
      returning id
    )
    select max(id)::float8 as last, count(*)::int from gone`.execute(executor);
  return rows[0]?.count === DELETE_BATCH ? (rows[0].last ?? upTo) : upTo;
}

/** Whole days are dropped, and the rest of what is too old is deleted. */
export async function expireSpans(database: Database, retentionMs: number): Promise<void> {
  // A backup holds the lock that dropping needs, and rows must expire meanwhile too.
  const dropping = dropDaysBefore(database, Date.now() - retentionMs);
  await Promise.allSettled([dropping]);
  for (let more = true; more;) {
    const { numAffectedRows } = await sql`
      delete from spans
      where received_at < ${fromNow(-retentionMs)} and id = ${anyOfQuery(sql`select id from spans order by id limit ${DELETE_BATCH}`)}
    `.execute(database.queries);
    more = numAffectedRows === BigInt(DELETE_BATCH);
  }
  await dropping;
}

/** With them go the spans that an external agent has reported below theirs, however deep. */
export async function deleteSpansOf(transaction: Executor, taskIds: string[]): Promise<void> {
  await sql`
    with recursive family as (
      select id, trace_id, span_id from spans where task_id = any(${taskIds}::uuid[])
      union
      select child.id, child.trace_id, child.span_id from family, lateral (
        select * from spans where trace_id = family.trace_id and parent_id = family.span_id ${sql.raw(NO_FLATTENING)}
      ) child
      where child.task_id is null
    )
    delete from spans where id = ${anyOfQuery(sql`select id from family`)}`.execute(transaction);
}

/** No erasure could find them once the workflow's tasks are gone. It reads the whole index. */
export async function purgeSpans(executor: Executor, workflowId: number): Promise<void> {
  for (let more = true; more;) {
    const { numAffectedRows } = await sql`
      delete from spans where id = ${anyOfQuery(sql`select id from spans where workflow_id = ${workflowId} limit ${DELETE_BATCH}`)}
    `.execute(executor);
    more = numAffectedRows === BigInt(DELETE_BATCH);
  }
}
