import { HighChurnMap } from '@moim/service';
import { Connection } from './connection';
import { OUT_OF_TIME, type SandboxInstance } from './driver';
import {
  type Command,
  type Finding,
  logLinesSchema,
  type ProbeCommand,
  type Report,
  type RunnerLogLine,
  type RunnerStatus,
} from './messages';

export interface TurnListener {
  onOutput(index: number, body: Buffer): void;
  onRefused(reason: 'stale' | 'forgotten'): void;
  onDisconnect(): void;
}

export interface SandboxOptions {
  credential: string;
  maxFrameBytes: number;
  /** It connected, disconnected, entered another phase or was found confined. */
  onChange(): void;
  /** Its steps' process has died or is stuck, and it starts another. */
  onRelaunch?(): void;
  onLogs(lines: RunnerLogLine[]): void;
  onOrphans(keys: string[]): void;
}

/** Past this much output that is read but not committed, the rest waits in the sandbox. */
const MOST_UNCOMMITTED = 64 * 1024 * 1024;
/** Past this much that it has not read, it is sent no new turn. */
const MOST_UNSENT = 32 * 1024 * 1024;
/** Each status may set off work, and an honest runner sends a few. */
const MOST_STATUSES_A_TICK = 50;
const TICKS_BEFORE_REDIAL = 15;
/** An idle sandbox is pinged one tick later for each such time that it has been idle, up to `MOST_RESTING_TICKS`. */
const IDLE_MS_A_RESTING_TICK = 5000;
const MOST_RESTING_TICKS = 9;

/** A sandbox as this worker sees it. It keeps a connection to it until it is closed. */
export class Sandbox {
  /** Undefined while there is no connection. */
  status: RunnerStatus | undefined;
  wasReady = false;
  /** The latest on this connection. While another is under way, `finding` is that of the one before. */
  probe: { phase: ProbeCommand['phase']; isUnderWay: boolean; finding?: Finding } | undefined;
  /** This worker has taken its way to the package index away. */
  isIndexClosed = false;
  /** The boot that has said that it holds no turn and will start none. */
  drainedBoot: string | undefined;
  /** The phases for which this connection has carried what the runner waited for. */
  provisioned = new Set<RunnerStatus['phase']>();
  /** When the latest ping that it answered was sent. Its status is at least that fresh. */
  confirmedAt = -Infinity;
  /** Counted in ticks and not in time, so that a worker that was paused does not blame the sandbox. */
  silentTicks = 0;
  private listeners = new HighChurnMap<number, TurnListener>();
  private readonly stops = new Map<string, (hasStopped: boolean) => void>();
  private connection: Connection | undefined;
  private redial: NodeJS.Timeout | undefined;
  private failedDials = 0;
  private statuses = 0;
  private orphans: string[] = [];
  private clockOffset = 0;
  private uncommitted = 0;
  private isToldToRetire = false;
  private restingTicks = 0;
  private closed = false;

  constructor(
    public instance: SandboxInstance,
    private readonly options: SandboxOptions,
  ) {
    this.dial();
  }

  get name(): string {
    return this.instance.name;
  }

  get isDead(): boolean {
    return this.instance.death !== undefined;
  }

  get isCongested(): boolean {
    return (this.connection?.unsentBytes ?? 0) > MOST_UNSENT;
  }

  get isRetired(): boolean {
    return this.isToldToRetire || this.status?.retired === true;
  }

  retire(): void {
    this.isToldToRetire = this.status !== undefined;
    this.send({ type: 'retire' });
  }

  startProbe(command: ProbeCommand): void {
    const { phase } = command;
    this.probe = {
      phase,
      isUnderWay: true,
      finding: this.probe?.phase === phase ? this.probe.finding : undefined,
    };
    this.send(command);
  }

  send(command: Command, body?: string): void {
    this.stopResting();
    this.connection?.send(command, body);
  }

  /** The next tick pings it, however long it has been idle. */
  stopResting(): void {
    this.restingTicks = 0;
  }

  listen(fence: number, listener: TurnListener): void {
    this.listeners.set(fence, listener);
  }

  unlisten(fence: number): void {
    this.listeners.delete(fence);
  }

  /**
   * Stops the work that a task's turns have left in the background. True once that has stopped, and false if the
   * connection is lost or `signal` aborts first.
   */
  stopWorkOf(taskId: string, signal: AbortSignal): Promise<boolean> {
    if (!this.status) return Promise.resolve(false);
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const giveUp = () => resolve(false);
    signal.addEventListener('abort', giveUp);
    this.stops.set(taskId, resolve);
    this.send({ type: 'stop', taskId });
    return promise.finally(() => {
      signal.removeEventListener('abort', giveUp);
      this.stops.delete(taskId);
    });
  }

  /** A time on `performance.now()` as the runner's clock shows it, or earlier. */
  toRunnerClock(time: number): number {
    return time + this.clockOffset;
  }

  addUncommitted(bytes: number): void {
    const wasReading = this.uncommitted <= MOST_UNCOMMITTED;
    this.uncommitted += bytes;
    if (wasReading !== this.uncommitted <= MOST_UNCOMMITTED) this.connection?.setReading(!wasReading);
  }

  /** Called once a second. */
  tick(): void {
    if (this.status) this.failedDials = 0;
    this.statuses = 0;
    if (this.orphans.length > 0) this.options.onOrphans(this.orphans.splice(0));
    if (this.uncommitted > MOST_UNCOMMITTED) return;
    if (this.restingTicks > 0) this.restingTicks--;
    else if (++this.silentTicks % TICKS_BEFORE_REDIAL === 0) this.connection?.close();
    else this.ping();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.redial);
    this.connection?.close();
  }

  /** For one that has been given up. The kubelet never shortens a grace period, so a draining pod would run on. */
  end(): void {
    if (this.instance.leaving)
      this.instance = { ...this.instance, death: this.instance.death ?? OUT_OF_TIME };
    this.send({ type: 'end' });
    // The frame is written at the end of this tick.
    setImmediate(() => this.close());
  }

  private ping(): void {
    this.send({ type: 'ping', sentAt: performance.now() });
  }

  private dial(): void {
    const { address } = this.instance;
    if (!address || this.isDead) return;
    this.connection = new Connection({
      address,
      credential: this.options.credential,
      maxFrameBytes: this.options.maxFrameBytes,
      onOpen: () => this.ping(),
      onReport: (report, body) => this.hear(report, body),
      onClose: () => this.hangUp(),
    });
  }

  private hangUp(): void {
    const wasConnected = this.status !== undefined;
    this.connection = this.status = this.probe = undefined;
    this.isToldToRetire = false;
    this.stopResting();
    for (const listener of this.listeners.values()) listener.onDisconnect();
    this.listeners = new HighChurnMap();
    for (const resolve of this.stops.values()) resolve(false);
    this.provisioned = new Set();
    if (!this.closed) this.redial = setTimeout(() => this.dial(), Math.min(500, 10 + 5 * this.failedDials++));
    if (wasConnected) this.options.onChange();
  }

  private hear(report: Report, body: Buffer): void {
    this.silentTicks = 0;
    switch (report.type) {
      case 'output':
        return this.listeners.get(report.fence)?.onOutput(report.index, body);
      case 'refused':
        return this.listeners.get(report.fence)?.onRefused(report.reason);
      case 'stopped':
        return this.stops.get(report.taskId)?.(true);
      case 'probed':
        return this.takeFinding(report.phase, report.finding);
      case 'logs':
        return this.options.onLogs(logLinesSchema.parse(JSON.parse(body.toString())));
      case 'status':
        return this.update(report);
    }
  }

  private takeFinding(phase: string, finding: Finding): void {
    if (!this.probe?.isUnderWay || this.probe.phase !== phase) return;
    this.probe = { ...this.probe, isUnderWay: false, finding };
    if (finding === 'confined') this.options.onChange();
  }

  private update(status: RunnerStatus): void {
    if (++this.statuses > MOST_STATUSES_A_TICK) throw new RangeError('The runner reports too often.');
    const changed = status.phase !== this.status?.phase;
    if (status.phase === 'launching' && this.status?.phase === 'ready') this.options.onRelaunch?.();
    this.status = status;
    this.wasReady ||= status.phase === 'ready';
    if (status.phase === 'draining' && status.turns === 0) this.drainedBoot = status.bootId;
    this.clockOffset = status.clock - performance.now();
    this.confirmedAt = status.pingSentAt ?? this.confirmedAt;
    this.orphans = status.orphans ?? this.orphans;
    const isIdle = status.phase === 'ready' && this.listeners.size === 0 && this.stops.size === 0;
    this.restingTicks = isIdle
      ? Math.min(MOST_RESTING_TICKS, Math.floor(status.idleMs / IDLE_MS_A_RESTING_TICK))
      : 0;
    if (changed) this.options.onChange();
  }
}
