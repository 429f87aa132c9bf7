import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { findCard, refusal, RegistryError } from '@moim/registry';
import { bytesOf, count, headerOf, Passes, SETTINGS } from '@moim/service';
import { applyDecorators, Controller, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiParam, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { request as send } from 'undici';
import { type Actor, demand } from '../access/actor';
import { actorOf, Authentication } from '../access/authentication';
import { Needs } from '../access/authorization';
import { A2A_ROUTE, queryOf } from '../api/requests';
import { onClose } from '../api/responses';
import type { AdminSettings } from '../settings';

type CardRequest = FastifyRequest<{ Params: { card: string } }>;

const PASSED_ON = [
  'a2a-version',
  'a2a-extensions',
  'x-a2a-extensions',
  'idempotency-key',
  'last-event-id',
  'moim-answers',
  'moim-status-text',
  'moim-user-token',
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
const RECHECK_MS = 2000;
/** No card has this id. */
const NO_CARD = 0;

const anyObject = { type: 'object', additionalProperties: true };
const Relays = (summary: string) =>
  applyDecorators(
    Needs('a2a_agent:call'),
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
    private readonly authentication: Authentication,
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
    const actor = actorOf(request);
    const cardId = await this.ownCardId(actor, request);
    const authorization = `Bearer ${this.passes.issue('member', `${cardId} ${actor.name}`, PASS_MS)}`;
    const signal = this.whileAllowed(request, reply, cardId);
    const answer = await send(`${this.settings.MOIM_GATEWAY_URL}/a2a/${cardId}${suffix}${queryOf(request)}`, {
      method: 'POST',
      headers: {
        ...Object.fromEntries(PASSED_ON.map((name) => [name, headerOf(request, name)])),
        authorization,
      },
      body: bytesOf(request),
      signal,
      // A blocking call lasts as long as its turn.
      headersTimeout: 0,
    }).catch(() => {
      if (signal.reason instanceof RegistryError) throw signal.reason;
      throw new ProtocolError(
        'unavailable',
        'The gateway does not answer. The message may have been stored.',
      );
    });

    for (const name of PASSED_BACK) if (answer.headers[name]) void reply.header(name, answer.headers[name]);
    await reply.code(answer.statusCode).send(answer.body);
  }

  /** For another tenant's agent the gateway is asked about none, and refuses that in the caller's dialect. */
  private async ownCardId(actor: Actor, { params }: CardRequest): Promise<number> {
    const card = await findCard(this.database.queries, count.safeParse(params.card).data ?? NO_CARD);
    const tenant = actor.tenants.find(({ id }) => id === card?.tenantId);
    if (!card || !tenant) return NO_CARD;
    demand(actor, 'a2a_agent:call', tenant.name);
    return card.id;
  }

  /** Aborts when the client leaves, or loses its session or its role. */
  private whileAllowed(request: CardRequest, reply: FastifyReply, cardId: number): AbortSignal {
    const call = new AbortController();
    const recheck = async () => {
      const actor = await this.authentication.authenticate(request);
      if ((await this.ownCardId(actor, request)) !== cardId) throw refusal('agent-no-longer-yours');
    };
    const timer = setInterval(() => {
      recheck().catch((error: unknown) => error instanceof RegistryError && call.abort(error));
    }, RECHECK_MS);
    onClose(reply, () => {
      clearInterval(timer);
      call.abort();
    });
    return call.signal;
  }
}
