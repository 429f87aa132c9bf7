/**
 * CPU, memory and turns count as reserved, not as busy: a workflow that was let in always has its own slots, and so
 * never waits for another. Superseded sandboxes reserve nothing. Workers fit them into the room that is left.
 */
import type { Database, Executor } from '@moim/database';
import { formatCores, formatRoughSize } from '@moim/service';
import { sql } from 'kysely';
import { nextVersion } from './versions';
import { mostReplicasOf } from './deployments/scale';
import { refusal } from './errors';
import type { Manifest } from './manifest';
import { type Quotas, registry } from './tables';
import type { Tenant } from './tenants';

export type Use = Required<Quotas>;

const QUOTAS: Record<keyof Quotas, { title: string; format: (amount: number) => string }> = {
  workflows: { title: 'workflows', format: String },
  cpu: { title: 'sandbox CPU', format: formatCores },
  memory: { title: 'sandbox memory', format: formatRoughSize },
  turns: { title: 'concurrent turns', format: String },
  storage: { title: 'stored bytes', format: formatRoughSize },
};

export function describeQuota(name: keyof Quotas, most: number, used: number): string {
  const { title, format } = QUOTAS[name];
  return `a quota of ${format(most)} for ${title}, and uses ${format(used)}`;
}

const ofTenant = (executor: Executor, { id }: Tenant) =>
  registry(executor)
    .selectFrom('tenants')
    .select([
      'quotas',
      'quotas_version as version',
      'stored_bytes as storedBytes',
      'measured_at as measuredAt',
    ])
    .where('id', '=', id)
    .where('tenant_deleted_at', 'is', null);

const noSuchTenant = () => refusal('no-tenant');

export const readQuotas = (executor: Executor, tenant: Tenant) =>
  ofTenant(executor, tenant).executeTakeFirstOrThrow(noSuchTenant);

/** It comes before the lock of any of the tenant's workflows. */
export const lockQuotas = (transaction: Executor, tenant: Tenant) =>
  ofTenant(transaction, tenant).forNoKeyUpdate().executeTakeFirstOrThrow(noSuchTenant);

export async function writeQuotas(transaction: Executor, { id }: Tenant, quotas: Quotas): Promise<void> {
  await registry(transaction)
    .updateTable('tenants')
    .set({ quotas: JSON.stringify(quotas), quotas_version: nextVersion })
    .where('id', '=', id)
    .execute();
}

/** What one deployment takes when it has all its sandboxes, so that scaling up never has to wait for a quota. */
export const sizeOf = ({ sandbox }: Manifest) => ({
  cpu: sandbox.cpu * mostReplicasOf(sandbox),
  memory: sandbox.memory * mostReplicasOf(sandbox),
  turns: sandbox.concurrency,
});

/** While a workflow changes over, the larger of its two deployments counts, whichever of them it ends with. */
export function reservedBy(deployments: { workflowId: number; manifest: Manifest }[]) {
  const reserved = { cpu: 0, memory: 0, turns: 0 };
  for (const own of Map.groupBy(deployments, ({ workflowId }) => workflowId).values()) {
    for (const name of ['cpu', 'memory', 'turns'] as const)
      reserved[name] += Math.max(...own.map(({ manifest }) => sizeOf(manifest)[name]));
  }
  return reserved;
}

export async function readUse(executor: Executor, tenant: Tenant): Promise<Use> {
  const workflows = registry(executor)
    .selectFrom('workflows')
    .where('tenant_id', '=', tenant.id)
    .where('deleted_at', 'is', null);
  const deployed = await workflows
    .innerJoin('deployments', 'deployments.workflow_id', 'workflows.id')
    .innerJoin('revisions', (join) =>
      join.onRef('revisions.workflow_id', '=', 'workflows.id').onRef('number', '=', 'revision'),
    )
    .select(['workflows.id as workflowId', 'manifest'])
    .where('state', 'in', ['pending', 'ready', 'active'])
    .execute();
  const external = await workflows
    .innerJoin('external_agents', 'external_agents.workflow_id', 'workflows.id')
    .innerJoin('cards', 'cards.workflow_id', 'workflows.id')
    .select('settings')
    .where('active', '=', true)
    .execute();
  const { count } = await workflows
    .select(sql<number>`count(*)::int`.as('count'))
    .where('test_of', 'is', null)
    .executeTakeFirstOrThrow();

  const use = {
    workflows: count,
    ...reservedBy(deployed),
    storage: Number((await readQuotas(executor, tenant)).storedBytes),
  };
  for (const { settings } of external) use.turns += settings.concurrency;
  return use;
}

type Change<T> = (transaction: Executor) => Promise<T>;

/** A transaction that may not raise a use past its quota. One that is past it already may stay as it is, or come down. */
export const withinQuotas = <T>(database: Database, tenant: Tenant, change: Change<T>): Promise<T> =>
  database.transaction((transaction) => keepingQuotas(transaction, tenant, change));

/** The same, inside a transaction that has taken none of the registry's locks yet. */
export async function keepingQuotas<T>(transaction: Executor, tenant: Tenant, change: Change<T>): Promise<T> {
  const { quotas } = await lockQuotas(transaction, tenant);
  const limits = Object.entries(quotas) as [keyof Quotas, number][];
  if (limits.length === 0) return change(transaction);

  const before = await readUse(transaction, tenant);
  const result = await change(transaction);
  const after = await readUse(transaction, tenant);
  const passed = limits.find(([name, most]) => after[name] > most && after[name] > before[name]);
  if (!passed) return result;
  const [name, most] = passed;
  const { format } = QUOTAS[name];
  const amounts = { most: format(most), used: format(before[name]), after: format(after[name]) };
  throw refusal(`quota-${name}`, { tenant: tenant.name, ...amounts });
}
