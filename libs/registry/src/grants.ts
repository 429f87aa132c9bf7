/** A workflow's `calls` asks for a grant, and the callee's tenant decides. Changes need the caller's lock. */
import { randomUUID } from 'node:crypto';
import { type Executor, now } from '@moim/database';
import { sql } from 'kysely';
import { nextVersion } from './versions';
import { type GrantState, registry } from './tables';
import type { Workflow } from './workflows';

/** As `tenant/name`. A bare name in `calls` is one of the caller's own tenant. */
export const calleesOf = (tenant: string, calls: string[]): string[] => [
  ...new Set(calls.map((name) => (name.includes('/') ? name : `${tenant}/${name}`))),
];

export const CALLEE = sql<string>`callee_tenant || '/' || callee_name`;

const DELIVERED = sql<boolean>`not exists (
  select from deployments where workflow_id = caller_id and state = 'active' and created_at < keys_changed_at)`;

export const GRANT_OBSTACLES = ['caller-not-deployed', 'agent-stopped', 'agent-deleted'] as const;

/** Only a grant that has been decided says whether its agent exists. Otherwise a request would find unlisted agents. */
const OBSTACLE = sql<(typeof GRANT_OBSTACLES)[number] | null>`case
  when state = 'granted' and ${DELIVERED} and not exists (
    select from grant_keys join deployments on deployments.id = deployment_id
    where grant_id = grants.id and workflow_id = caller_id and deployments.state = 'active'
  ) then 'caller-not-deployed'
  when state = 'granted' and not exists (select from cards where workflow_id = callee_id and active) then 'agent-stopped'
  when state = 'requested' and decided_at is not null and not exists (
    select from workflows callee join tenants owner on owner.id = callee.tenant_id
    where owner.name = callee_tenant and callee.name = callee_name and callee.deleted_at is null
  ) then 'agent-deleted' end`;

const grants = (executor: Executor) =>
  registry(executor)
    .selectFrom('grants')
    .innerJoin('workflows', 'workflows.id', 'caller_id')
    .innerJoin('tenants', 'tenants.id', 'tenant_id')
    .select([
      'grants.id',
      'caller_id as callerId',
      'tenants.name as callerTenant',
      'workflows.name as callerName',
    ])
    .select(['callee_tenant as calleeTenant', 'callee_name as calleeName', 'callee_id as calleeId'])
    .select(['state', 'version', 'requested_at as requestedAt', 'decided_at as decidedAt'])
    .select([DELIVERED.as('delivered'), OBSTACLE.as('obstacle')])
    .where('deleted_at', 'is', null)
    .orderBy('requested_at')
    .orderBy(CALLEE);

/** Those that one of these tenants has asked for, or has been asked for. */
export const listGrants = (executor: Executor, tenants: { name: string }[], id?: string) => {
  const names = tenants.map(({ name }) => name);
  return grants(executor)
    .where(sql<boolean>`(tenants.name = any(${names}) or callee_tenant = any(${names}))`)
    .$if(id !== undefined, (query) => query.where('grants.id', '=', id ?? ''))
    .execute();
};

export type Grant = Awaited<ReturnType<typeof listGrants>>[number];

export const listGrantsOf = (executor: Executor, callerId: number): Promise<Grant[]> =>
  grants(executor).where('caller_id', '=', callerId).execute();

/** Returns the callees that had not been asked before. A refusal stands, however often the caller is deployed. */
export async function requestGrants(
  transaction: Executor,
  caller: Workflow,
  calls: string[],
): Promise<string[]> {
  const rows = calleesOf(caller.tenant, calls).map((callee) => {
    const [tenant = '', name = ''] = callee.split('/');
    return { id: randomUUID(), caller_id: caller.id, callee_tenant: tenant, callee_name: name };
  });
  if (rows.length === 0) return [];
  const asked = await registry(transaction)
    .insertInto('grants')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(CALLEE.as('callee'))
    .execute();
  return asked.map(({ callee }) => callee);
}

/** Takes back the undecided requests that are not among these `calls`. */
export async function withdrawRequests(
  transaction: Executor,
  caller: Workflow,
  calls: string[],
): Promise<void> {
  await registry(transaction)
    .deleteFrom('grants')
    .where('caller_id', '=', caller.id)
    .where('state', '=', 'requested')
    .where(sql<boolean>`${CALLEE} <> all(${calleesOf(caller.tenant, calls)})`)
    .execute();
}

/** Every key of the grant ends with its version. */
export async function decideGrant(
  transaction: Executor,
  id: string,
  state: GrantState,
  calleeId: number | null,
) {
  await registry(transaction)
    .updateTable('grants')
    .set({ state, callee_id: calleeId, version: nextVersion, decided_at: now })
    .where('id', '=', id)
    .execute();
}

/** For a workflow that is deleted. Its own keys end at once, and a new one under its name must be asked again. */
export async function endGrantsOf(transaction: Executor, workflowId: number): Promise<void> {
  await registry(transaction).deleteFrom('grants').where('caller_id', '=', workflowId).execute();
  await registry(transaction)
    .updateTable('grants')
    .set({ state: 'requested', callee_id: null, version: nextVersion, decided_at: now })
    .where('callee_id', '=', workflowId)
    .execute();
}
