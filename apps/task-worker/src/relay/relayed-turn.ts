import { setTimeout as sleep } from 'node:timers/promises';
import type { Blobs } from '@moim/blobs';
import { type Database, isDatabaseOutage } from '@moim/database';
import {
  credentialHeadersOf,
  type ExternalAgent,
  RegistryError,
  reportCall,
  type TokenSigner,
  type Vault,
} from '@moim/registry';
import { formatDuration, formatSize, log, logRetried, type Outbound, type Passes } from '@moim/service';
import {
  canceled,
  failed,
  type InRelay,
  isTakenOver,
  RENEWALS_PER_LEASE,
  type RunningClaim,
  type StatusEvent,
  type TaskEvent,
  type Turns,
  writeRemoteTask,
} from '@moim/tasks';
import type { WorkerSettings } from '../settings';
import { RemoteCallTrace } from './remote-call-trace';
import { TurnTrace } from '../telemetry/turn-trace';
import type { HeldTurn, TurnExit } from '../turns/backend';
import { final } from '../turns/ending';
import { TurnWriter } from '../turns/turn-writer';
import { type RemoteCallPlan, planRemoteCall } from './remote-call-plan';
import { passOf } from '../turns/turn-pass';
import { RemoteAgent, RemoteError } from './remote-agent';
import { RemoteTurn } from './remote-turn';

export interface RelayServices {
  settings: WorkerSettings;
  database: Database;
  vault: Vault;
  turns: Turns;
  passes: Passes;
  signer: TokenSigner;
  blobs: Blobs;
  outbound: Outbound;
  /** By workflow: how many bytes of the agent's answers this worker holds. */
  held: Map<number, number>;
}

/** All turns of one agent together may hold this many times what one may. */
const SHARED_OUTPUTS = 4;
/** As for a sandbox's output. */
const BYTES_PER_EVENT = 256;

export const tooLarge = (limit: number): RemoteError =>
  new RemoteError(`its answer is larger than the limit of ${formatSize(limit)}`, 'excessive');

/** A claimed turn of an external agent, from the claim until it leaves the `running` phase or the claim is lost. */
export class RelayedTurn implements HeldTurn {
  private readonly trace: TurnTrace;
  private readonly writer: TurnWriter;
  private readonly done = new AbortController();
  private remoteTurn: RemoteTurn | undefined;
  private timer: NodeJS.Timeout | undefined;
  private bytes = 0;
  private written = 0;

  constructor(
    readonly claim: RunningClaim<InRelay>,
    private readonly services: RelayServices,
    private readonly onExit: (exit: TurnExit) => void,
  ) {
    this.trace = new TurnTrace(claim, services.turns);
    this.writer = new TurnWriter(services.turns, claim, this.trace, {
      retries: () => 0,
      isOpenRemotely: () => this.remoteTurn?.mayBeOpen ?? (claim.turn > 1 || isTakenOver(claim)),
      onExit: (exit) => this.finish(exit),
    });
    this.run().catch((error: unknown) => this.fail(error));
  }

  cancel(): void {
    this.claim.cancelRequested = true;
    this.remoteTurn?.cancel();
  }

  drop(): Promise<void> {
    return this.writer.stop();
  }

  private async run(): Promise<void> {
    const { claim, services } = this;
    const plan = await this.withRetries(() => planRemoteCall(services, claim));
    if (!plan || this.writer.hasEnding) return this.drop();
    this.trace.read(plan.input);
    if (claim.cancelRequested && plan.send) return this.write([], canceled(false));

    const remoteTurn = (this.remoteTurn = this.begin(plan));
    if (claim.cancelRequested) remoteTurn.cancel();
    const { timeoutMs } = plan.agent.settings;
    this.timer = setTimeout(
      () => this.timeOut(plan.agent, remoteTurn),
      // A turn that was taken over may have finished meanwhile, and gets the time to find that out.
      Math.max(
        timeoutMs - (claim.renewals * services.settings.MOIM_LEASE) / RENEWALS_PER_LEASE,
        Math.min(timeoutMs, 5000),
      ),
    );

    try {
      await remoteTurn.run();
    } catch (error) {
      if (error instanceof RemoteError && error.isUnhealthy && !this.done.signal.aborted)
        await this.report(plan.agent, error.message);
      throw error;
    }
    await this.report(plan.agent, null);
  }

  private timeOut(agent: ExternalAgent, remoteTurn: RemoteTurn): void {
    if (this.writer.hasEnding) return;
    const { lastError } = remoteTurn;
    const past = `ran past its timeout of ${formatDuration(agent.settings.timeoutMs)}`;
    const after = (cause?: string) => (cause ? `, after this: ${cause}` : '');
    this.write([], failed('timeout', `The turn ${past}${after(lastError?.forCaller)}.`, true));
    void this.report(agent, `it ${past}${after(lastError?.message)}`);
  }

  private report(agent: ExternalAgent, problem: string | null): Promise<void> {
    return reportCall(this.services.database.queries, agent, problem).catch(
      logRetried("reporting an agent's health"),
    );
  }

  private begin(plan: RemoteCallPlan): RemoteTurn {
    const { claim } = this;
    const { settings, database, outbound, passes } = this.services;
    const { agent, credential, input } = plan;
    const remoteAgent = new RemoteAgent(outbound, {
      endpoint: agent.endpoint,
      credential,
      credentials: credentialHeadersOf(agent.settings, credential),
      tokens: plan.tokens,
      extensions: input.request.extensions,
      maxDepth: settings.MOIM_MAX_JSON_DEPTH,
      countBytes: (bytes) => this.countBytes(bytes),
    });
    return new RemoteTurn(remoteAgent, plan, {
      calls: new RemoteCallTrace(this.trace, agent.endpoint, plan.remote),
      pass: passes.issueForTurn({ ...passOf(claim, input), isExternal: true }, agent.settings.timeoutMs),
      signal: this.done.signal,
      save: async (remote) => {
        if (!(await this.withRetries(() => writeRemoteTask(database, claim, remote)))) await this.drop();
        this.done.signal.throwIfAborted();
      },
      onProblem: (problem) => this.report(agent, problem),
      onTranslation: ({ events, status }) => {
        for (const event of events)
          this.written += Buffer.byteLength(JSON.stringify(event)) + BYTES_PER_EVENT;
        if (this.written > settings.MOIM_MAX_OUTPUT_SIZE) throw tooLarge(settings.MOIM_MAX_OUTPUT_SIZE);
        this.write(events, status);
      },
    });
  }

  private async withRetries<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isDatabaseOutage(error)) throw error;
        await sleep(250, undefined, { signal: this.done.signal });
      }
    }
  }

  private countBytes(bytes: number): void {
    const { held, settings } = this.services;
    const { workflowId } = this.claim;
    if (this.done.signal.aborted && bytes < 0) bytes = -this.bytes;
    const shared = (held.get(workflowId) ?? 0) + bytes;
    held.set(workflowId, shared);
    this.bytes += bytes;
    if (bytes <= 0) return;
    const limit = settings.MOIM_MAX_OUTPUT_SIZE;
    if (this.bytes > limit) throw tooLarge(limit);
    if (shared > SHARED_OUTPUTS * limit)
      throw new RemoteError(
        `its open answers together pass the limit of ${formatSize(SHARED_OUTPUTS * limit)}`,
        'excessive',
      );
  }

  private write(events: TaskEvent[], status?: StatusEvent): void {
    if (this.writer.hasEnding || (events.length === 0 && !status)) return;
    this.writer.add({ events, ending: status && final(status), outputs: 1, bytes: 0 });
  }

  private fail(error: unknown): void {
    if (this.writer.hasEnding) return;
    const isKnown = error instanceof RemoteError || error instanceof RegistryError;
    if (!isKnown) log.error({ error, ...this.trace.span.ids }, 'relaying a turn failed');
    const cause = isKnown ? error.message.replace(/\.$/, '') : "the cause is in the platform's log";
    const why = error instanceof RemoteError ? error.forCaller : cause;
    const started = this.remoteTurn?.mayHaveHadEffects ?? this.claim.renewals > 0;
    this.write([], failed('remote-failed', `The call to the external agent failed: ${why}.`, started));
  }

  private finish(exit: TurnExit): void {
    clearTimeout(this.timer);
    this.done.abort();
    this.countBytes(-this.bytes);
    this.onExit(exit);
  }
}
