import { registryName, type Tenant, type Workflow } from '@moim/registry';
import { Body, Param, Post, Put } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, OwnWorkflow, UnderTenant, UnderWorkflow } from '../access/authorization';
import { named } from '../api/requests';
import { Answers } from '../api/responses';
import { Workflows } from '../workflows/workflows';
import { workflowSchema } from '../workflows/workflows.schema';
import { CardRefresh } from './card-refresh';
import { ExternalAgents } from './external-agents';
import { registrationSchema } from './external-agents.schema';

@UnderTenant('external-agents')
export class ExternalAgentsController {
  constructor(
    private readonly externalAgents: ExternalAgents,
    private readonly workflows: Workflows,
  ) {}

  @Put(':name')
  @Needs('a2a_agent:write')
  @Answers(
    'Register an A2A agent that runs elsewhere, or change it. It is then listed as a workflow',
    workflowSchema,
  )
  async registerAgent(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Param('name', { schema: named('name', registryName) }) name: string,
    @Body({ schema: registrationSchema }) registration: z.output<typeof registrationSchema>,
  ) {
    return this.workflows.describeOne(await this.externalAgents.register(actor, tenant, name, registration));
  }
}

@UnderWorkflow('refresh')
export class RefreshController {
  constructor(
    private readonly cards: CardRefresh,
    private readonly workflows: Workflows,
  ) {}

  @Post()
  @Needs('a2a_agent:write')
  @Answers("Read an external agent's card now", workflowSchema)
  async refreshAgent(@OwnWorkflow() workflow: Workflow) {
    await this.cards.refresh(workflow.id);
    return this.workflows.describeOne(workflow);
  }
}
