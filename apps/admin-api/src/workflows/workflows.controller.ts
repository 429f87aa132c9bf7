import { Database } from '@moim/database';
import { listWorkflows, registryName, type Workflow } from '@moim/registry';
import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, tenantsWith } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { Answers } from '../api/responses';
import { Workflows } from './workflows';
import { workflowSchema } from './workflows.schema';

const filterSchema = z.object({ name: registryName.optional() });

@Controller('api/admin/workflows')
export class WorkflowsController {
  constructor(
    private readonly database: Database,
    private readonly workflows: Workflows,
  ) {}

  @Get()
  @Needs('workflow:read')
  @Answers("List your tenants' workflows", z.object({ workflows: z.array(workflowSchema) }))
  async listWorkflows(
    @SignedIn() actor: Actor,
    @Query({ schema: filterSchema }) filter: z.output<typeof filterSchema>,
  ) {
    const found = await listWorkflows(
      this.database.queries,
      tenantsWith(actor, 'workflow:read'),
      filter.name,
    );
    return { workflows: await this.workflows.describe(found) };
  }
}

@UnderWorkflow()
export class WorkflowController {
  constructor(private readonly workflows: Workflows) {}

  @Get()
  @Needs('workflow:read')
  @Answers('Get a workflow with its backlog and health', workflowSchema)
  getWorkflow(@OwnWorkflow() workflow: Workflow) {
    return this.workflows.describeOne(workflow);
  }

  @Post('stop')
  @Needs('workflow:write')
  @Answers('Stop a workflow: running turns finish, and others are rejected', workflowSchema)
  stopWorkflow(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow) {
    return this.workflows.stop(actor, workflow);
  }

  @Post('pause')
  @Needs('workflow:write')
  @Answers('Pause the queue: running turns finish, and others wait, up to queueTimeout', workflowSchema)
  pauseQueue(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow) {
    return this.workflows.setPaused(actor, workflow, true);
  }

  @Post('resume')
  @Needs('workflow:write')
  @Answers('Resume the queue', workflowSchema)
  resumeQueue(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow) {
    return this.workflows.setPaused(actor, workflow, false);
  }

  @Delete()
  @Needs('workflow:delete')
  @Answers('Delete a workflow with all its data', workflowSchema.pick({ id: true, name: true, tenant: true }))
  deleteWorkflow(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow) {
    return this.workflows.delete(actor, workflow);
  }
}
