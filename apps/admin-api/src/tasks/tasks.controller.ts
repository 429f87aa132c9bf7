import { Database } from '@moim/database';
import { TASK_STATES, v1Task } from '@moim/protocol';
import { getWorkflow, RegistryError, type Workflow } from '@moim/registry';
import { findWorkflowOfTask, listTasks, type TaskRecord, Tasks, type TaskScope } from '@moim/tasks';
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
  ) {}

  @Get()
  @Answers('Get a task with its history and artifacts', taskSchema)
  async getTask(@SignedIn() member: Member, @Param('taskId', { schema: idOf('a task') }) id: string) {
    const scope = await this.scopeFor(member, id);
    return view(scope, await this.tasks.get(scope, id));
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
