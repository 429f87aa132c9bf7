import { Database } from '@moim/database';
import type { RemoteOutcome } from '@moim/protocol';
import {
  CREDENTIAL,
  credentialHeadersOf,
  findExternalAgent,
  readSecrets,
  RELAY,
  Vault,
} from '@moim/registry';
import { Outbound, OutboundPolicy, Passes, SETTINGS } from '@moim/service';
import { type Claim, type Offer, readRemoteTies, Turns } from '@moim/tasks';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { WorkerSettings } from '../settings';
import { type CallOrigin, RemoteCalls } from '../telemetry/remote-calls';
import { TurnTrace } from '../telemetry/turn-trace';
import type { OnTurnDone } from '../turns/held-turn';
import { RelayedTurn, type RelayServices, tooLarge } from './relayed-turn';
import { RemoteAgent } from './remote-agent';
import { stopRemoteTask } from './remote-stop';

/** How long an agent gets to confirm that a task has stopped, unless its timeout is shorter. */
const MOST_STOP_MS = 30_000;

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

  run(claim: Claim, onDone: OnTurnDone): RelayedTurn {
    return new RelayedTurn(claim, new TurnTrace(claim, this.services.turns), this.services, onDone);
  }

  /** Cancels the claim's task at its agent. Undefined if it has stopped unfinished. */
  async stop(
    { workflowId, taskId }: Claim,
    origin: CallOrigin,
    dropped: AbortSignal,
  ): Promise<RemoteOutcome | undefined> {
    const { database, vault, outbound, settings } = this.services;
    const remote = (await readRemoteTies(database, taskId, []))?.own;
    if (!remote) return undefined;
    const agent = await findExternalAgent(database.queries, workflowId);
    if (!agent || remote.taskId === undefined || new URL(agent.endpoint.url).origin !== remote.server)
      return 'unconfirmed';

    const credential = (await readSecrets(database.queries, vault, workflowId))[CREDENTIAL];
    let bytes = 0;
    const remoteAgent = new RemoteAgent(outbound, {
      endpoint: agent.endpoint,
      credential,
      credentials: credentialHeadersOf(agent.settings, credential),
      extensions: undefined,
      maxDepth: settings.MOIM_MAX_JSON_DEPTH,
      spend: (more) => {
        bytes += more;
        if (more > 0 && bytes > settings.MOIM_MAX_OUTPUT_SIZE) throw tooLarge(settings.MOIM_MAX_OUTPUT_SIZE);
      },
    });
    const limit = AbortSignal.timeout(Math.min(agent.settings.timeoutMs, MOST_STOP_MS));
    const calls = new RemoteCalls(origin, agent.endpoint, remote);
    return stopRemoteTask(remoteAgent, remote.taskId, { calls, signal: AbortSignal.any([dropped, limit]) });
  }

  onApplicationShutdown(): Promise<void> {
    return this.services.outbound.close();
  }
}
