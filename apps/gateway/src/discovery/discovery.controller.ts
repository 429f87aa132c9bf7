import { firstFault, invalidField, majorMinor, ProtocolError, unionCard } from '@moim/protocol';
import type { Card } from '@moim/registry';
import { count, headerOf, SETTINGS } from '@moim/service';
import { Controller, Get, Header, Inject, Param, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { versionOf } from '../bindings/http-exchange';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';
import { CardSigner, JWKS_PATH } from './card-signer';
import { Cards } from './cards';

const CACHING = 'public, max-age=30';

const searchSchema = z.object({
  q: z.string().max(256).default(''),
  tag: z.string().max(256).optional(),
  pageSize: count.pipe(z.int().max(100)).prefault('50'),
  pageToken: z.union([z.literal(''), count], 'is not a token from an earlier page').optional(),
});

/** The routes that need no key. */
@Controller()
export class DiscoveryController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly registry: Registry,
    private readonly cards: Cards,
    private readonly signer: CardSigner,
  ) {}

  @Get([
    'a2a/:card',
    'a2a/:card/.well-known/agent-card.json',
    'a2a/:card/.well-known/agent.json',
    'a2a/agents/:card/.well-known/agent-card.json',
    'a2a/agents/:card/.well-known/agent.json',
  ])
  async card(@Param('card') cardId: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    await this.serve(await this.registry.card(cardId), request, reply);
  }

  @Get(['.well-known/agent-card.json', '.well-known/agent.json'])
  async defaultCard(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const agent = this.settings.MOIM_DEFAULT_AGENT;
    const card =
      agent && (await (/^\d+$/.test(agent) ? this.registry.card(agent) : this.registry.namedCard(agent)));
    if (!card)
      throw new ProtocolError('agent-not-found', 'There is no default agent. /a2a/agents lists all.');
    await this.serve(card, request, reply);
  }

  @Get(JWKS_PATH)
  @Header('cache-control', CACHING)
  jwks() {
    return this.signer.jwks();
  }

  @Get('a2a/agents')
  async search(@Req() request: FastifyRequest) {
    const query = searchSchema.safeParse(request.query);
    if (!query.success) throw invalidField(firstFault(query.error).field, firstFault(query.error).problem);
    const { q, tag, pageSize, pageToken } = query.data;
    const found = await this.registry.search({
      text: q,
      tag,
      after: Number(pageToken ?? 0),
      limit: pageSize + 1,
    });
    const page = found.slice(0, pageSize);
    const addresses = this.cards.addressesFor(request.headers.host);
    return {
      agents: page.map(({ id, profile }) => ({ id, ...unionCard(profile, addresses, id) })),
      nextPageToken: found.length > pageSize ? String(page.at(-1)?.id) : '',
    };
  }

  private async serve(found: Card, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const wantsV1 = majorMinor(versionOf(request) ?? '') === '1.0';
    const form = wantsV1 && request.routeOptions.url?.endsWith('agent-card.json') ? 'pure' : 'union';
    const { card, digest, isSigned } = await this.cards.write(found, form, request.headers.host);
    const { organization, workflow } = found.profile;
    void reply.headers({
      etag: `${isSigned ? 'W/' : ''}"${digest}"`,
      vary: 'A2A-Version',
      'last-modified': new Date(found.updatedAtMs).toUTCString(),
      'cache-control': CACHING,
      // A card has no field for it, and a step may call its sub-agent by this name.
      'moim-workflow': encodeURI(`${organization}/${workflow}`),
    });
    if (headerOf(request, 'if-none-match')?.includes(digest)) void reply.code(304).send();
    else void reply.type('application/json').send(JSON.stringify(card));
  }
}
