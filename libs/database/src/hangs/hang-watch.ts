import type pg from 'pg';
import { ConnectionError } from '../connections/errors';
import type { ClientWatch } from '../connections/route';
import type { Server } from '../connections/server';
import { type ServerActivity, ServerProbe } from './server-probe';
import { WatchedClient } from './watched-client';

/** Waits are counted in ticks and not by the clock, so a process that was paused does not blame PostgreSQL. */
const TICK_MS = 500;
const TICKS_BEFORE_PROBE = 2;
const MOST_TICKS = 10;

/**
 * Tells a PostgreSQL that hangs from a statement that takes long, which no timeout can. While a connection waits, it asks
 * the server on another one what it is doing.
 *
 * - The server hangs if no connection hears from it for 5 s, or if a commit waits that long for the disk or a standby.
 * - A connection is lost if the server answers, but is not working on what that connection waits for.
 */
export class HangWatch implements ClientWatch {
  /** Set while the server hangs. No connection is made meanwhile, except the probe's. */
  refusal: ConnectionError | undefined;
  private readonly clients = new Map<pg.ClientBase, WatchedClient>();
  private readonly probe: ServerProbe;
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private isProbing = false;
  private silentTicks = 0;
  /** By its mark: in how many probes in a row a statement has been waiting for the disk or a standby. */
  private flushing = new Map<string, number>();

  /** Without `failsOnHang`, statements wait for a server that hangs, and only lost connections are ended. */
  constructor(
    url: string,
    serviceName: string,
    private readonly failsOnHang: boolean,
  ) {
    this.probe = new ServerProbe(url, serviceName);
  }

  onDial(client: pg.Client): void {
    this.clients.set(client, new WatchedClient(client));
  }

  onSetUp(client: pg.ClientBase, server: Server): void {
    const watched = this.clients.get(client);
    if (watched) watched.server = server;
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.probe.close();
  }

  private tick(): void {
    let hasHeard = false;
    for (const [client, watched] of this.clients) {
      if (watched.isClosed) this.clients.delete(client);
      else if (watched.tick()) hasHeard = true;
    }
    const waiting = [...this.clients.values()].filter(({ isWaiting }) => isWaiting);
    this.silentTicks = !hasHeard && (waiting.length > 0 || this.isProbing) ? this.silentTicks + 1 : 0;
    if (this.silentTicks >= MOST_TICKS && waiting.length > 0)
      this.refuse('PostgreSQL has not answered for 5 s');

    const longest = Math.max(this.silentTicks, ...waiting.map(({ silentTicks }) => silentTicks));
    if (!this.refusal && longest < TICKS_BEFORE_PROBE) this.flushing.clear();
    else if (!this.isProbing) void this.askServer();
  }

  private async askServer(): Promise<void> {
    const isSuspect = ({ silentTicks }: WatchedClient) => silentTicks >= MOST_TICKS - 1;
    const suspects = [...this.clients.values()].filter(isSuspect);
    this.isProbing = true;
    const activity = await this.probe.ask();
    this.isProbing = false;
    if (!activity) return;
    this.silentTicks = 0;
    this.judgeCommits(activity);
    const lost = suspects.filter((each) => isSuspect(each) && each.isLostBy(activity));
    if (lost.length === 0) return;
    // Whatever has cut these off has probably cut off the idle ones too.
    const idle = [...this.clients.values()].filter(({ isIdle }) => isIdle);
    const error = new ConnectionError('a connection to PostgreSQL has gone silent', false);
    for (const each of [...lost, ...idle]) each.destroy(error);
  }

  private judgeCommits({ flushing }: ServerActivity): void {
    this.flushing = new Map(flushing.map((mark) => [mark, (this.flushing.get(mark) ?? 0) + 1]));
    if (Math.max(...this.flushing.values()) > MOST_TICKS - TICKS_BEFORE_PROBE)
      this.refuse("a commit has waited 5 s for PostgreSQL's disk or for a synchronous standby");
    else this.refusal = undefined;
  }

  private refuse(cause: string): void {
    if (!this.failsOnHang) return;
    const refusal = (this.refusal = new ConnectionError(cause, false));
    for (const each of this.clients.values()) each.destroy(refusal);
  }
}
