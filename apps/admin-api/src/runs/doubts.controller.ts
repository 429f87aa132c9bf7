import { Database } from '@moim/database';
import { parseJson, ProtocolError } from '@moim/protocol';
import { listTwins, nameOf, refusal, type Workflow } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Doubts } from '@moim/tasks';
import { Body, Controller, Get, Inject, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, workflowsWith } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { decisionSchema, doubtFilterSchema, doubtSchema, doubtValuesSchema } from './runs.schema';

const TaskId = () => Param('taskId', { schema: idOf('a task') });
const DoubtId = () => Param('doubtId', { schema: z.coerce.number<number>().int().catch(0) });

@Controller('api/admin')
export class DoubtsController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly doubts: Doubts,
  ) {}

  @Get('doubts')
  @Needs('task:read')
  @Answers(
    'List the effects and undos that wait for a person, oldest first',
    z.object({ doubts: z.array(doubtSchema) }),
  )
  async listDoubts(
    @SignedIn() actor: Actor,
    @Query({ schema: doubtFilterSchema }) { workflowId, ...filter }: z.output<typeof doubtFilterSchema>,
  ) {
    const workflows = await workflowsWith(this.database.queries, actor, 'task:read', workflowId);
    const twins = await listTwins(
      this.database.queries,
      workflows.map(({ id }) => id),
    );
    const names = new Map([...workflows, ...twins].map((workflow) => [workflow.id, nameOf(workflow)]));
    const doubts = await this.doubts.list({ ...filter, workflowIds: [...names.keys()] });
    return { doubts: doubts.map((doubt) => ({ ...doubt, workflow: names.get(doubt.workflowId) })) };
  }

  @Get('tasks/:taskId/doubts/:doubtId')
  @Needs('conversation:read')
  @Answers("Get a doubt with its effect's arguments. Each read is audited", doubtValuesSchema)
  async getDoubt(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @TaskId() taskId: string,
    @DoubtId() id: number,
  ) {
    const doubt = await this.find(workflow, taskId, id, true);
    await record(this.database.queries, actor, eventAt(workflow, 'conversation.read', { task: taskId }));
    return doubt;
  }

  @Post('tasks/:taskId/doubts/:doubtId/resolve')
  @Needs('doubt:resolve')
  @Answers('Say whether the effect has happened. Its run then goes on', doubtSchema)
  async resolveDoubt(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @TaskId() taskId: string,
    @DoubtId() id: number,
    @Body({ schema: decisionSchema }) { as, result }: z.output<typeof decisionSchema>,
  ) {
    const decision = {
      as,
      by: actor.name,
      result: result === undefined ? undefined : this.checked(result, as),
    };
    const doubt = await this.find(workflow, taskId, id, false);
    const details = { task: taskId, doubt: id, effectKey: doubt.effectKey ?? '', as };
    const isResolved = await this.doubts.resolve(doubt, decision, (transaction) =>
      record(transaction, actor, eventAt(workflow, 'doubt.resolve', details)),
    );
    if (!isResolved) throw refusal('no-doubt');
    return doubt;
  }

  private async find(workflow: Workflow, taskId: string, id: number, withValues: boolean) {
    const [doubt] = await this.doubts.list({ workflowIds: [workflow.id], taskId, id, limit: 1, withValues });
    if (!doubt) throw refusal('no-doubt');
    return { ...doubt, workflow: nameOf(workflow) };
  }

  private checked(result: string, as: string): string {
    if (as !== 'done') throw refusal('result-needs-done').at('result');
    try {
      return JSON.stringify(parseJson(Buffer.from(result), this.settings.MOIM_MAX_JSON_DEPTH));
    } catch (error) {
      throw error instanceof ProtocolError ? refusal('result-not-json').at('result') : error;
    }
  }
}
