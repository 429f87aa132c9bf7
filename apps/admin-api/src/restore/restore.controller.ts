import { Database } from '@moim/database';
import { getWorkflow, refusal } from '@moim/registry';
import {
  countHeldTasks,
  type HeldChoice,
  HeldTasks,
  type HoldsAudit,
  isHeld,
  listHeldTasks,
  openLineage,
  readLineage,
  readWorkflowName,
} from '@moim/tasks';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, workflowsWith } from '../access/authorization';
import { Answers } from '../api/responses';
import { type AuditEvent, record } from '../audit/audit-log';
import { RestoreAudit } from './restore-audit';
import {
  decidedSchema,
  discardSchema,
  heldFilterSchema,
  heldTaskSchema,
  releaseSchema,
  restoreSchema,
} from './restore.schema';

const auditAs =
  (actor: Actor, action: AuditEvent['action'], details?: object): HoldsAudit =>
  async (transaction, workflowId, tasks) => {
    const target = (await readWorkflowName(transaction, workflowId)) ?? String(workflowId);
    await record(transaction, actor, {
      action,
      tenant: target.split('/')[0],
      target,
      details: { tasks, ...details },
    });
  };

@Controller('api/admin/restore')
export class RestoreController {
  constructor(
    private readonly database: Database,
    private readonly heldTasks: HeldTasks,
    private readonly restoreAudit: RestoreAudit,
  ) {}

  @Get()
  @Needs('signed-in')
  @Answers('Say whether the installation is held after a restore', restoreSchema)
  async getRestore(@SignedIn() actor: Actor) {
    const { status, sign, foundAt, keptUntil } = await readLineage(this.database.queries);
    const held = sign ? await countHeldTasks(this.database.queries, await this.visibleTo(actor)) : 0;
    return { isClosed: status !== 'open', held, sign, foundAt, keptUntil };
  }

  @Get('tasks')
  @Needs('task:read')
  @Answers('List the held tasks, oldest first', z.object({ tasks: z.array(heldTaskSchema) }))
  async listHeldTasks(
    @SignedIn() actor: Actor,
    @Query({ schema: heldFilterSchema }) { workflowId, ...page }: z.output<typeof heldFilterSchema>,
  ) {
    return {
      tasks: await listHeldTasks(this.database.queries, await this.visibleTo(actor, workflowId), page),
    };
  }

  @Post('open')
  @Needs('administrator')
  @Answers('Let callers in again. Held tasks stay held', restoreSchema)
  async openAfterRestore(@SignedIn() actor: Actor) {
    await this.restoreAudit.write();
    await this.database.transaction(async (transaction) => {
      if (await openLineage(transaction))
        await record(transaction, actor, { action: 'restore.open', target: 'platform' });
    });
    return this.getRestore(actor);
  }

  @Post('release')
  @Needs('administrator')
  @Answers('Let held tasks go on', decidedSchema)
  async releaseHeldTasks(
    @SignedIn() actor: Actor,
    @Body({ schema: releaseSchema }) { nothingLost, ...given }: z.output<typeof releaseSchema>,
  ) {
    const audit = auditAs(actor, 'restore.release', { nothingLost });
    return {
      tasks: (await this.heldTasks.release(await this.choiceOf(actor, given), nothingLost, audit)).length,
    };
  }

  @Post('discard')
  @Needs('administrator')
  @Answers('Fail held tasks, without running or undoing anything', decidedSchema)
  async discardHeldTasks(
    @SignedIn() actor: Actor,
    @Body({ schema: discardSchema }) given: z.output<typeof discardSchema>,
  ) {
    const audit = auditAs(actor, 'restore.discard');
    return { tasks: (await this.heldTasks.discard(await this.choiceOf(actor, given), audit)).length };
  }

  /** An administrator also sees those of test runs, and of workflows that are being deleted. */
  private async visibleTo(actor: Actor, workflowId?: number): Promise<number[] | undefined> {
    if (actor.administrator && workflowId === undefined) return undefined;
    return (await workflowsWith(this.database.queries, actor, 'task:read', workflowId)).map(({ id }) => id);
  }

  /** A mistyped id stops all of it. Otherwise "release all" might come next, with that task still among them. */
  private async choiceOf(
    actor: Actor,
    { tasks, workflowId }: z.output<typeof discardSchema>,
  ): Promise<HeldChoice> {
    const { queries } = this.database;
    if (workflowId !== undefined) await getWorkflow(queries, actor.tenants, workflowId);
    if (tasks === 'all') return { workflowId };
    for (const task of tasks) if (!(await isHeld(queries, task))) throw refusal('not-held', { task });
    return { taskIds: tasks, workflowId };
  }
}
