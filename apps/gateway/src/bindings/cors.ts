import type { Card, Toolbox } from '@moim/registry';
import { headerOf } from '@moim/service';
import { count } from '@moim/telemetry';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { foreignOrigin, listsOrigin, Origins } from '../access/origins';
import { DefaultCard } from '../cards/default-card';
import { Registry } from '../registry/registry';
import { shareAnswer, shareIfRefused } from './cors-headers';
import { refusePlainly } from './http-exchange';

/** A preflight matches no route, so the path itself must tell which workflow is meant. */
const AGENT = /^\/(?:api\/admin\/)?a2a\/(?:agents\/)?(\d+)(?:\/|$)/;
const DEFAULT_AGENT = /^\/\.well-known\/agent(?:-card)?\.json$/;
const MCP = /^(?:\/\.well-known\/oauth-protected-resource(?:\/.+)?)?\/mcp\/(\d+)\/?$/;
const FILE = /^\/files\/[\da-f-]+\/?$/i;
const KEYS = /^\/\.well-known\/jwks\.json$/;

const PREFLIGHT_SECONDS = 600;

/** What a page may read. Undefined if the route is not for pages. */
type Verdict = { mayRead: 'everything' | 'refusals' | 'nothing'; workflow?: string } | undefined;

const pathOf = ({ url }: FastifyRequest) => url.replace(/\?.*/s, '').replace(/\/{2,}/g, '/');

/**
 * CORS for the origins that a workflow lists. It only decides what a browser shows to a page. A call from another origin
 * is still served if it has credentials, because a backend's proxy may pass its browser's `Origin` on.
 */
@Injectable()
export class Cors implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly registry: Registry,
    private readonly defaultCard: DefaultCard,
    private readonly origins: Origins,
  ) {}

  onModuleInit(): void {
    const server = this.host.httpAdapter.getInstance<FastifyInstance>();
    // Not async, so that a request without an origin makes no promise.
    server.addHook('onRequest', (request, reply, done) => {
      const { origin } = request.headers;
      if (!origin) return done();
      void this.judge(pathOf(request), origin).then((verdict) => {
        const isPreflight =
          request.method === 'OPTIONS' && headerOf(request, 'access-control-request-method');
        if (verdict && isPreflight) return this.answerPreflight(reply, origin, verdict);
        if (verdict?.mayRead === 'everything') shareAnswer(reply, origin);
        if (verdict?.mayRead === 'refusals') shareIfRefused(reply, origin);
        done();
      });
    });
  }

  /** For a route that learns its workflow only from the credentials. */
  async shareAnswerOf(workflowId: number, reply: FastifyReply): Promise<void> {
    const origin = headerOf(reply.request, 'origin');
    if (origin === undefined) return;
    const workflow = await this.registry.workflow(workflowId);
    if (workflow && listsOrigin(workflow, origin)) shareAnswer(reply, origin);
  }

  /** It never rejects. */
  private async judge(path: string, origin: string): Promise<Verdict> {
    const lookUp = this.workflowAt(path);
    if (!lookUp && !FILE.test(path) && !KEYS.test(path)) return undefined;
    // If the look-up fails, the route repeats it and refuses the call with the cause.
    const found = await lookUp?.catch(() => undefined);
    if (found)
      return { mayRead: listsOrigin(found, origin) ? 'everything' : 'nothing', workflow: found.workflow };
    if (!(await this.origins.isListedAnywhere(origin))) return { mayRead: 'nothing' };
    return { mayRead: KEYS.test(path) ? 'everything' : 'refusals' };
  }

  private workflowAt(path: string): Promise<Card | Toolbox> | undefined {
    const [cardId, workflowId] = [AGENT.exec(path)?.[1], MCP.exec(path)?.[1]];
    if (cardId !== undefined) return this.registry.card(cardId);
    if (workflowId !== undefined) return this.registry.toolbox(workflowId);
    return DEFAULT_AGENT.test(path) ? this.defaultCard.find() : undefined;
  }

  private answerPreflight(
    reply: FastifyReply,
    origin: string,
    { mayRead, workflow }: NonNullable<Verdict>,
  ): void {
    void reply.header('vary', 'Origin, Access-Control-Request-Headers');
    if (mayRead === 'nothing') {
      count('refusals', { workflow, policyReason: 'origin' });
      return refusePlainly(reply, foreignOrigin());
    }
    void reply
      .code(204)
      .headers({
        'access-control-allow-origin': origin,
        'access-control-allow-methods': 'GET, HEAD, POST, DELETE',
        // Any header: MCP names some after a tool's arguments, and a wildcard would not cover Authorization.
        'access-control-allow-headers': headerOf(reply.request, 'access-control-request-headers') ?? '',
        'access-control-max-age': PREFLIGHT_SECONDS,
      })
      .send();
  }
}
