import { Database } from '@moim/database';
import { getDeployment, listRevisions, type Workflow } from '@moim/registry';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Member, SignedIn } from '../access/members';
import { OwnWorkflow, UnderWorkflow } from '../access/own-workflow';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { Deployments } from './deployments';
import {
  deploymentSchema,
  type DeployRequest,
  deploySchema,
  revisionSchema,
  rollbackSchema,
  rolloutSchema,
} from './deployments.schema';

@Controller('api/admin/deployments')
export class DeploymentsController {
  constructor(private readonly deployments: Deployments) {}

  @Get('limits')
  @Answers("Get the limits on a workflow's files", z.object({ bytes: z.int(), files: z.int() }))
  getDeployLimits() {
    return this.deployments.limits();
  }

  @Post()
  @Answers('Deploy a folder. Get the deployment until it is active or has failed', rolloutSchema, 202)
  deploy(@SignedIn() member: Member, @Body({ schema: deploySchema }) request: DeployRequest) {
    return this.deployments.deploy(member, request);
  }
}

@UnderWorkflow()
export class WorkflowDeploymentsController {
  constructor(
    private readonly database: Database,
    private readonly deployments: Deployments,
  ) {}

  @Get('deployments/:deploymentId')
  @Answers('Get a deployment and its progress', deploymentSchema)
  getDeployment(
    @OwnWorkflow() workflow: Workflow,
    @Param('deploymentId', { schema: idOf('a deployment') }) id: string,
  ) {
    return getDeployment(this.database.queries, workflow.id, id);
  }

  @Get('revisions')
  @Answers('List revisions, newest first', z.object({ revisions: z.array(revisionSchema) }))
  async listRevisions(@OwnWorkflow() workflow: Workflow) {
    return { revisions: await listRevisions(this.database.queries, workflow.id) };
  }

  @Post('rollback')
  @Answers('Deploy a stored revision, with the current secrets', rolloutSchema, 202)
  async rollBack(
    @OwnWorkflow() workflow: Workflow,
    @Body({ schema: rollbackSchema }) to: z.output<typeof rollbackSchema>,
  ) {
    return { deployment: await this.deployments.rollBack(workflow, to.revision) };
  }
}
