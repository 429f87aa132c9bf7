import { expecting } from '@moim/admin-client';
import { registryName, type Tenant, type Workflow } from '@moim/registry';
import { Body, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, OwnWorkflow, UnderTenant, UnderWorkflow } from '../access/authorization';
import { basedOn, named } from '../api/requests';
import { Answers } from '../api/responses';
import { Workflows } from '../workflows/workflows';
import { workflowSchema } from '../workflows/workflows.schema';
import { CardRefresh } from './card-refresh';
import { ExternalAgents } from './external-agents';

/** These say how the request is to be read or routed. */
const RESERVED_HEADERS =
  /^(host|connection|upgrade|expect|te|accept|user-agent|trace.*|(content|transfer|keep|proxy|a2a|x-a2a|moim)-.*)$/;

const cardUrl = z
  .url({ protocol: /^https?$/, error: expecting('bad-url'), abort: true })
  .max(2048)
  .refine((text) => !new URL(text).username && !new URL(text).password, expecting('url-with-credentials'))
  .transform(
    (text) => new URL(new URL(text).pathname === '/' ? '/.well-known/agent-card.json' : text, text).href,
  );

const registrationSchema = z.strictObject({
  cardUrl: cardUrl.describe("The card's URL. For a bare origin, the well-known path"),
  credential: z
    .string()
    .regex(/^[\x20-\x7e]{1,8192}$/, expecting('bad-credential'))
    .nullable()
    .optional()
    .describe('Stored as a secret. Leave it out to keep the stored one, and give null to remove that'),
  credentialHeader: z
    .string()
    .toLowerCase()
    .regex(/^[a-z][\w-]{0,63}$/, expecting('bad-header'))
    .refine((name) => !RESERVED_HEADERS.test(name), expecting('reserved-header'))
    .optional()
    .describe('Carries the credential as it is. By default it goes as "Authorization: Bearer"'),
  listed: z.boolean().default(true),
  concurrency: z.int().min(1).max(10_000).default(256),
  timeoutMs: z
    .int()
    .min(1)
    .max(86_400_000)
    .default(300_000)
    .describe('For a turn, and for its wait in the queue'),
  version: basedOn,
});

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
