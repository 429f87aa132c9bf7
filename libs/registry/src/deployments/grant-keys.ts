/** Each deployment has its own key for each grant. Only its sandboxes ever see it, and it ends with them. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { CALLEE, calleesOf } from '../grants';
import { IS_LIVE } from './states';
import { hashToken, type KeyTerms } from '../keys';
import { registry } from '../tables';
import type { Secrets } from '../vault';

interface Holder {
  /** The deployment's. */
  id: string;
  workflowId: number;
  testOf: number | null;
  tenant: string;
  workflow: string;
  manifest: { calls: string[] };
}

/** The variables for a sandbox. `derive` gives the same token for the same text, so replicas and restarts share one. */
export async function issueGrantKeys(
  executor: Executor,
  holder: Holder,
  derive: (text: string) => string,
): Promise<Secrets> {
  const { id, workflowId, testOf, tenant, workflow, manifest } = holder;
  if (manifest.calls.length === 0) return {};
  const granted = await registry(executor)
    .selectFrom('grants')
    .innerJoin('cards', 'cards.workflow_id', 'callee_id')
    .select(['grants.id', 'version', 'cards.id as cardId'])
    .where('caller_id', '=', testOf ?? workflowId)
    .where(sql<boolean>`${CALLEE} = any(${calleesOf(tenant, manifest.calls)})`)
    .execute();
  const keys = granted.map((grant) => ({
    ...grant,
    token: derive(`grant ${grant.id} ${grant.version} ${id}`),
  }));
  if (keys.length === 0) return {};

  await registry(executor)
    .insertInto('grant_keys')
    .values(
      keys.map((key) => ({
        token_hash: hashToken(key.token),
        grant_id: key.id,
        grant_version: key.version,
        deployment_id: id,
        caller: `workflow:${tenant}/${workflow}`,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return Object.fromEntries(keys.map(({ cardId, token }) => [`A2A_AUTH_KEY_${cardId}`, token]));
}

const HOLDS = sql<boolean>`exists (select from grants where id = grant_id and version = grant_version)
  and exists (select from deployments where id = deployment_id and ${IS_LIVE})`;

export async function findGrantKey(
  executor: Executor,
  calleeId: number,
  tokenHash: string,
): Promise<KeyTerms | undefined> {
  const key = await registry(executor)
    .selectFrom('grant_keys')
    .innerJoin('grants', 'grants.id', 'grant_id')
    .select(['grants.id', 'caller'])
    .where('token_hash', '=', tokenHash)
    .where('callee_id', '=', calleeId)
    .where(HOLDS)
    .executeTakeFirst();
  return key && { ...key, expiresAtMs: null, allowedIps: [], rateLimit: null };
}

export async function deleteEndedGrantKeys(executor: Executor): Promise<void> {
  await registry(executor)
    .deleteFrom('grant_keys')
    .where(sql<boolean>`not (${HOLDS})`)
    .execute();
}

/** Deployments from before now are replaced. It needs the workflow's lock, under which they are made. */
export async function renewGrantKeys(transaction: Executor, workflowId: number): Promise<void> {
  await registry(transaction)
    .updateTable('workflows')
    .set({ keys_changed_at: sql`clock_timestamp()` })
    .where('id', '=', workflowId)
    .execute();
}

/** A twin has the grants of the workflow that it tests. */
export async function hasOutdatedKeys(
  executor: Executor,
  deploymentId: string,
  grantsOf: number,
): Promise<boolean> {
  const { rows } = await sql`
    select from deployments, workflows
    where deployments.id = ${deploymentId} and workflows.id = ${grantsOf} and deployments.created_at < keys_changed_at
  `.execute(executor);
  return rows.length > 0;
}
