import { Database } from '@moim/database';
import { TASK_STATES, v1Task } from '@moim/protocol';
import { getWorkflow, RegistryError, type Workflow } from '@moim/registry';
import {
  findWorkflowOfTask,
  listTasks,
  PushConfigs,
  type TaskRecord,
  Tasks,
  type TaskScope,
} from '@moim/tasks';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Member, SignedIn } from '../access/members';
import { OwnWorkflow, UnderWorkflow } from '../access/own-workflow';
import { idOf, queryNumber } from '../api/requests';
import { Answers, timestamp } from '../api/responses';

const filterSchema = z.object({
  state: z.enum(TASK_STATES).optional(),
  before: z.uuid().optional().describe("A task's id: only older tasks are listed"),
  limit: queryNumber(1000).default(50),
});

const summarySchema = z.object({
  id: z.string(),
  state: z.enum(TASK_STATES),
  caller: z.string(),
  contextId: z.string(),
  parentTaskId: z.string().nullable(),
  turns: z.int(),
  createdAt: timestamp,
  updatedAt: timestamp,
});

const taskSchema = z.object({
  id: z.string(),
  workflowId: z.int(),
  state: z.enum(TASK_STATES),
  task: z.record(z.string(), z.unknown()).describe('As A2A 1.0 JSON'),
});

const attemptSchema = z.object({
  deliveryId: z.string(),
  event: z.int().describe("The event's number in its task"),
  attempt: z.int(),
  at: timestamp,
  durationMs: z.int(),
  status: z.int().nullable().describe('The HTTP status, if an answer came'),
  problem: z.string().nullable().describe('Null when the webhook took the event'),
});

const webhookSchema = z.object({
  id: z.string().nullable().describe('Null for a config from before a change of MOIM_SERVICE_KEY'),
  origin: z.string(),
  owed: z.int().describe('How many events it has not yet taken'),
  abandoned: z.boolean(),
  nextAttemptAt: timestamp.nullable(),
  attempts: z.array(attemptSchema).describe('The latest 1,000, oldest first'),
});

const ownerScope = ({ id, tenantId }: Workflow): TaskScope => ({ workflowId: id, tenantId, caller: null });
const view = ({ workflowId }: TaskScope, { task }: TaskRecord) => ({
  id: task.id,
  workflowId,
  state: task.status.state,
  task: v1Task(task),
});

@UnderWorkflow('tasks')
export class WorkflowTasksController {
  constructor(private readonly database: Database) {}

  @Get()
  @Answers("List every caller's tasks, newest first", z.object({ tasks: z.array(summarySchema) }))
  async listTasks(
    @OwnWorkflow() workflow: Workflow,
    @Query({ schema: filterSchema }) filter: z.output<typeof filterSchema>,
  ) {
    return { tasks: await listTasks(this.database.queries, ownerScope(workflow), filter) };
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
  @Answers('Get a task with its history and artifacts', taskSchema)
  async getTask(@SignedIn() member: Member, @Param('taskId', { schema: idOf('a task') }) id: string) {
    const scope = await this.scopeFor(member, id);
    return view(scope, await this.tasks.get(scope, id));
  }

  @Get('pushes')
  @Answers(
    "List a task's webhooks and every attempt to reach them",
    z.object({ webhooks: z.array(webhookSchema) }),
  )
  async listPushes(@SignedIn() member: Member, @Param('taskId', { schema: idOf('a task') }) id: string) {
    return { webhooks: await this.pushConfigs.history(await this.scopeFor(member, id), id) };
  }

  @Post('cancel')
  @Answers('Cancel a task', taskSchema)
  async cancelTask(@SignedIn() member: Member, @Param('taskId', { schema: idOf('a task') }) id: string) {
    const scope = await this.scopeFor(member, id);
    return view(scope, await this.tasks.cancel(scope, id));
  }

  private async scopeFor({ tenants }: Member, taskId: string): Promise<TaskScope> {
    const { queries } = this.database;
    const workflowId = await findWorkflowOfTask(queries, tenants, taskId);
    if (workflowId === undefined) throw new RegistryError('not-found', 'There is no such task.');
    return ownerScope(await getWorkflow(queries, tenants, workflowId));
  }
}
