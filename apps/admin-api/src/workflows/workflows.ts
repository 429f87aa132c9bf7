import { Database, type Executor } from '@moim/database';
import {
  abandonRollout,
  closeDeployments,
  deactivateCard,
  deleteClaim,
  listTwins,
  lockWorkflow,
  markWorkflowDeleted,
  publishSchedules,
  refusal,
  RegistryChanges,
  endGrantsOf,
  type Workflow,
} from '@moim/registry';
import { Jobs, SETTINGS } from '@moim/service';
import { listRunsWithEffects, IdleTasks, pauseQueue } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { viewsOf } from './workflow-views';
import type { WorkflowView } from './workflows.schema';

async function halt(transaction: Executor, id: number, why: string): Promise<void> {
  await lockWorkflow(transaction, id);
  await abandonRollout(transaction, id, why);
  await closeDeployments(transaction, id);
  await deactivateCard(transaction, id);
  await publishSchedules(transaction, id, []);
}

@Injectable()
export class Workflows {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
    private readonly idleTasks: IdleTasks,
    private readonly jobs: Jobs,
  ) {}

  describe(workflows: Workflow[]): Promise<WorkflowView[]> {
    return viewsOf(this.database.queries, workflows, this.settings.MOIM_PUBLIC_URL);
  }

  async describeOne(workflow: Workflow): Promise<WorkflowView | undefined> {
    return (await this.describe([workflow]))[0];
  }

  /** Running turns finish. Waiting and new ones are rejected. */
  async stop(actor: Actor, workflow: Workflow): Promise<WorkflowView | undefined> {
    await this.database.transaction(async (transaction) => {
      await halt(transaction, workflow.id, 'the workflow was stopped');
      await record(transaction, actor, eventAt(workflow, 'workflow.stop'));
    });
    await this.turnAway(workflow);
    return this.describeOne(workflow);
  }

  async setPaused(actor: Actor, workflow: Workflow, paused: boolean): Promise<WorkflowView | undefined> {
    await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      await pauseQueue(transaction, workflow.id, paused);
      await record(transaction, actor, eventAt(workflow, paused ? 'queue.pause' : 'queue.resume'));
    });
    this.jobs.announce('turns', workflow.id);
    return this.describeOne(workflow);
  }

  async delete(actor: Actor, workflow: Workflow): Promise<Workflow> {
    await this.remove(workflow, (transaction) =>
      record(transaction, actor, eventAt(workflow, 'workflow.delete')),
    );
    return workflow;
  }

  /** With its test runs. It is refused while a durable run that has had an effect is open. */
  async remove(workflow: Workflow, audit?: (transaction: Executor) => Promise<void>): Promise<void> {
    const removed = await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      const all = [workflow, ...(await listTwins(transaction, [workflow.id]))];
      for (const { id } of all) {
        const runs = await listRunsWithEffects(transaction, id);
        if (runs.length > 0) throw refusal('has-open-runs', { runs: runs.length });
        await halt(transaction, id, 'the workflow was deleted');
        await markWorkflowDeleted(transaction, id);
      }
      await endGrantsOf(transaction, workflow.id);
      for (const kind of ['Workflow', 'ExternalAgent'] as const)
        await deleteClaim(transaction, { tenant: workflow.tenant, kind, name: workflow.name });
      await audit?.(transaction);
      return all;
    });
    for (const each of removed) await this.turnAway(each);
  }

  private async turnAway({ id }: Workflow): Promise<void> {
    this.changes.announce(id);
    await this.idleTasks.rejectWaiting(id);
  }
}
