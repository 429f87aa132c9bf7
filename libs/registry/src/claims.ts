/** A claim says that a source, such as a folder in Git or a Kubernetes namespace, has declared an object. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';

/** In the order in which they are applied: each needs only those before it. */
export const DECLARED_KINDS = ['Tenant', 'TenantRole', 'ExternalAgent', 'Workflow', 'Grant'] as const;
export type DeclaredKind = (typeof DECLARED_KINDS)[number];

export type DeletionPolicy = 'Keep' | 'Stop' | 'Delete';

export interface ObjectKey {
  tenant: string;
  kind: DeclaredKind;
  /** Of a role, its subject. Of a grant, `AGENT for CALLER`. */
  name: string;
}

export interface Claim extends ObjectKey {
  source: string;
  document: string;
  deletionPolicy: DeletionPolicy;
  released: boolean;
  fingerprint: string;
  settled: boolean;
  /** The secrets that the source has set, and must remove when it no longer declares them. */
  secretNames: string[];
  deploymentId: string | null;
  attempts: number;
}

interface ClaimsTable extends Omit<Claim, 'deletionPolicy' | 'secretNames' | 'deploymentId'> {
  deletion_policy: DeletionPolicy;
  secret_names: string[];
  deployment_id: string | null;
}

const tables = (executor: Executor) => executor.$extendTables<{ claims: ClaimsTable }>();

const claims = (executor: Executor) =>
  tables(executor)
    .selectFrom('claims')
    .select(['tenant', 'kind', 'name', 'source', 'document', 'released', 'fingerprint', 'settled'])
    .select(['deletion_policy as deletionPolicy', 'secret_names as secretNames'])
    .select(['deployment_id as deploymentId', 'attempts']);

const isAt = ({ tenant, kind, name }: ObjectKey) =>
  sql<boolean>`tenant = ${tenant} and kind = ${kind} and name = ${name}`;

/** Also one that has been released. */
export const findClaim = (executor: Executor, key: ObjectKey): Promise<Claim | undefined> =>
  claims(executor).where(isAt(key)).executeTakeFirst();

/** Those that hold, in these tenants. */
export const listClaims = (executor: Executor, tenants: string[], source?: string): Promise<Claim[]> =>
  claims(executor)
    .where(sql<boolean>`tenant = any(${tenants})`)
    .$if(source !== undefined, (query) => query.where('source', '=', source ?? ''))
    .where('released', '=', false)
    .orderBy('tenant')
    .orderBy('name')
    .execute();

/** `holder` is the source whose claim this may replace. False if another has the object. */
export async function writeClaim(
  executor: Executor,
  { deletionPolicy, secretNames, deploymentId, ...rest }: Claim,
  holder = rest.source,
): Promise<boolean> {
  const row = {
    ...rest,
    deletion_policy: deletionPolicy,
    secret_names: secretNames,
    deployment_id: deploymentId,
  };
  const { numInsertedOrUpdatedRows } = await tables(executor)
    .insertInto('claims')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['tenant', 'kind', 'name']).doUpdateSet(row).where('claims.source', '=', holder),
    )
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

/** False if the source no longer holds it, or it has that policy already. */
export async function setDeletionPolicy(executor: Executor, claim: Claim): Promise<boolean> {
  const { numUpdatedRows } = await tables(executor)
    .updateTable('claims')
    .set({ deletion_policy: claim.deletionPolicy })
    .where(isAt(claim))
    .where('source', '=', claim.source)
    .where('released', '=', false)
    .where('deletion_policy', '!=', claim.deletionPolicy)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** False if the source no longer holds it. */
export async function releaseClaim(executor: Executor, claim: Claim): Promise<boolean> {
  const { numUpdatedRows } = await tables(executor)
    .updateTable('claims')
    .set({ released: true, settled: false })
    .where(isAt(claim))
    .where('source', '=', claim.source)
    .where('released', '=', false)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** For an object that is gone. One that is later made by hand under its name is then nobody's. */
export async function deleteClaim(executor: Executor, key: ObjectKey): Promise<void> {
  await tables(executor).deleteFrom('claims').where(isAt(key)).execute();
}

export async function deleteClaimsIn(executor: Executor, tenant: string): Promise<void> {
  await tables(executor).deleteFrom('claims').where('tenant', '=', tenant).execute();
}
