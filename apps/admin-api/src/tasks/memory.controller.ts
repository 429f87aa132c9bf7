import { Database } from '@moim/database';
import { refusal, type Workflow } from '@moim/registry';
import { listTasks, readRemembered, readStateItems } from '@moim/tasks';
import { Controller, Get, Param, Query } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import { pseudonymOfCustomer } from './customers';
import { memorySchema, statePageSchema, stateQuerySchema } from './memory.schema';

const PAGE_BYTES = 1024 * 1024;

const TaskId = () => Param('taskId', { schema: idOf('a task') });

/** A task names the conversation, because a `contextId` may belong to several callers and customers. */
@Controller('api/admin/tasks/:taskId/memory')
export class MemoryController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('conversation:read')
  @Answers(
    "Get what is now remembered of a task's conversation and customer. Each read is audited",
    memorySchema,
  )
  async getMemory(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow, @TaskId() task: string) {
    const found = await readRemembered(this.database.queries, task);
    if (!found) throw refusal('no-task');
    const { chatId, customerId, memory, userMemory } = found;
    const userMemoryOf = userMemory ? pseudonymOfCustomer(customerId) : undefined;
    const event = eventAt(workflow, 'conversation.read', { task, memoryOf: chatId, userMemoryOf });
    await record(this.database.queries, actor, event);
    return { chatId, memory, userMemory, state: await this.readState(chatId) };
  }

  @Get('state')
  @Needs('conversation:read')
  @Answers("Get a page of a hosted agent's state in that conversation. Each read is audited", statePageSchema)
  async getState(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @TaskId() task: string,
    @Query({ schema: stateQuerySchema }) { after }: z.output<typeof stateQuerySchema>,
  ) {
    const [found] = await listTasks(this.database.queries, [workflow.id], { id: task, limit: 1 });
    if (!found) throw refusal('no-task');
    const event = eventAt(workflow, 'conversation.read', { task, stateOf: found.chatId });
    await record(this.database.queries, actor, event);
    return this.readState(found.chatId, after);
  }

  private async readState(chatId: string, after?: string) {
    const page = await readStateItems(this.database, chatId, { after, mostBytes: PAGE_BYTES });
    return { ...page, next: page.next ?? null };
  }
}
