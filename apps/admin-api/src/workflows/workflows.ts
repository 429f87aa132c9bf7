import { Database, type Executor } from '@moim/database';
import { agentUrl } from '@moim/protocol';
import {
  abandonRollout,
  closeDeployments,
  deactivateCard,
  type Deployment,
  isRollingOut,
  isUnhealthy,
  listCardsOf,
  listWorkflowsWithTools,
  lockWorkflow,
  markWorkflowDeleted,
  RegistryChanges,
  summariseDeployments,
  type Workflow,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { IdleTasks, readQueueLoads } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { AdminSettings } from '../settings';
import type { WorkflowView } from './workflows.schema';

function sandboxOf(active: Deployment | undefined): WorkflowView['sandbox'] {
  if (!active) return { health: 'none', ready: 0, problem: null };
  if (active.asleep) return { health: 'asleep', ready: 0, problem: null };
  const whenDown = isUnhealthy(active) ? 'unhealthy' : 'starting';
  return {
    health: active.readySandboxes > 0 ? 'healthy' : whenDown,
    ready: active.readySandboxes,
    problem: active.problem,
  };
}

function stateOf(served: Deployment | undefined, latest: Deployment | undefined): WorkflowView['state'] {
  if (served?.state === 'active') return 'serving';
  if (latest && isRollingOut(latest)) return 'deploying';
  return served ? 'stopped' : 'failed';
}

@Injectable()
export class Workflows {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
    private readonly idleTasks: IdleTasks,
  ) {}

  async describe(workflows: Workflow[]): Promise<WorkflowView[]> {
    const { queries } = this.database;
    const ids = workflows.map(({ id }) => id);
    const [deploymentsOf, cards, withTools, loads] = await Promise.all([
      summariseDeployments(queries, ids),
      listCardsOf(queries, ids),
      listWorkflowsWithTools(queries, ids),
      readQueueLoads(queries, ids),
    ]);
    const cardsByWorkflow = new Map(cards.map((card) => [card.workflowId, card]));
    return workflows.map((workflow) => {
      const { active, served, latest } = deploymentsOf(workflow.id);
      const card = cardsByWorkflow.get(workflow.id);
      return {
        ...workflow,
        state: stateOf(served, latest),
        revision: served?.revision ?? null,
        cardId: card?.id ?? null,
        url: card ? agentUrl(this.settings.MOIM_PUBLIC_URL, card.id) : null,
        mcpUrl: withTools.has(workflow.id) ? `${this.settings.MOIM_PUBLIC_URL}/mcp/${workflow.id}` : null,
        streams: card?.profile.capabilities.streaming ?? false,
        backlog: loads.get(workflow.id) ?? { waiting: 0, running: 0, oldestWaitSeconds: 0 },
        sandbox: sandboxOf(active),
        latestDeployment: latest ?? null,
      };
    });
  }

  async describeOne(workflow: Workflow): Promise<WorkflowView | undefined> {
    return (await this.describe([workflow]))[0];
  }

  /** Running turns finish. Waiting and new ones are rejected. */
  async stop(workflow: Workflow): Promise<WorkflowView | undefined> {
    await this.halt(workflow.id, 'the workflow was stopped');
    return this.describeOne(workflow);
  }

  async delete(workflow: Workflow): Promise<Workflow> {
    await this.halt(workflow.id, 'the workflow was deleted', markWorkflowDeleted);
    return workflow;
  }

  private async halt(id: number, why: string, also?: (transaction: Executor, id: number) => Promise<void>) {
    await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, id);
      await abandonRollout(transaction, id, why);
      await closeDeployments(transaction, id);
      await deactivateCard(transaction, id);
      await also?.(transaction, id);
    });
    this.changes.announce(id);
    await this.idleTasks.rejectWaiting(id);
  }
}
