import { Database } from '@moim/database';
import type { Workflow } from '@moim/registry';
import { IdleTasks, listTasks, PushConfigs, Tasks, type TaskScope } from '@moim/tasks';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import { customerOf, searchCustomersTasks, searchTasks } from './task-search';
import {
  conversationFilterSchema,
  customerFilterSchema,
  customerListSchema,
  filterSchema,
  listSchema,
  stateSchema,
  taskWithRevisionsSchema,
  taskView,
  webhookSchema,
} from './tasks.schema';

const ownerScope = ({ id, tenantId }: Workflow): TaskScope => ({ workflowId: id, tenantId, caller: null });

const TaskId = () => Param('taskId', { schema: idOf('a task') });

@Controller('api/admin/tasks')
export class TaskSearchController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('task:read')
  @Answers("List the tasks of all your tenants' workflows, newest first", listSchema)
  async listTasks(
    @SignedIn() actor: Actor,
    @Query({ schema: filterSchema }) filter: z.output<typeof filterSchema>,
  ) {
    return { tasks: await searchTasks(this.database.queries, actor, filter) };
  }

  /** A `contextId` is the caller's own text, so it is in the body, and in no URL. */
  @Post('of-conversation')
  @Needs('conversation:read')
  @Answers('List the tasks of the conversations with that id, newest first', listSchema)
  async listTasksOfConversation(
    @SignedIn() actor: Actor,
    @Body({ schema: conversationFilterSchema }) filter: z.output<typeof conversationFilterSchema>,
  ) {
    return { tasks: await searchTasks(this.database.queries, actor, filter) };
  }

  /** The customer is in the body, so that no URL, and no proxy's log, holds a subject. */
  @Post('of-customer')
  @Needs('conversation:read')
  @Answers(
    "List one customer's tasks and sub-tasks, newest first. Each search is audited",
    customerListSchema,
  )
  listCustomerTasks(
    @SignedIn() actor: Actor,
    @Body({ schema: customerFilterSchema }) filter: z.output<typeof customerFilterSchema>,
  ) {
    return searchCustomersTasks(this.database.queries, actor, filter);
  }
}

@UnderWorkflow('tasks')
export class WorkflowTasksController {
  constructor(private readonly idleTasks: IdleTasks) {}

  @Post('cancel-waiting')
  @Needs('task:cancel')
  @Answers('Cancel every task whose turn waits in the queue', z.object({ canceled: z.int() }))
  async cancelWaitingTasks(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow) {
    const canceled = await this.idleTasks.cancelWaiting(workflow.id, (transaction, tasks) =>
      record(transaction, actor, eventAt(workflow, 'queue.cancel', { tasks })),
    );
    return { canceled };
  }
}

@Controller('api/admin/tasks/:taskId')
export class TasksController {
  constructor(
    private readonly database: Database,
    private readonly tasks: Tasks,
    private readonly pushConfigs: PushConfigs,
  ) {}

  @Get()
  @Needs('conversation:read')
  @Answers('Get a task with its history and artifacts. Each read is audited', taskWithRevisionsSchema)
  async getTask(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow, @TaskId() id: string) {
    const task = await this.tasks.get(ownerScope(workflow), id);
    await record(this.database.queries, actor, eventAt(workflow, 'conversation.read', { task: id }));
    const [summary] = await listTasks(this.database.queries, [workflow.id], { id, limit: 1 });
    return {
      ...taskView(workflow, task),
      revisions: summary?.revisions ?? [],
      customer: summary ? customerOf(summary) : null,
    };
  }

  @Get('pushes')
  @Needs('task:read')
  @Answers(
    "List a task's webhooks and every attempt to reach them",
    z.object({ webhooks: z.array(webhookSchema) }),
  )
  async listPushes(@OwnWorkflow() workflow: Workflow, @TaskId() id: string) {
    return { webhooks: await this.pushConfigs.history(ownerScope(workflow), id) };
  }

  @Post('cancel')
  @Needs('task:cancel')
  @Answers('Cancel a task', stateSchema)
  async cancelTask(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow, @TaskId() id: string) {
    const task = await this.tasks.cancel(ownerScope(workflow), id, (transaction) =>
      record(transaction, actor, eventAt(workflow, 'task.cancel', { task: id })),
    );
    return taskView(workflow, task);
  }
}
