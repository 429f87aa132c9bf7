/** Spans come into the index, and leave it: by age, by number, and with their task or workflow. */
import {
  anyOfQuery,
  BatchColumns,
  type Database,
  type Executor,
  fromNow,
  NO_FLATTENING,
} from '@moim/database';
import { type IndexedSpan, isMessage, packSpans } from '@moim/telemetry';
import { sql } from 'kysely';
import { holdOffErasures } from '../store/erasure-locks';
import { dropDaysBefore } from './partitions';
import { rowsOf, SPAN_COUNT, type SpanRow } from './rows';

const DELETE_BATCH = 20_000;

const ROWS = new BatchColumns<SpanRow>('given', {
  trace_id: ['uuid', ({ span }) => span.traceId],
  span_id: ['text', ({ span }) => span.spanId],
  parent_id: ['text', ({ span }) => span.parentSpanId],
  task_id: ['uuid', ({ taskId }) => taskId],
  is_message: ['bool', ({ span }) => isMessage(span)],
  span: ['json', ({ span }) => JSON.stringify(span)],
  pack: ['json', ({ packed }) => (packed.length > 0 ? packSpans(packed) : null)],
  id_list: ['text', ({ packed }) => packed.map(({ spanId }) => spanId).join(' ') || null],
});

/** Spans of a task that has been erased are dropped. Resolves to the highest id that it has given. */
export function insertSpans(database: Database, spans: IndexedSpan[]): Promise<number> {
  const given = ROWS.tableOf(rowsOf(spans));
  return database.transaction(async (transaction) => {
    await holdOffErasures(transaction);
    const { rows } = await sql<{ last: number | null }>`
      with stored as (
        insert into spans (id, workflow_id, trace_id, span_id, parent_id, task_id, is_message, span, pack, packed_ids)
        select (select min(nextval('span_ids')) from generate_series(1, ${SPAN_COUNT})),
          workflow_id, trace_id, span_id, parent_id, task_id, is_message, span, pack, packed_ids
        from ${given} cross join string_to_array(id_list, ' ') packed_ids
        left join lateral (select workflow_id from tasks where id = task_id ${sql.raw(NO_FLATTENING)}) task on true
        where task_id is null or workflow_id is not null
        returning id + ${SPAN_COUNT} - 1 as id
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
      select id, trace_id, unnest(array_append(packed_ids, span_id)) as span_id
      from spans where task_id = any(${taskIds}::uuid[])
      union
      select child.id, child.trace_id, child.span_id from family, lateral (
        select * from spans where trace_id = family.trace_id and parent_id = family.span_id ${sql.raw(NO_FLATTENING)}
      ) child
      where child.task_id is null
    )
    delete from spans where id = ${anyOfQuery(sql`select distinct id from family`)}`.execute(transaction);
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
