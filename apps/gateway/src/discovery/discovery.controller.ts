import { hash } from 'node:crypto';
import { firstFault, invalidField, majorMinor, ProtocolError, unionCard, v1Card } from '@moim/protocol';
import type { Card } from '@moim/registry';
import { count, headerOf, SETTINGS } from '@moim/service';
import { Controller, Get, Inject, Param, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { versionOf } from '../a2a/exchange';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';

const searchSchema = z.object({
  q: z.string().max(256).default(''),
  pageSize: count.pipe(z.int().max(100)).prefault('50'),
  pageToken: z.union([z.literal(''), count], 'is not a token from an earlier page').optional(),
});

/** The routes that need no key. */
@Controller()
export class DiscoveryController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly registry: Registry,
  ) {}

  @Get([
    'a2a/:card',
    'a2a/:card/.well-known/agent-card.json',
    'a2a/:card/.well-known/agent.json',
    'a2a/agents/:card/.well-known/agent-card.json',
    'a2a/agents/:card/.well-known/agent.json',
  ])
  async card(@Param('card') cardId: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    this.serve(await this.registry.card(cardId), request, reply);
  }

  @Get(['.well-known/agent-card.json', '.well-known/agent.json'])
  async defaultCard(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const agent = this.settings.MOIM_DEFAULT_AGENT;
    const card =
      agent && (await (/^\d+$/.test(agent) ? this.registry.card(agent) : this.registry.namedCard(agent)));
    if (!card)
      throw new ProtocolError('agent-not-found', 'There is no default agent. /a2a/agents lists all.');
    this.serve(card, request, reply);
  }

  @Get('a2a/agents')
  async search(@Req() request: FastifyRequest) {
    const query = searchSchema.safeParse(request.query);
    if (!query.success) throw invalidField(firstFault(query.error).field, firstFault(query.error).problem);
    const { q, pageSize, pageToken } = query.data;
    const found = await this.registry.search({ text: q, after: Number(pageToken ?? 0), limit: pageSize + 1 });
    const page = found.slice(0, pageSize);
    return {
      agents: page.map(({ id, profile }) => ({ id, ...unionCard(profile, this.baseUrlFor(request), id) })),
      nextPageToken: found.length > pageSize ? String(page.at(-1)?.id) : '',
    };
  }

  private serve({ id, profile, updatedAtMs }: Card, request: FastifyRequest, reply: FastifyReply): void {
    const wantsV1 = majorMinor(versionOf(request) ?? '') === '1.0';
    const spell = wantsV1 && request.routeOptions.url?.endsWith('agent-card.json') ? v1Card : unionCard;
    const body = JSON.stringify(spell(profile, this.baseUrlFor(request), id));
    const etag = `"${hash('sha256', body, 'base64url')}"`;
    void reply.headers({
      etag,
      vary: 'A2A-Version',
      'last-modified': new Date(updatedAtMs).toUTCString(),
      'cache-control': 'public, max-age=30',
    });
    if (headerOf(request, 'if-none-match')?.includes(etag)) void reply.code(304).send();
    else void reply.type('application/json').send(body);
  }

  /** `Host` only chooses between two configured addresses. It is never copied into a card. */
  private baseUrlFor(request: FastifyRequest): string {
    const { MOIM_PUBLIC_URL, MOIM_SANDBOX_GATEWAY_URL: inner } = this.settings;
    const { host } = request.headers;
    return inner && host === new URL(inner).host && host !== new URL(MOIM_PUBLIC_URL).host
      ? inner
      : MOIM_PUBLIC_URL;
  }
}
