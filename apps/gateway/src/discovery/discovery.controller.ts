import { firstFault, invalidField, majorMinor, unionCard } from '@moim/protocol';
import type { Card } from '@moim/registry';
import { count, headerOf } from '@moim/service';
import type { Span } from '@moim/telemetry';
import { Controller, Get, Header, Param, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AccessCheck } from '../access/access-check';
import { versionOf } from '../bindings/http-exchange';
import { refusalOf } from '../calls/refusals';
import { Registry } from '../registry/registry';
import { CallTraces } from '../telemetry/call-traces';
import { CardSigner, JWKS_PATH } from '../cards/card-signer';
import { Cards } from '../cards/cards';
import { DefaultCard } from '../cards/default-card';
import { CACHING } from './caching';

const GRPC_CARD = '/a2a/:card/grpc/.well-known/agent-card.json';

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
    private readonly registry: Registry,
    private readonly cards: Cards,
    private readonly defaultAgent: DefaultCard,
    private readonly signer: CardSigner,
    private readonly accessCheck: AccessCheck,
    private readonly traces: CallTraces,
  ) {}

  @Get([
    'a2a/:card',
    'a2a/:card/.well-known/agent-card.json',
    'a2a/:card/.well-known/agent.json',
    GRPC_CARD,
    'a2a/agents/:card/.well-known/agent-card.json',
    'a2a/agents/:card/.well-known/agent.json',
  ])
  card(@Param('card') cardId: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    return this.serve(request, reply, (span) => this.registry.card(cardId, span));
  }

  @Get(['.well-known/agent-card.json', '.well-known/agent.json'])
  defaultCard(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    return this.serve(request, reply, (span) => this.defaultAgent.find(span));
  }

  @Get(JWKS_PATH)
  @Header('cache-control', CACHING)
  @Header('vary', 'Origin')
  jwks() {
    return this.signer.jwks();
  }

  @Get('a2a/agents')
  search(@Req() request: FastifyRequest) {
    return this.traced(request, 'ListAgents', '0.3', (span) => this.list(request, span));
  }

  /** `version` is that of the card's form. The union card, which serves every client, counts as 0.3. */
  private async traced<T>(
    request: FastifyRequest,
    method: 'GetAgentCard' | 'ListAgents',
    version: '0.3' | '1.0',
    work: (span: Span) => Promise<T>,
  ): Promise<T> {
    const facts = { method, binding: 'HTTP+JSON', dialect: version, protocolVersion: version };
    const header = (name: string) => headerOf(request, name);
    const trace = this.traces.begin(header, this.accessCheck.credentialsOf(header), facts);
    try {
      return await work(trace.span);
    } catch (error) {
      throw refusalOf(error, trace);
    } finally {
      trace.end();
    }
  }

  private async list(request: FastifyRequest, span: Span) {
    const query = searchSchema.safeParse(request.query);
    if (!query.success) throw invalidField(firstFault(query.error).field, firstFault(query.error).problem);
    const { q, tag, pageSize, pageToken } = query.data;
    const search = { text: q, tag, after: Number(pageToken ?? 0), limit: pageSize + 1 };
    const found = await this.registry.search(search, span);
    const page = found.slice(0, pageSize);
    const addresses = this.cards.addressesFor(request.headers.host);
    const entryOf = async (card: Card) => ({
      id: card.id,
      ...unionCard(await this.cards.profileOf(card), addresses, card.id),
    });
    return {
      agents: await Promise.all(page.map(entryOf)),
      nextPageToken: found.length > pageSize ? String(page.at(-1)?.id) : '',
    };
  }

  private serve(request: FastifyRequest, reply: FastifyReply, find: (span: Span) => Promise<Card>) {
    const wantsV1 = majorMinor(versionOf(request) ?? '') === '1.0';
    const form = wantsV1 && request.routeOptions.url?.endsWith('agent-card.json') ? 'pure' : 'union';
    return this.traced(request, 'GetAgentCard', form === 'pure' ? '1.0' : '0.3', async (span) => {
      const found = await find(span);
      span.set({ workflow: found.workflow });
      await this.send(found, form, request, reply);
    });
  }

  private async send(found: Card, form: 'pure' | 'union', request: FastifyRequest, reply: FastifyReply) {
    const needsGrpc = request.routeOptions.url === GRPC_CARD;
    const { card, digest, isSigned } = await this.cards.write(
      found,
      { isPure: form === 'pure', needsGrpc },
      request.headers.host,
    );
    void reply.headers({
      etag: `${isSigned ? 'W/' : ''}"${digest}"`,
      vary: 'A2A-Version, Origin',
      'last-modified': new Date(found.updatedAtMs).toUTCString(),
      'cache-control': CACHING,
      // A card has no field for it, and a step may call its sub-agent by this name.
      'moim-workflow': encodeURI(found.workflow),
      'moim-active': String(found.active),
    });
    if (headerOf(request, 'if-none-match')?.includes(digest)) void reply.code(304).send();
    else void reply.type('application/json').send(JSON.stringify(card));
  }
}
