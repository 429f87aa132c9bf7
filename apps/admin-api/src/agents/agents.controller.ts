import { Database } from '@moim/database';
import { agentUrl, parseExactJson, ProtocolError } from '@moim/protocol';
import { type Card, findCard, GRANT_STATES, listExternalAgents, refusal, searchCards } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Controller, Get, Inject, Param, Query } from '@nestjs/common';
import { request } from 'undici';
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
  after: queryNumber().default(0).describe('A card id: only later cards are listed'),
  limit: queryNumber(200).default(100),
});

const agentSchema = z.object({
  cardId: z.int(),
  workflow: z.string().describe('As `calls` names it'),
  workflowId: z.int().nullable().describe("Null for another tenant's"),
  name: z.string(),
  description: z.string(),
  version: z.string(),
  skills: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      tags: z.array(z.string()),
      examples: z.array(z.string()).optional(),
    }),
  ),
  capabilities: z.object({ streaming: z.boolean(), pushNotifications: z.boolean() }),
  auth: z.object({ scheme: z.string(), description: z.string() }),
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

const CardId = () => Param('cardId', { schema: queryNumber() });

const ownTenantIdsOf = (actor: Actor) => tenantsWith(actor, 'a2a_agent:read').map(({ id }) => id);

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
    const search = { ...page, text: q, ownTenantIds: ownTenantIdsOf(actor) };
    return { agents: await this.viewsOf(actor, await searchCards(this.database.queries, search)) };
  }

  @Get('calls')
  @Needs('a2a_agent:read')
  @Answers('List which agents call yours, and which yours call', z.object({ calls: z.array(edgeSchema) }))
  async listAgentCalls(@SignedIn() actor: Actor) {
    return { calls: await readCallGraph(this.database.queries, tenantsWith(actor, 'a2a_agent:read')) };
  }

  @Get(':cardId')
  @Needs('a2a_agent:read')
  @Answers('Get an agent that the search would find', agentSchema)
  async getAgent(@SignedIn() actor: Actor, @CardId() id: number) {
    return (await this.viewsOf(actor, [await this.visibleCard(actor, id)]))[0];
  }

  @Get(':cardId/card')
  @Needs('a2a_agent:read')
  @Answers(
    "Get an agent's card as the gateway serves it",
    z.object({ card: z.record(z.string(), z.unknown()) }),
  )
  async getAgentCard(@SignedIn() actor: Actor, @CardId() id: number) {
    await this.visibleCard(actor, id);
    const { MOIM_GATEWAY_URL, MOIM_PUBLIC_URL } = this.settings;
    // The host chooses which of the gateway's addresses the card names.
    const answer = await request(`${MOIM_GATEWAY_URL}/a2a/${id}/.well-known/agent-card.json`, {
      headers: { host: new URL(MOIM_PUBLIC_URL).host },
      signal: AbortSignal.timeout(10_000),
    }).catch(() => undefined);
    if (answer?.statusCode === 200) return { card: parseExactJson(await answer.body.text()) };
    await answer?.body.dump();
    throw new ProtocolError('unavailable', 'The gateway does not serve the card just now. Try again.');
  }

  private async visibleCard(actor: Actor, id: number): Promise<Card> {
    const card = await findCard(this.database.queries, id);
    if (card && ((card.active && card.listed) || ownTenantIdsOf(actor).includes(card.tenantId))) return card;
    throw refusal('no-agent');
  }

  private async viewsOf(actor: Actor, cards: Card[]): Promise<z.input<typeof agentSchema>[]> {
    const own = ownTenantIdsOf(actor);
    const externals = await listExternalAgents(
      this.database.queries,
      cards.map(({ workflowId }) => workflowId),
    );
    return cards.map(({ id, workflowId, tenantId, workflow, profile, listed, active }) => {
      const external = externals.get(workflowId);
      return {
        ...profile,
        cardId: id,
        workflow,
        workflowId: own.includes(tenantId) ? workflowId : null,
        url: agentUrl(this.settings.MOIM_PUBLIC_URL, id),
        listed,
        active,
        externalHealth: external ? healthOf(external).health : null,
      };
    });
  }
}
