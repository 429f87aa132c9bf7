/** Evidence of who changed or read what. The database refuses to change or delete an entry. */
import type { Executor } from '@moim/database';
import type { Workflow } from '@moim/registry';
import { type ColumnType, type Generated, sql } from 'kysely';
import type { Author } from '../access/actor';

/** Names, numbers and settings. Never a message, a file, a secret or an id that a caller chose. */
type Details = Record<string, unknown>;

export interface AuditEvent {
  action: `${string}.${string}`;
  /** Without one, only administrators see the entry. */
  tenant?: string;
  target: string;
  details?: Details;
}

export interface AuditFilter {
  /** Undefined for the whole log. */
  tenants: string[] | undefined;
  actor?: string;
  /** The start of an action, or of what follows its dot. */
  action?: string;
  target?: string;
  since?: Date;
  until?: Date;
  /** An entry's id. */
  before?: number;
}

interface AuditTable extends Omit<Author, 'name'> {
  id: Generated<string>;
  at: Generated<Date>;
  actor: string;
  action: string;
  tenant: string | null;
  target: string;
  details: ColumnType<Details, string, never>;
}

const tables = (executor: Executor) => executor.$extendTables<{ audit_log: AuditTable }>();

/** Give it the transaction of the change, so that neither is stored without the other. */
export async function record(
  transaction: Executor,
  { name, credential, address }: Author,
  event: AuditEvent,
): Promise<void> {
  await tables(transaction)
    .insertInto('audit_log')
    .values({ ...event, actor: name, credential, address, details: JSON.stringify(event.details ?? {}) })
    .execute();
}

/** Something done to a workflow. */
export const eventAt = (
  { tenant, name }: Pick<Workflow, 'tenant' | 'name'>,
  action: AuditEvent['action'],
  details?: Details,
): AuditEvent => ({ action, tenant, target: `${tenant}/${name}`, details });

/** In any case, and with or without what comes before a colon or a slash: `Bob` finds `member:bob`. */
const isNamed = (column: 'actor' | 'target', name: string) => {
  const lower = sql`lower(${sql.ref(column)})`;
  return sql<boolean>`array[lower(${name}), ${name.toLowerCase()}] && array[${lower}, regexp_replace(${lower}, '^[^:/]*[:/]', '')]`;
};

/** Newest first. */
export async function readAuditLog(executor: Executor, filter: AuditFilter, limit: number) {
  const { tenants, actor, action, target, since, until, before } = filter;
  let query = tables(executor).selectFrom('audit_log').selectAll();
  if (tenants) query = query.where(sql<boolean>`tenant = any(${tenants})`);
  if (actor !== undefined) query = query.where(isNamed('actor', actor));
  if (action !== undefined)
    query = query.where(sql<boolean>`strpos('.' || action, '.' || lower(${action})) > 0`);
  if (target !== undefined) query = query.where(isNamed('target', target));
  if (since) query = query.where('at', '>=', since);
  if (until) query = query.where('at', '<', until);
  if (before !== undefined) query = query.where('id', '<', String(before));
  const entries = await query.orderBy('id', 'desc').limit(limit).execute();
  return entries.map((entry) => ({ ...entry, id: Number(entry.id) }));
}

export type AuditEntry = Awaited<ReturnType<typeof readAuditLog>>[number];
