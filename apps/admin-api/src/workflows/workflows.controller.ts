import { Database } from '@moim/database';
import { listWorkflows, registryName, type Workflow } from '@moim/registry';
import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Member, SignedIn } from '../access/members';
import { OwnWorkflow, UnderWorkflow } from '../access/own-workflow';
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
  @Answers("List your tenants' workflows", z.object({ workflows: z.array(workflowSchema) }))
  async listWorkflows(
    @SignedIn() member: Member,
    @Query({ schema: filterSchema }) filter: z.output<typeof filterSchema>,
  ) {
    const found = await listWorkflows(this.database.queries, member.tenants, filter.name);
    return { workflows: await this.workflows.describe(found) };
  }
}

@UnderWorkflow()
export class WorkflowController {
  constructor(private readonly workflows: Workflows) {}

  @Get()
  @Answers('Get a workflow with its backlog and health', workflowSchema)
  getWorkflow(@OwnWorkflow() workflow: Workflow) {
    return this.workflows.describeOne(workflow);
  }

  @Post('stop')
  @Answers('Stop a workflow: running turns finish, and others are rejected', workflowSchema)
  stopWorkflow(@OwnWorkflow() workflow: Workflow) {
    return this.workflows.stop(workflow);
  }

  @Delete()
  @Answers('Delete a workflow with all its data', workflowSchema.pick({ id: true, name: true, tenant: true }))
  deleteWorkflow(@OwnWorkflow() workflow: Workflow) {
    return this.workflows.delete(workflow);
  }
}
