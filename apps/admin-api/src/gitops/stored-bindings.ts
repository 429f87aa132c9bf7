/** The namespaces that are bound, as the audit log has been told. Each map gives a namespace's tenant. */
import type { Database, Executor } from '@moim/database';
import type { Author } from '../access/actor';
import { record } from '../audit/audit-log';

const tables = (executor: Executor) =>
  executor.$extendTables<{ namespace_bindings: { namespace: string; tenant: string } }>();

export async function readBindings(executor: Executor): Promise<Map<string, string>> {
  const rows = await tables(executor).selectFrom('namespace_bindings').selectAll().execute();
  return new Map(rows.map(({ namespace, tenant }) => [namespace, tenant]));
}

const without = (these: Map<string, string>, those: Map<string, string>) =>
  [...these].filter(([namespace, tenant]) => those.get(namespace) !== tenant);

export async function storeBindings(
  database: Database,
  author: Author,
  before: Map<string, string>,
  after: Map<string, string>,
): Promise<void> {
  const [ended, begun] = [without(before, after), without(after, before)];
  if (ended.length + begun.length === 0) return;
  await database.transaction(async (transaction) => {
    for (const [namespace, tenant] of ended) {
      await tables(transaction).deleteFrom('namespace_bindings').where('namespace', '=', namespace).execute();
      await record(transaction, author, { action: 'namespace.unbind', tenant, target: namespace });
    }
    for (const [namespace, tenant] of begun) {
      await tables(transaction).insertInto('namespace_bindings').values({ namespace, tenant }).execute();
      await record(transaction, author, { action: 'namespace.bind', tenant, target: namespace });
    }
  });
}
