import { Database } from '@moim/database';
import { agentUrl } from '@moim/protocol';
import { GRANT_STATES, listExternalAgents, searchCards } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Controller, Get, Inject, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, tenantsWith } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { queryNumber } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import type { AdminSettings } from '../settings';
import { healthOf } from '../workflows/workflow-views';
import { readCallGraph } from './call-graph';

const searchSchema = z.object({
  q: z.string().max(256).default('').describe('Words from the name, the description or a skill'),
  tag: z.string().max(256).optional().describe("One of a skill's tags, whole"),
  after: queryNumber(2 ** 31 - 1)
    .default(0)
    .describe('A card id: only later cards are listed'),
  limit: queryNumber(200).default(100),
});

const agentSchema = z.object({
  cardId: z.int(),
  workflow: z.string().describe('As `calls` names it'),
  name: z.string(),
  description: z.string(),
  version: z.string(),
  skills: z.array(
    z.object({ id: z.string(), name: z.string(), description: z.string(), tags: z.array(z.string()) }),
  ),
  url: z.string(),
  listed: z.boolean(),
  active: z.boolean(),
  externalHealth: z.enum(['healthy', 'unhealthy']).nullable().describe('Null for an agent that runs here'),
});

const edgeSchema = z.object({
  caller: z.string(),
  callee: z.string(),
  grant: z.enum(GRANT_STATES).nullable(),
  recentCalls: z.int().describe('Among the latest 1,000 tasks of each of your workflows'),
  lastCallAt: timestamp.nullable(),
});

@Controller('api/admin/agents')
export class AgentsController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  @Get()
  @Needs('a2a_agent:read')
  @Answers(
    "Search all of your tenants' agents, and the listed ones of others",
    z.object({ agents: z.array(agentSchema) }),
  )
  async searchAgents(
    @SignedIn() actor: Actor,
    @Query({ schema: searchSchema }) { q, ...page }: z.output<typeof searchSchema>,
  ) {
    const { queries } = this.database;
    const ownTenantIds = tenantsWith(actor, 'a2a_agent:read').map(({ id }) => id);
    const cards = await searchCards(queries, { ...page, text: q, ownTenantIds });
    const externals = await listExternalAgents(
      queries,
      cards.map(({ workflowId }) => workflowId),
    );
    const agents = cards.map(({ id, workflowId, profile, listed, active }) => {
      const external = externals.get(workflowId);
      return {
        ...profile,
        cardId: id,
        workflow: `${profile.organization}/${profile.workflow}`,
        url: agentUrl(this.settings.MOIM_PUBLIC_URL, id),
        listed,
        active,
        externalHealth: external ? healthOf(external).health : null,
      };
    });
    return { agents };
  }

  @Get('calls')
  @Needs('a2a_agent:read')
  @Answers('List which agents call yours, and which yours call', z.object({ calls: z.array(edgeSchema) }))
  async listAgentCalls(@SignedIn() actor: Actor) {
    return { calls: await readCallGraph(this.database.queries, tenantsWith(actor, 'a2a_agent:read')) };
  }
}
