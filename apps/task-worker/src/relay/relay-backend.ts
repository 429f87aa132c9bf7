import { Blobs } from '@moim/blobs';
import { Database } from '@moim/database';
import type { RemoteOutcome } from '@moim/protocol';
import {
  CREDENTIAL,
  credentialHeadersOf,
  findExternalAgent,
  readSecrets,
  RegistryError,
  TokenSigner,
  Vault,
} from '@moim/registry';
import { Outbound, Passes, SETTINGS } from '@moim/service';
import {
  type InRelay,
  type Offer,
  readCallersOf,
  readRelatedRemoteTasks,
  type RunningClaim,
  type StoppingClaim,
  Turns,
} from '@moim/tasks';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { WorkerSettings } from '../settings';
import { type CallOrigin } from '../telemetry/turn-trace';
import { type ClaimContext, type OnTurnExit, type StartedTurns, type TurnBackend } from '../turns/backend';
import { untilDone } from '../turns/retry';
import { tokenSourceFor } from './agent-tokens';
import { RemoteCallTrace } from './remote-call-trace';
import { RelayedTurn, type RelayServices, tooLarge } from './relayed-turn';
import { RemoteAgent } from './remote-agent';
import { stopRemoteTask } from './remote-stop';

/** How long an agent gets to confirm that a task has stopped, unless its timeout is shorter. */
const MOST_STOP_MS = 30_000;

/** Runs the turns of external agents: it sends each message to the agent, and follows the agent's task. */
@Injectable()
export class RelayBackend implements TurnBackend<InRelay>, OnApplicationShutdown {
  private readonly services: RelayServices;

  constructor(
    @Inject(SETTINGS) settings: WorkerSettings,
    database: Database,
    vault: Vault,
    turns: Turns,
    passes: Passes,
    blobs: Blobs,
    signer: TokenSigner,
  ) {
    const outbound = new Outbound(settings);
    this.services = { settings, database, vault, turns, passes, blobs, signer, outbound, held: new Map() };
  }

  /** The relay can always take a turn. */
  offer(): Offer {
    return { kind: 'relay' };
  }

  run(claims: RunningClaim<InRelay>[], _context: ClaimContext, onExit: OnTurnExit): StartedTurns {
    const turns = claims.map((claim) => new RelayedTurn(claim, this.services, (exit) => onExit(claim, exit)));
    return { turns, started: Promise.resolve() };
  }

  async stopWork(
    claim: StoppingClaim,
    dropped: AbortSignal,
    origin: CallOrigin,
  ): Promise<RemoteOutcome | undefined> {
    if (!claim.ending.isOpenRemotely) return undefined;
    const { outcome } = await untilDone(dropped, async () => ({
      outcome: await this.cancel(claim, dropped, origin),
    }));
    return outcome;
  }

  onApplicationShutdown(): Promise<void> {
    return this.services.outbound.close();
  }

  /** Cancels the claim's task at its agent. Undefined if it has stopped unfinished. */
  private async cancel(
    { workflowId, taskId, telemetry }: StoppingClaim,
    dropped: AbortSignal,
    origin: CallOrigin,
  ): Promise<RemoteOutcome | undefined> {
    const { database, vault, outbound, settings } = this.services;
    const remote = (await readRelatedRemoteTasks(database, taskId, []))?.own;
    if (!remote) return undefined;
    const agent = await findExternalAgent(database.queries, workflowId);
    if (!agent || remote.taskId === undefined || new URL(agent.endpoint.url).origin !== remote.server)
      return 'unconfirmed';

    const credential = (await readSecrets(database.queries, vault, workflowId))[CREDENTIAL];
    const chain = [...(await readCallersOf(database.queries, taskId)), telemetry.workflow];
    // An agent that asks for no token with a cancellation can still be stopped when it may have none.
    const tokens = await tokenSourceFor(this.services, agent, { taskId, chain }).catch((error: unknown) => {
      if (!(error instanceof RegistryError)) throw error;
      return undefined;
    });
    let bytes = 0;
    const remoteAgent = new RemoteAgent(outbound, {
      endpoint: agent.endpoint,
      credential,
      credentials: credentialHeadersOf(agent.settings, credential),
      tokens,
      extensions: undefined,
      maxDepth: settings.MOIM_MAX_JSON_DEPTH,
      countBytes: (more) => {
        bytes += more;
        if (more > 0 && bytes > settings.MOIM_MAX_OUTPUT_SIZE) throw tooLarge(settings.MOIM_MAX_OUTPUT_SIZE);
      },
    });
    const limit = AbortSignal.timeout(Math.min(agent.settings.timeoutMs, MOST_STOP_MS));
    const calls = new RemoteCallTrace(origin, agent.endpoint, remote);
    return stopRemoteTask(remoteAgent, remote.taskId, { calls, signal: AbortSignal.any([dropped, limit]) });
  }
}
