import { Database } from '@moim/database';
import { getDeployment, type Workflow } from '@moim/registry';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { Deployments } from './deployments';
import {
  deploymentSchema,
  type DeployRequest,
  deploySchema,
  rollbackSchema,
  rolloutSchema,
  type SaveRequest,
  saveSchema,
} from './deployments.schema';

const savedSchema = z.object({ workflowId: z.int(), revision: z.int(), warnings: z.array(z.string()) });

const limitsSchema = z.object({
  bytes: z.int(),
  files: z.int(),
  inlineBytes: z.int().describe('How much of the files one request may hold as `content`'),
  inlineFileBytes: z.int().describe('A larger file is best uploaded by itself, and only when it has changed'),
});

const missingSchema = z.object({ tenant: z.string(), missing: z.array(z.string()) });

@Controller('api/admin')
export class DeploymentsController {
  constructor(private readonly deployments: Deployments) {}

  @Get('deployments/limits')
  @Needs('signed-in')
  @Answers("Get the limits on a workflow's files", limitsSchema)
  getDeployLimits() {
    return this.deployments.limits();
  }

  @Post('revisions/missing-files')
  @Needs('workflow:write')
  @Answers('Check a folder, and list the hashes that must be uploaded to its tenant first', missingSchema)
  listMissingFiles(@SignedIn() actor: Actor, @Body({ schema: saveSchema }) request: SaveRequest) {
    return this.deployments.findMissing(actor, request);
  }

  @Post('deployments')
  @Needs('workflow:write')
  @Answers('Deploy a folder. Poll the deployment until it is active or has failed', rolloutSchema, 202)
  deploy(@SignedIn() actor: Actor, @Body({ schema: deploySchema }) request: DeployRequest) {
    return this.deployments.deploy(actor, request);
  }

  @Post('revisions')
  @Needs('workflow:write')
  @Answers('Save a folder as a revision, and deploy nothing', savedSchema, 201)
  saveRevision(@SignedIn() actor: Actor, @Body({ schema: saveSchema }) request: SaveRequest) {
    return this.deployments.save(actor, request);
  }
}

@UnderWorkflow()
export class WorkflowDeploymentsController {
  constructor(
    private readonly database: Database,
    private readonly deployments: Deployments,
  ) {}

  @Get('deployments/:deploymentId')
  @Needs('workflow:read')
  @Answers('Get a deployment and its progress', deploymentSchema)
  getDeployment(
    @OwnWorkflow() workflow: Workflow,
    @Param('deploymentId', { schema: idOf('a deployment') }) id: string,
  ) {
    return getDeployment(this.database.queries, workflow.id, id);
  }

  @Post('rollback')
  @Needs('workflow:write')
  @Answers('Deploy a stored revision, with the current secrets', rolloutSchema, 202)
  rollBack(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Body({ schema: rollbackSchema }) to: z.output<typeof rollbackSchema>,
  ) {
    return this.deployments.rollBack(actor, workflow, to.revision);
  }
}
