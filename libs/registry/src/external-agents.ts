/** An external agent is a workflow without code: workers relay its turns to an agent that runs elsewhere. */
import { type Executor, fromNow, now } from '@moim/database';
import type { Endpoint } from '@moim/protocol';
import { routeQueue } from '@moim/tasks';
import { sql } from 'kysely';
import { usersWithDefaults } from './manifest';
import { nextVersion } from './versions';
import { type ExternalSettings, registry } from './tables';
import { publishUsers, readWorkflowName } from './workflows';

/** The workflow's one secret. */
export const CREDENTIAL = 'CREDENTIAL';

export interface ExternalAgent {
  workflowId: number;
  settings: ExternalSettings;
  endpoint: Endpoint;
  version: number;
  /** Why its card could not be read the last time. */
  cardProblem: string | null;
  /** Why the latest call did not get through. */
  callProblem: string | null;
  checkedAt: Date;
}

const SHOWN = [
  'workflow_id as workflowId',
  'settings',
  'endpoint',
  'version',
  'card_problem as cardProblem',
  'call_problem as callProblem',
  'checked_at as checkedAt',
] as const;

export const credentialHeadersOf = (
  { credentialHeader }: ExternalSettings,
  credential: string | undefined,
) =>
  credential === undefined
    ? {}
    : { [credentialHeader ?? 'authorization']: credentialHeader ? credential : `Bearer ${credential}` };

export async function listExternalAgents(
  executor: Executor,
  workflowIds: number[],
): Promise<Map<number, ExternalAgent>> {
  const agents = await registry(executor)
    .selectFrom('external_agents')
    .select(SHOWN)
    .where(sql<boolean>`workflow_id = any(${workflowIds})`)
    .execute();
  return new Map(agents.map((agent) => [agent.workflowId, agent]));
}

export const findExternalAgent = async (
  executor: Executor,
  workflowId: number,
): Promise<ExternalAgent | undefined> => (await listExternalAgents(executor, [workflowId])).get(workflowId);

/** It takes turns from this commit on. It needs the workflow's lock. */
export async function writeExternalAgent(
  transaction: Executor,
  { workflowId, settings, endpoint }: Pick<ExternalAgent, 'workflowId' | 'settings' | 'endpoint'>,
  nextCheckMs: number,
): Promise<void> {
  const row = {
    settings: JSON.stringify(settings),
    endpoint: JSON.stringify(endpoint),
    check_after: fromNow(nextCheckMs),
  };
  await registry(transaction)
    .insertInto('external_agents')
    .values({ workflow_id: workflowId, ...row })
    .onConflict((conflict) =>
      conflict.column('workflow_id').doUpdateSet({
        ...row,
        version: nextVersion,
        card_problem: null,
        call_problem: null,
        checked_at: now,
      }),
    )
    .execute();
  const { issuers, required, direct } = settings.users ?? {};
  await publishUsers(transaction, workflowId, issuers && usersWithDefaults({ issuers, required, direct }));
  const serving = {
    destination: { kind: 'relay' } as const,
    concurrency: settings.concurrency,
    queueTimeoutMs: settings.timeoutMs,
  };
  const workflow = await readWorkflowName(transaction, workflowId);
  await routeQueue(transaction, workflowId, { workflow, serving, superseded: [] });
}

/** Takes some of the serving agents whose card is due, and puts their next check off, so that no replica repeats it. */
export async function claimCardChecks(
  executor: Executor,
  most: number,
  nextCheckMs: number,
): Promise<number[]> {
  const tables = registry(executor);
  const due = tables
    .selectFrom('external_agents')
    .innerJoin('cards', 'cards.workflow_id', 'external_agents.workflow_id')
    .select('external_agents.workflow_id')
    .where('active', '=', true)
    .where('check_after', '<=', now)
    .orderBy('check_after')
    .limit(most)
    .forNoKeyUpdate('external_agents')
    .skipLocked();
  const claimed = await tables
    .updateTable('external_agents')
    .set({ check_after: fromNow(nextCheckMs) })
    .where('workflow_id', 'in', due)
    .returning('workflow_id')
    .execute();
  return claimed.map((row) => row.workflow_id);
}

const theAgent = (executor: Executor, { workflowId, version }: ExternalAgent) =>
  registry(executor)
    .updateTable('external_agents')
    .where('workflow_id', '=', workflowId)
    .where('version', '=', version);

/** False when the agent has been registered anew since it was read. */
export async function reportCardCheck(
  executor: Executor,
  agent: ExternalAgent,
  found: Endpoint | string,
): Promise<boolean> {
  const outcome =
    typeof found === 'string'
      ? { card_problem: JSON.stringify(found) }
      : { card_problem: null, endpoint: JSON.stringify(found) };
  const { numUpdatedRows } = await theAgent(executor, agent)
    .set({ ...outcome, checked_at: now })
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function reportCall(
  executor: Executor,
  agent: ExternalAgent,
  problem: string | null,
): Promise<void> {
  if (problem === agent.callProblem) return;
  await theAgent(executor, agent)
    .set({ call_problem: problem && JSON.stringify(problem) })
    .execute();
}
