/** What the timeline and the quality audit read from the span index. */
import { type Database, type Executor, fromNow, unindexed } from '@moim/database';
import { ATTRIBUTES, type IndexedSpan, type ReceivedSpan } from '@moim/telemetry';
import { type RawBuilder, sql } from 'kysely';
import { SPAN_COUNT, spansIn, type StoredRow } from './rows';

/** Spans by their ids in the index, which count up as they arrive. */
export interface SpanRange {
  after: number;
  upTo: number;
}

/** For sorting a few spans. With the plain column, the planner would read the whole index of ids for its order. */
const ARRIVAL = sql.raw(unindexed('id'));

const RECEIVED_AT = sql`date_part('epoch', received_at) * 1000`;

/** As text, because the operators for JSON refuse some strings that a span can hold. */
const IS_POLL = sql`strpos(span::text, '"name":"GetTask"') > 0`;

/** The first of the rows in that order, as many as it takes to hold `most` spans. */
const firstRows = (condition: RawBuilder<unknown>, order: RawBuilder<unknown>, most: number) => sql`
  select * from (
    select *, sum(${SPAN_COUNT}) over (order by ${order}) - ${SPAN_COUNT} as spans_before
    from (select * from spans where ${condition} order by ${order} limit ${most}) candidates
  ) counted
  where spans_before < ${most}`;

/**
 * With what an external agent has reported directly below their calls. The limit cuts polls first, of which a task that
 * waits for days has thousands, and then the latest.
 */
export async function readSpansOf(
  executor: Executor,
  taskIds: string[],
  most: number,
): Promise<IndexedSpan[]> {
  const { rows } = await sql<StoredRow>`
    with own as materialized (${firstRows(sql`task_id = any(${taskIds}::uuid[])`, sql`${IS_POLL}, ${ARRIVAL}`, most)})
    select span, pack from own
    union all
    select child.span, child.pack from own, lateral (
      select span, pack from spans
      where trace_id = own.trace_id and parent_id = own.span_id and workflow_id is null limit 4
    ) child
    where own.is_message`.execute(executor);
  return rows.flatMap(spansIn);
}

/** The id of the last span that is at least this old, or 0. */
export async function lastSpanBefore(executor: Executor, ageMs: number): Promise<number> {
  const { rows } = await sql<{ id: string }>`
    select id from spans where received_at <= ${fromNow(-ageMs)} order by id desc limit 1`.execute(executor);
  return Number(rows[0]?.id ?? 0);
}

/** The database's time, and that of the oldest span if there have been older ones. */
export async function readSpanHorizon(executor: Executor): Promise<{ now: number; horizon: number | null }> {
  const oldest = sql`select case when id > 1 then ${RECEIVED_AT} end from spans order by id limit 1`;
  return executor
    .selectNoFrom([
      sql<number>`date_part('epoch', now()) * 1000`.as('now'),
      sql<number | null>`(${oldest})`.as('horizon'),
    ])
    .executeTakeFirstOrThrow();
}

/** The traces of the latest spans in the range. */
export async function listTraces(executor: Executor, { after, upTo }: SpanRange, mostSpans: number) {
  const { rows } = await sql<{ id: string }>`
    select distinct replace(trace_id::text, '-', '') as id from (
      ${firstRows(sql`id > ${after} and id <= ${upTo}`, sql`id desc`, mostSpans)}
    ) latest`.execute(executor);
  return rows.map(({ id }) => id);
}

/** The spans of one row have one id. */
export type StoredSpan = ReceivedSpan & { id: number };

/** Each trace with its latest spans, oldest first. The oldest row is read whole, which may exceed `mostEach`. */
export async function readTraces(
  executor: Executor,
  traceIds: string[],
  mostEach: number,
): Promise<Map<string, StoredSpan[]>> {
  const { rows } = await sql<StoredRow & { id: number; receivedAt: number }>`
    select id::float8, ${RECEIVED_AT} as "receivedAt", span, pack from unnest(${traceIds}::uuid[]) trace, lateral (
      ${firstRows(sql`trace_id = trace`, sql`${ARRIVAL} desc`, mostEach)}
    ) latest order by 1`.execute(executor);
  const spans = rows.flatMap(({ id, receivedAt, ...row }) =>
    spansIn(row).map((span) => ({ ...span, id, receivedAt })),
  );
  return Map.groupBy(spans, ({ traceId }) => traceId);
}

/** By workflow, the messages in the range that have no span below them. */
export async function countGaps(executor: Executor, { after, upTo }: SpanRange) {
  const { rows } = await sql<{ workflow: string; gaps: number }>`
    select span->'attributes'->>${ATTRIBUTES.workflow.name}::text as workflow, count(*)::int as gaps from spans sent
    where id > ${after} and id <= ${upTo} and is_message and (
      select true from spans where trace_id = sent.trace_id and parent_id = sent.span_id limit 1
    ) is null
    group by 1`.execute(executor);
  return rows;
}

/** The spans that are old enough and that no replica has audited yet. They count as audited from now on. */
export const claimUnauditedSpans = (database: Database, ageMs: number): Promise<SpanRange> =>
  database.transaction(async (transaction) => {
    const { rows } = await sql<{ last_id: string }>`select last_id from span_audit for update`.execute(
      transaction,
    );
    const after = Number(rows[0]?.last_id);
    const upTo = Math.max(after, await lastSpanBefore(transaction, ageMs));
    await sql`update span_audit set last_id = ${upTo}`.execute(transaction);
    return { after, upTo };
  });
