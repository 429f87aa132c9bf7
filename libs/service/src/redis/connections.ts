import { Cluster, type Redis } from 'ioredis';
import { log } from '../log';
import {
  type ClientOptions,
  Clients,
  FAIL_FAST,
  RECONNECT_MS,
  type RedisClient,
  type ServerOptions,
  SILENCE_MS,
} from './clients';
import { logRedisFailure } from './failures';
import { askLayout, type Layout } from './layout';
import { type Endpoint, parseRedisUrl } from '../redis-url';

const WHAT = 'the Redis connection';

/** A service's connections to Redis. A service starts without Redis too, so they are made once it has first answered. */
export class RedisConnections {
  /** For short commands. It is missing until Redis has first answered. */
  shared: RedisClient | undefined;
  private readonly clients: Clients;
  private readonly opened = new Set<RedisClient>();
  private readonly waiting: (() => void)[] = [];
  private layout: Layout | undefined;
  private isClosed = false;

  constructor(url: string) {
    this.clients = new Clients(parseRedisUrl(url));
    const { socket, sentinel } = this.clients.url;
    if (socket ?? sentinel) this.begin('single');
    else this.findLayout();
  }

  /** Whether the keys that one command names must have the same hash tag. */
  get isSharded(): boolean {
    return this.layout !== 'single';
  }

  /** From then on, `shared` is there and clients can be made. It is never called after `close`. */
  whenKnown(use: () => void): void {
    if (this.layout === undefined) this.waiting.push(use);
    else if (!this.isClosed) use();
  }

  /** Another client for commands on keys. */
  connect(what: string, options: ClientOptions): RedisClient {
    const { clients, layout } = this;
    return this.track(
      layout === 'cluster' ? clients.toCluster(what, options) : clients.toServer(what, options),
    );
  }

  /**
   * A client that publishes or subscribes. A cluster passes each message to all its nodes, so any node will do.
   * Staying with one keeps a publisher's messages in order.
   */
  connectForMessages(what: string, options: ServerOptions): Redis {
    const client = this.track(this.clients.toServer(what, options, () => this.listNodes()));
    // A subscriber sends nothing by itself, and so would never notice a server that has gone silent.
    return client.on('ready', () => {
      const timer = setInterval(() => void client.ping().catch(logRedisFailure(what)), SILENCE_MS).unref();
      client.once('close', () => clearInterval(timer));
    });
  }

  async ping(): Promise<void> {
    if (!this.shared) throw new Error('Redis has not answered yet.');
    // A cluster that is down still answers PING.
    await (this.layout === 'cluster' ? this.shared.exists('{moim}') : this.shared.ping());
  }

  close(): void {
    this.isClosed = true;
    for (const client of this.opened) client.disconnect();
  }

  private track<Client extends RedisClient>(client: Client): Client {
    this.opened.add(client);
    client.once('end', () => this.opened.delete(client));
    return client;
  }

  private listNodes(): Endpoint[] {
    const nodes = this.shared instanceof Cluster ? this.shared.nodes() : [];
    return nodes.flatMap(({ options: { host, port } }) => (host && port ? { host, port } : []));
  }

  private findLayout(): void {
    const server = this.track(this.clients.toServer(WHAT, FAIL_FAST));
    const ask = () =>
      void askLayout(server).then(
        (layout) => {
          server.disconnect();
          this.begin(layout);
        },
        (error: unknown) => {
          if (this.isClosed) return;
          logRedisFailure(WHAT)(error);
          // It connects again, perhaps to another of the URL's hosts, and is then asked again.
          setTimeout(() => server.status === 'ready' && server.disconnect(true), RECONNECT_MS).unref();
        },
      );
    server.on('ready', ask);
  }

  private begin(layout: Layout): void {
    if (this.isClosed) return;
    if (layout !== 'single') log.info({ layout }, 'Redis has several shards');
    this.layout = layout;
    this.shared = this.connect(WHAT, FAIL_FAST);
    for (const use of this.waiting.splice(0)) use();
  }
}
