import { Socket } from 'node:net';
import type pg from 'pg';
import type { Server } from '../connections/server';
import type { ServerActivity } from './server-probe';

/** One connection, as seen from tick to tick. It reads the socket's counters, so a query costs nothing more. */
export class WatchedClient {
  /** Undefined until it is set up. Before that, what it hears may come from a pooler alone. */
  server: Server | undefined;
  /** For how many ticks in a row it has waited and heard nothing. */
  silentTicks = 0;
  /** How many probes in a row have found that the server is not working on what it waits for. */
  private misses = 0;
  private bytesAtTick = 0;

  constructor(private readonly client: pg.Client) {}

  get isClosed(): boolean {
    return this.client.connection.stream.destroyed;
  }

  /** The driver has this property, though its types do not say so. */
  get isWaiting(): boolean {
    return Reflect.get(this.client, 'readyForQuery') !== true;
  }

  get isIdle(): boolean {
    return !this.isWaiting && this.client.getTransactionStatus() === 'I';
  }

  private get bytesRead(): number {
    const { stream } = this.client.connection;
    return stream instanceof Socket ? stream.bytesRead : 0;
  }

  /** True if PostgreSQL has sent it something since the last tick. */
  tick(): boolean {
    const hasRead = this.bytesRead !== this.bytesAtTick;
    this.bytesAtTick = this.bytesRead;
    if (this.isWaiting && !hasRead) this.silentTicks++;
    else this.silentTicks = this.misses = 0;
    return hasRead && this.server !== undefined;
  }

  /** True if its answer will never come. One probe is not enough, because the answer may be on its way. */
  isLostBy({ working, worksForService }: ServerActivity): boolean {
    const { client, server } = this;
    if (!server || this.bytesRead !== this.bytesAtTick) return false;
    const isSending = client.connection.stream.writableLength > 0;
    const isWorkedOn = server.isPooled
      ? worksForService
      : working.includes(Number(Reflect.get(client, 'processID')));
    this.misses = isSending || isWorkedOn ? 0 : this.misses + 1;
    return this.misses >= 2;
  }

  /** Whatever waits on it fails with this error. */
  destroy(error: Error): void {
    this.client.connection.stream.destroy(error);
  }
}
