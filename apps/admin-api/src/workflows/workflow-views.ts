/** A workflow as members see it. */
import type { Executor } from '@moim/database';
import { agentUrl } from '@moim/protocol';
import {
  type Deployment,
  type ExternalAgent,
  isRollingOut,
  isUnhealthy,
  listCardsOf,
  listClaims,
  listExternalAgents,
  nameOf,
  listTwins,
  listWorkflowsWithTools,
  readHighestServed,
  revisionOfTwin,
  summariseDeployments,
  type Workflow,
} from '@moim/registry';
import { listPausedQueues, readQueueLoads } from '@moim/tasks';
import type { WorkflowView } from './workflows.schema';

function sandboxOf(active: Deployment | undefined): WorkflowView['sandbox'] {
  const none = { ready: 0, problem: null, blockedAt: null };
  if (!active) return { health: 'none', ...none, isolated: true, maxReplicas: null };
  const { isolated, maxReplicas } = active;
  if (active.asleep) return { health: 'asleep', ...none, isolated, maxReplicas };
  const whenDown = isUnhealthy(active) ? 'unhealthy' : 'starting';
  const whenUp = active.blockedAt === null ? 'healthy' : 'degraded';
  return {
    health: active.readySandboxes > 0 ? whenUp : whenDown,
    ready: active.readySandboxes,
    maxReplicas,
    isolated,
    problem: active.problem,
    blockedAt: active.blockedAt,
  };
}

function stateOf(served: Deployment | undefined, latest: Deployment | undefined): WorkflowView['state'] {
  if (served?.state === 'active') return 'serving';
  if (!latest) return 'saved';
  if (isRollingOut(latest)) return 'deploying';
  return served ? 'stopped' : 'failed';
}

export function healthOf({ cardProblem, callProblem }: ExternalAgent) {
  const problem = cardProblem ?? (callProblem && `The latest call failed: ${callProblem}.`);
  return { health: problem === null ? 'healthy' : 'unhealthy', problem } as const;
}

const externalOf = (agent: ExternalAgent): WorkflowView['external'] => ({
  ...agent,
  ...agent.settings,
  ...healthOf(agent),
  url: agent.endpoint.url,
  protocol: `${agent.endpoint.binding} ${agent.endpoint.version}`,
});

export async function viewsOf(
  executor: Executor,
  workflows: Workflow[],
  publicUrl: string,
): Promise<WorkflowView[]> {
  const ids = workflows.map(({ id }) => id);
  const [deploymentsOf, cards, withTools, loads, paused, externals, twins, highestServed] = await Promise.all(
    [
      summariseDeployments(executor, ids),
      listCardsOf(executor, ids),
      listWorkflowsWithTools(executor, ids),
      readQueueLoads(executor, ids),
      listPausedQueues(executor, ids),
      listExternalAgents(executor, ids),
      listTwins(executor, ids),
      readHighestServed(executor, ids),
    ],
  );
  const claims = await listClaims(executor, [...new Set(workflows.map(({ tenant }) => tenant))]);
  const ofAgents = claims.filter(({ kind }) => kind === 'Workflow' || kind === 'ExternalAgent');
  const sources = new Map(ofAgents.map((claim) => [nameOf(claim), claim.source]));
  const cardsByWorkflow = new Map(cards.map((card) => [card.workflowId, card]));
  return workflows.map((workflow) => {
    const { active, served, latest } = deploymentsOf(workflow.id);
    const [card, external] = [cardsByWorkflow.get(workflow.id), externals.get(workflow.id)];
    const highest = highestServed.get(workflow.id) ?? 0;
    return {
      ...workflow,
      state: external ? (card?.active ? 'serving' : 'stopped') : stateOf(served, latest),
      paused: paused.has(workflow.id),
      external: external ? externalOf(external) : null,
      revision: served?.revision ?? null,
      rolledBackFrom: served && served.revision < highest ? highest : null,
      cardId: card?.id ?? null,
      url: card ? agentUrl(publicUrl, card.id) : null,
      mcpUrl: withTools.has(workflow.id) ? `${publicUrl}/mcp/${workflow.id}` : null,
      streams: card?.profile.capabilities.streaming ?? false,
      backlog: loads.get(workflow.id) ?? { waiting: 0, running: 0, oldestWaitSeconds: 0 },
      sandbox: sandboxOf(active),
      managedBy: sources.get(nameOf(workflow)) ?? null,
      testRuns: twins.filter(({ testOf }) => testOf === workflow.id).map(revisionOfTwin),
      latestDeployment: latest ?? null,
    };
  });
}
