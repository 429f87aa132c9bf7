import type { ConnectionOptions } from 'node:tls';
import { parseExactJson } from '@moim/protocol/numbers';
import pg from 'pg';
import { requireChannelBinding } from './channel-binding';
import { Connection } from './connection';
import { LocalSettings } from './pooled';
import { examine, type Server } from './server';
import type { DatabaseUrl } from './url';

export type ConnectionCheck = (query: (text: string) => Promise<Record<string, unknown>[]>) => Promise<void>;

/** Hears of each connection, and may forbid new ones. */
export interface ClientWatch {
  readonly refusal: Error | undefined;
  onDial(client: pg.Client): void;
  onSetUp(client: pg.ClientBase, server: Server): void;
}

export interface PoolOptions {
  size: number;
  /** What `pg_stat_activity` shows until the settings say otherwise. A pooler leaves it on idle sessions. */
  name: string;
  /** What every query runs with. */
  settings: (server: Server) => Record<string, string>;
  /** Runs on each new connection, which is dropped if it throws. */
  check?: ConnectionCheck;
  watch?: ClientWatch;
  mustWrite?: boolean;
  queryTimeoutMs?: number;
  maxLifetimeSeconds?: number;
  onIdleError: (error: Error) => void;
}

const CONNECT_MS = 5000;
/** For a free connection, while all are in use. */
const QUEUE_MS = 10_000;

/** PostgreSQL keeps every digit of a number in JSON, and the driver's own parser would round it. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.JSON, pg.types.builtins.JSONB])
  types.setTypeParser(type, parseExactJson);

/** The connections to one address, all with TLS or all without. */
export class Route {
  /** For new connections. */
  tls: ConnectionOptions | undefined;
  private readonly pool: pg.Pool;
  private readonly connections = new WeakMap<pg.ClientBase, { major: number; local?: LocalSettings }>();

  constructor(
    private readonly url: DatabaseUrl,
    private readonly place: { host: string; port: number },
    private readonly options: PoolOptions,
  ) {
    const configOf = () => this.clientConfig();
    class Client extends pg.Client {
      constructor() {
        const config = configOf();
        super(config);
        if (url.channel_binding === 'require') requireChannelBinding(this, config.ssl !== false);
        // A client that is checked out reports a lost connection to its query too, and must not crash the process.
        this.on('error', () => undefined);
      }

      override connect(): never;
      override connect(callback: (error: Error) => void): void;
      override connect(callback?: (error: Error) => void): void {
        if (!callback) throw new Error('The pool connects with a callback.');
        // Here the refusal also reaches the callers that were queued for a connection.
        if (options.watch?.refusal) return process.nextTick(callback, options.watch.refusal);
        options.watch?.onDial(this);
        super.connect(callback);
      }
    }
    this.pool = new pg.Pool({
      Client,
      max: options.size,
      maxLifetimeSeconds: options.maxLifetimeSeconds,
      connectionTimeoutMillis: Math.max(QUEUE_MS, this.connectMs),
      idleTimeoutMillis: 60_000,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
      onConnect: (client) => this.setUp(client),
    }).on('error', options.onIdleError);
  }

  /** False when the next caller will get a connection that is already open. */
  get wouldDial(): boolean {
    const { idleCount, waitingCount, totalCount } = this.pool;
    return idleCount <= waitingCount && totalCount < this.options.size;
  }

  get isEmpty(): boolean {
    return this.pool.totalCount + this.pool.waitingCount === 0;
  }

  async connect(): Promise<Connection> {
    const client = await this.pool.connect();
    const known = this.connections.get(client);
    if (!known) throw new Error('The pool has handed out a connection that was not set up.');
    return new Connection(client, known.major, known.local);
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private get connectMs(): number {
    return (this.url.connect_timeout ?? 0) * 1000 || CONNECT_MS;
  }

  private clientConfig(): pg.ClientConfig {
    const { url, tls } = this;
    return {
      ...this.place,
      user: url.user,
      password: url.password,
      database: url.dbname,
      options: url.options,
      application_name: this.options.name,
      ssl: tls ?? false,
      sslnegotiation: tls ? url.sslnegotiation : 'postgres',
      enableChannelBinding: url.channel_binding === 'prefer' || url.channel_binding === 'require',
      types,
      connectionTimeoutMillis: this.connectMs,
      query_timeout: this.options.queryTimeoutMs,
      keepAlive: url.keepalives !== 0,
      // After a failover the old server may be gone without a word, and the system would first ask in two hours.
      keepAliveInitialDelayMillis: (url.keepalives_idle ?? 0) * 1000 || 3000,
    };
  }

  private async setUp(client: pg.ClientBase): Promise<void> {
    const server = await examine(client, this.options.mustWrite ?? false, this.connectMs);
    this.options.watch?.onSetUp(client, server);
    await this.options.check?.(async (text) => (await client.query<Record<string, unknown>>(text)).rows);
    const settings = this.options.settings(server);
    const local = server.isPooled ? new LocalSettings(settings) : undefined;
    this.connections.set(client, { major: server.major, local });
    if (local) return;
    const commands = Object.entries(settings).map(
      ([name, value]) => `set ${name} = ${pg.escapeLiteral(value)}`,
    );
    await client.query(commands.join('; '));
  }
}
