import { Database } from '@moim/database';
import { RELAY, Vault } from '@moim/registry';
import { Outbound, OutboundPolicy, Passes, SETTINGS } from '@moim/service';
import { type Claim, type Offer, Turns } from '@moim/tasks';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { WorkerSettings } from '../settings';
import { TurnTrace } from '../telemetry/turn-trace';
import { RelayedTurn, type RelayServices } from './relayed-turn';

/** It is accepted only by the queue of an external agent. */
export const relayOffer = (workflowId: number): Offer => ({
  workflowId,
  serving: RELAY,
  superseded: [],
  sandboxes: [{ name: 'relay', deploymentId: RELAY, bootId: 'relay' }],
});

/** Stands in for a sandbox where an agent runs elsewhere. */
@Injectable()
export class Relay implements OnApplicationShutdown {
  private readonly services: RelayServices;

  constructor(
    @Inject(SETTINGS) settings: WorkerSettings,
    database: Database,
    vault: Vault,
    turns: Turns,
    passes: Passes,
  ) {
    const outbound = new Outbound(new OutboundPolicy(settings.MOIM_OUTBOUND_ALLOW));
    this.services = { settings, database, vault, turns, passes, outbound, held: new Map() };
  }

  run(claim: Claim, onDone: () => void): RelayedTurn {
    return new RelayedTurn(claim, new TurnTrace(claim, this.services.turns), this.services, onDone);
  }

  onApplicationShutdown(): Promise<void> {
    return this.services.outbound.close();
  }
}
