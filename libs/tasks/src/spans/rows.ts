/** How spans are put into the rows of the index. A row and its index entries cost far more than a span's bytes. */
import { type IndexedSpan, isMessage, type SpanPack, taskOf, unpackSpans } from '@moim/telemetry';
import { sql } from 'kysely';

const MOST_PACKED = 63;

/** Queries see only `span`. The packed ones have its trace and its task. */
export interface SpanRow {
  span: IndexedSpan;
  taskId: string | undefined;
  packed: IndexedSpan[];
}

/** Queries look for these one by one: a message, the request that it has led to, a poll, and what has no task. */
const isLookedFor = (span: IndexedSpan) =>
  isMessage(span) || span.kind === 'SERVER' || span.name === 'GetTask' || !taskOf(span);

/**
 * A span joins the row of its parent if that is looked for. So a poll's row holds only the poll, and can be left out
 * whole. The rest share a row for each task and trace. A pack has no room for faults, which are rare.
 */
export function rowsOf(spans: IndexedSpan[]): SpanRow[] {
  const rows: SpanRow[] = [];
  const open = new Map<string, SpanRow>();
  function begin(span: IndexedSpan, key: string) {
    const row = { span, taskId: taskOf(span), packed: [] };
    rows.push(row);
    open.set(key, row);
  }

  const others: IndexedSpan[] = [];
  for (const span of spans)
    if (isLookedFor(span) || span.faults) begin(span, span.spanId);
    else others.push(span);
  for (const span of others) {
    const taskId = taskOf(span) ?? '';
    const withRoom = (row?: SpanRow) =>
      row?.taskId === taskId && row.span.traceId === span.traceId && row.packed.length < MOST_PACKED
        ? row
        : undefined;
    const row = withRoom(open.get(span.parentSpanId ?? '')) ?? withRoom(open.get(taskId));
    if (row) row.packed.push(span);
    else begin(span, taskId);
  }
  return rows;
}

export interface StoredRow {
  span: IndexedSpan;
  pack: SpanPack | null;
}

export const spansIn = ({ span, pack }: StoredRow): IndexedSpan[] =>
  pack === null ? [span] : [span, ...unpackSpans(pack)];

/** How many spans a row holds. */
export const SPAN_COUNT = sql`(1 + coalesce(cardinality(packed_ids), 0))`;
