import {
  type AgentProfile,
  JsonPastLimit,
  parseJson,
  ProtocolError,
  readRemoteCard,
  RemoteFault,
} from '@moim/protocol';
import {
  credentialHeadersOf,
  type ExternalSettings,
  refusal,
  RegistryError,
  type Workflow,
} from '@moim/registry';
import { describeFailure, formatDuration, formatSize, Outbound, SETTINGS } from '@moim/service';
import { contextOf, measure, now, Span } from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { AUTH } from '../activation/agent-profile';
import type { AdminSettings } from '../settings';

export type RemoteCard = ReturnType<typeof readRemoteCard>;

const MOST_BYTES = 256 * 1024;

export const unusableCard = (why: string) => refusal('unusable-card', { why });

/** The gateway streams and pushes for every agent, and takes its own keys, whatever the agent's card says of these. */
export const profileOf = (
  { tenant, name }: Workflow,
  { about: { extensions, ...about } }: RemoteCard,
): AgentProfile => ({
  ...about,
  organization: tenant,
  workflow: name,
  capabilities: { streaming: true, pushNotifications: true, extensions },
  extendedSkills: [],
  auth: AUTH,
});

/** Fetches an external agent's card, through the outbound guard and within bounds of size and time. */
@Injectable()
export class CardReader implements OnApplicationShutdown {
  private readonly outbound: Outbound;

  constructor(@Inject(SETTINGS) private readonly settings: AdminSettings) {
    this.outbound = new Outbound(settings);
  }

  /** It throws a `RegistryError` with the cause. */
  async read(workflow: string, agent: ExternalSettings, credential: string | undefined): Promise<RemoteCard> {
    const facts = { method: 'GetAgentCard', binding: 'HTTP+JSON', dialect: '1.0', workflow, peer: workflow };
    const span = new Span('call', facts, { name: facts.method });
    try {
      const card = this.check(this.parse(await this.fetch(agent, credential, span), agent.cardUrl), agent);
      span.set({ protocolVersion: card.endpoint.version, dialect: card.endpoint.version });
      return card;
    } catch (error) {
      span.set({ errorType: 'REMOTE_FAILED' });
      throw error;
    } finally {
      measure('calls', span.facts, now() - span.startedAt);
      span.end();
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }

  private check(card: RemoteCard, agent: ExternalSettings): RemoteCard {
    const { origin, protocol } = new URL(card.endpoint.url);
    if (this.outbound.policy.forbidsOnSight(origin))
      throw unusableCard(`names ${origin}, which is not public, and which MOIM_OUTBOUND_ALLOW does not list`);
    if (protocol === 'http:' && agent.cardUrl.startsWith('https:'))
      throw unusableCard(`came over HTTPS, but names ${origin}, where nothing would be encrypted`);
    return card;
  }

  private async fetch(agent: ExternalSettings, credential: string | undefined, span: Span): Promise<Buffer> {
    const timeoutMs = this.settings.MOIM_EXTERNAL_CARD_TIMEOUT;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const { statusCode, body } = await this.outbound.request(agent.cardUrl, {
        method: 'GET',
        headers: {
          accept: 'application/json',
          'a2a-version': '1.0',
          'user-agent': 'Moim',
          ...contextOf(span),
        },
        credentials: credentialHeadersOf(agent, credential),
        signal,
      });
      span.set({ httpStatus: statusCode });
      if (statusCode !== 200) {
        body.dump().catch(() => undefined);
        const hint = agent.cardUrl.endsWith('.json')
          ? ''
          : ". A card's URL usually ends in /.well-known/agent-card.json";
        throw unusableCard(`could not be read: its URL answered with HTTP status ${statusCode}${hint}`);
      }
      const chunks: Buffer[] = [];
      let bytes = 0;
      for await (const chunk of body as AsyncIterable<Buffer>) {
        if ((bytes += chunk.length) > MOST_BYTES)
          throw unusableCard(`is larger than the limit of ${formatSize(MOST_BYTES)}`);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } catch (error) {
      if (error instanceof RegistryError) throw error;
      throw unusableCard(
        signal.aborted
          ? `did not arrive within ${formatDuration(timeoutMs)}`
          : `could not be read: ${describeFailure(error)}`,
      );
    }
  }

  private parse(bytes: Buffer, cardUrl: string): RemoteCard {
    const depth = this.settings.MOIM_MAX_JSON_DEPTH;
    try {
      return readRemoteCard(parseJson(bytes, depth), cardUrl);
    } catch (error) {
      if (error instanceof RemoteFault) throw unusableCard(error.message);
      if (!(error instanceof ProtocolError)) throw error;
      throw unusableCard(error instanceof JsonPastLimit ? error.problem : 'is not JSON in UTF-8');
    }
  }
}
