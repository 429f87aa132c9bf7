/** How the egress proxy knows which workflow calls. An account is `deployment id:secret`, as HTTP Basic has it. */
import type { Executor } from '@moim/database';
import type { Passes } from '@moim/service';
import { sql } from 'kysely';
import { validate as isUuid } from 'uuid';
import { findEnvironment, readEnvironmentPass } from '../code/environments';
import { hashToken } from '../keys';
import { IS_LIVE } from './states';

/** `derive` gives the same key for the same text, so replicas and restarts share one. */
export async function issueEgressKey(
  executor: Executor,
  deploymentId: string,
  derive: (text: string) => string,
): Promise<string> {
  const key = derive(`egress ${deploymentId}`);
  await sql`
    update deployments set egress_key_hash = ${hashToken(key)}
    where id = ${deploymentId} and egress_key_hash is distinct from ${hashToken(key)}`.execute(executor);
  return key;
}

export interface EgressCaller {
  workflowId: number;
  revision: number;
  tenant: string;
  workflow: string;
  /** It has shown the pass for an environment that is not stored yet, and so may reach the package index. */
  isBuilding: boolean;
}

export async function findEgressCaller(
  executor: Executor,
  passes: Passes,
  account: string,
): Promise<EgressCaller | undefined> {
  const [id = '', secret = ''] = account.split(':');
  if (!isUuid(id)) return undefined;
  const { rows } = await sql<Omit<EgressCaller, 'isBuilding'> & { keyHash: string | null }>`
    select workflow_id as "workflowId", revision, tenants.name as tenant, workflows.name as workflow,
      egress_key_hash as "keyHash"
    from (select workflow_id, revision, egress_key_hash from deployments where id = ${id} and ${IS_LIVE}) live
    join workflows on workflows.id = workflow_id join tenants on tenants.id = tenant_id`.execute(executor);
  if (!rows[0]) return undefined;
  const { keyHash, ...caller } = rows[0];
  if (hashToken(secret) === keyHash) return { ...caller, isBuilding: false };

  const place = readEnvironmentPass(passes, secret);
  if (place?.builderId !== id) return undefined;
  const isStored = (await findEnvironment(executor, place))?.platform === place.platform;
  return isStored ? undefined : { ...caller, isBuilding: true };
}
