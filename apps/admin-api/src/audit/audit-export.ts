import type { Executor } from '@moim/database';
import { stringify } from 'csv-stringify/sync';
import { type AuditEntry, type AuditFilter, readAuditLog } from './audit-log';

const PAGE = 1000;
const COLUMNS = ['id', 'at', 'actor', 'credential', 'address', 'action', 'tenant', 'target', 'details'];

/** Without the byte-order mark Excel misreads Korean names. Quotes keep a cell whole whatever separator it expects. */
const asCsv = (entries: AuditEntry[], isFirst: boolean): string =>
  stringify(entries, {
    columns: COLUMNS,
    header: isFirst,
    bom: isFirst,
    quoted_string: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    cast: { date: (date) => date.toISOString() },
  });

const asJsonLines = (entries: AuditEntry[]): string =>
  entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

export const EXPORT_FORMATS = {
  jsonl: { mediaType: 'application/jsonl; charset=utf-8', write: asJsonLines },
  csv: { mediaType: 'text/csv; charset=utf-8', write: asCsv },
};

/** Every entry that matches, newest first, a page at a time. */
export async function* exportAuditLog(
  executor: Executor,
  filter: AuditFilter,
  format: keyof typeof EXPORT_FORMATS,
) {
  for (let { before } = filter, isFirst = true; ; isFirst = false) {
    const entries = await readAuditLog(executor, { ...filter, before }, PAGE);
    yield EXPORT_FORMATS[format].write(entries, isFirst);
    if (entries.length < PAGE) return;
    before = entries.at(-1)?.id;
  }
}
