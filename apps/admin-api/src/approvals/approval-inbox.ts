import { Database } from '@moim/database';
import { findWorkflows, nameOf, refusal, type Workflow } from '@moim/registry';
import { formatDuration, SETTINGS } from '@moim/service';
import { type Approval, Approvals, type ListedApproval } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import type { inboxFilterSchema, OBSTACLES, verdictSchema } from './approvals.schema';
import { deciderOf, type DecidingMember } from './deciders';

const viewOf = <Shown extends ListedApproval>(approval: Shown, workflow: Workflow) => ({
  ...approval,
  workflow: nameOf(workflow),
  isTest: workflow.testOf !== null,
});

/** The requests that name a member, and the rules for deciding them. */
@Injectable()
export class ApprovalInbox {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly approvals: Approvals,
  ) {}

  async list(actor: Actor, filter: z.output<typeof inboxFilterSchema>) {
    const { queries } = this.database;
    const found = await this.approvals.list(await deciderOf(queries, actor), filter);
    const workflows = await findWorkflows(
      queries,
      found.map(({ workflowId }) => workflowId),
    );
    return found.flatMap((approval) => {
      const workflow = workflows.get(approval.workflowId);
      return workflow ? [viewOf(approval, workflow)] : [];
    });
  }

  async show(actor: Actor, id: string) {
    const { approval, workflow, member } = await this.open(actor, id);
    await record(
      this.database.queries,
      actor,
      eventAt(workflow, 'approval.read', { task: approval.taskId, approval: id }),
    );
    return { ...viewOf(approval, workflow), obstacle: this.obstacleTo(member, approval) };
  }

  async decide(actor: Actor, id: string, { digest, ...verdict }: z.output<typeof verdictSchema>) {
    const { approval: seen, workflow } = await this.open(actor, id);
    const decided = await this.approvals.decide(seen, verdict, {
      identify: (transaction) => deciderOf(transaction, actor),
      admit: async (transaction, approval, member) => {
        const obstacle = this.obstacleTo(member, approval);
        if (obstacle) throw this.refusalFor(obstacle, approval);
        if (digest !== approval.digest) throw refusal('other-digest').at('digest');
        const details = { task: approval.taskId, approval: id, digest, by: approval.by };
        await record(transaction, actor, eventAt(workflow, `approval.${verdict.decision}`, details));
      },
    });
    if (!decided) throw refusal('no-approval');
    return viewOf(decided, workflow);
  }

  /** Whoever has asked does not get to see the details either. They may be a judgement of that very person. */
  private async open(actor: Actor, id: string) {
    const { queries } = this.database;
    const member = await deciderOf(queries, actor);
    const approval = await this.approvals.find(id, member);
    const workflow =
      approval && (await findWorkflows(queries, [approval.workflowId])).get(approval.workflowId);
    if (!approval || !workflow) throw refusal('no-approval');
    if (approval.isOwn) throw refusal('own-approval');
    return { approval, workflow, member };
  }

  private obstacleTo(
    { name, groupsAgeMs }: DecidingMember,
    approval: Approval,
  ): (typeof OBSTACLES)[number] | null {
    if (approval.outcome !== 'open') return 'approval-closed';
    if (approval.decisions.some(({ member }) => member === name)) return 'approval-decided';
    if (approval.isHeld) return 'approval-held';
    const isByGroup = approval.by.startsWith('group:');
    return isByGroup && groupsAgeMs > this.settings.MOIM_APPROVAL_GROUPS_AGE ? 'groups-too-old' : null;
  }

  private refusalFor(obstacle: (typeof OBSTACLES)[number], { outcome }: Approval) {
    if (obstacle === 'approval-closed') return refusal(obstacle, { outcome });
    if (obstacle === 'groups-too-old')
      return refusal(obstacle, { age: formatDuration(this.settings.MOIM_APPROVAL_GROUPS_AGE) });
    return refusal(obstacle);
  }
}
