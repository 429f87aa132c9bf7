import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { findCard } from '@moim/registry';
import { bytesOf, count, headerOf, Passes, SETTINGS } from '@moim/service';
import { applyDecorators, Controller, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiParam, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { request as send } from 'undici';
import { type Member, memberOf } from '../access/members';
import { A2A_ROUTE } from '../api/requests';
import type { AdminSettings } from '../settings';

type CardRequest = FastifyRequest<{ Params: { card: string } }>;

const PASSED_ON = [
  'a2a-version',
  'a2a-extensions',
  'x-a2a-extensions',
  'idempotency-key',
  'last-event-id',
  'traceparent',
  'tracestate',
];
const PASSED_BACK = [
  'content-type',
  'cache-control',
  'retry-after',
  'x-accel-buffering',
  'www-authenticate',
  'a2a-extensions',
  'x-a2a-extensions',
];
const PASS_MS = 60_000;

const anyObject = { type: 'object', additionalProperties: true };
const Relays = (summary: string) =>
  applyDecorators(
    ApiOperation({ summary }),
    ApiBody({ schema: anyObject }),
    ApiResponse({
      status: 200,
      description: "The gateway's answer: JSON, or server-sent events",
      schema: anyObject,
    }),
  );

/** Lets a member call an agent of their own tenants without an Auth Key, as the caller `member:<name>`. */
@Controller(`${A2A_ROUTE}/:card`)
@ApiParam({ name: 'card', type: 'integer' })
export class A2aController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly passes: Passes,
  ) {}

  @Post()
  @Relays('Call an agent with JSON-RPC, in any dialect')
  callAgent(@Req() request: CardRequest, @Res() reply: FastifyReply) {
    return this.relay(request, reply, '');
  }

  @Post('stream')
  @Relays('Stream from an agent in the GenOS dialect')
  streamFromAgent(@Req() request: CardRequest, @Res() reply: FastifyReply) {
    return this.relay(request, reply, '/stream');
  }

  private async relay(request: CardRequest, reply: FastifyReply, suffix: string): Promise<void> {
    const cardId = count.safeParse(request.params.card).data ?? 0;
    const authorization = await this.vouch(memberOf(request), cardId);
    const hangUp = new AbortController();
    reply.raw.once('close', () => hangUp.abort());

    const query = /\?.*/.exec(request.url)?.[0] ?? '';
    const answer = await send(`${this.settings.MOIM_GATEWAY_URL}/a2a/${cardId}${suffix}${query}`, {
      method: 'POST',
      headers: {
        ...Object.fromEntries(PASSED_ON.map((name) => [name, headerOf(request, name)])),
        authorization,
      },
      body: bytesOf(request),
      signal: hangUp.signal,
      // A blocking call lasts as long as its turn.
      headersTimeout: 0,
    }).catch(() => {
      throw new ProtocolError(
        'unavailable',
        'The gateway does not answer. The message may have been stored.',
      );
    });

    for (const name of PASSED_BACK) if (answer.headers[name]) void reply.header(name, answer.headers[name]);
    await reply.code(answer.statusCode).send(answer.body);
  }

  /** Without a pass the gateway refuses the call itself, in the caller's dialect. */
  private async vouch({ name, tenants }: Member, cardId: number): Promise<string | undefined> {
    const card = await findCard(this.database.queries, cardId);
    if (!tenants.some(({ id }) => id === card?.tenantId)) return undefined;
    return `Bearer ${this.passes.issue('member', `${cardId} ${name}`, PASS_MS)}`;
  }
}
