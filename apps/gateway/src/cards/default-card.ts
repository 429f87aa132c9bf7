import { ProtocolError } from '@moim/protocol';
import type { Card } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import type { Span } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';

/** The card that is served at the gateway's root. */
@Injectable()
export class DefaultCard {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly registry: Registry,
  ) {}

  async find(span?: Span): Promise<Card> {
    const { registry, settings } = this;
    const agent = settings.MOIM_DEFAULT_AGENT;
    const card =
      agent && (await (/^\d+$/.test(agent) ? registry.card(agent, span) : registry.namedCard(agent, span)));
    if (card) return card;
    throw new ProtocolError('agent-not-found', 'There is no default agent. /a2a/agents lists all.');
  }
}
