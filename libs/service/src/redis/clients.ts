/** Makes clients for one server, for the primary that sentinels name, or for a cluster. */
import type { ConnectionOptions } from 'node:tls';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { connectorToAnyOf } from './any-node';
import { logRedisFailure } from './failures';
import { tlsOf } from './tls';
import type { Endpoint, RedisUrl } from '../redis-url';

export type RedisClient = Redis | Cluster;

export const RECONNECT_MS = 250;
const CONNECT_MS = 3000;
/** A command that times out leaves its connection open, also when the server has gone without a word. */
export const SILENCE_MS = 5000;

/** Redis only saves time, so a command fails at once while it is away and is never queued for later. */
export const FAIL_FAST = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 1000,
  socketTimeout: SILENCE_MS,
};

export type ClientOptions = Partial<typeof FAIL_FAST> | { maxRetriesPerRequest: null };
export type ServerOptions = ClientOptions & Pick<RedisOptions, 'autoResubscribe' | 'lazyConnect'>;

export class Clients {
  private readonly tls: ConnectionOptions | undefined;

  constructor(readonly url: RedisUrl) {
    this.tls = tlsOf(url);
  }

  /** To one server at a time: the URL's, or one of a cluster's nodes. */
  toServer(what: string, options: ServerOptions, listNodes = (): Endpoint[] => []): Redis {
    const { username, password, db, socket, endpoints, sentinel } = this.url;
    const Connector = connectorToAnyOf(() => [...endpoints, ...listNodes()], this.tls);
    return new Redis({
      ...(socket ? { path: socket } : sentinel ? this.throughSentinels(sentinel) : { Connector }),
      username,
      password,
      db,
      connectTimeout: CONNECT_MS,
      retryStrategy: () => RECONNECT_MS,
      // After a failover the connection leads to a replica, and the name to the new primary.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
      ...options,
    }).on('error', logRedisFailure(what));
  }

  toCluster(what: string, options: ClientOptions): Cluster {
    const { username, password, endpoints } = this.url;
    const { enableOfflineQueue = true, ...ofNodes } = { enableOfflineQueue: undefined, ...options };
    const logFailure = logRedisFailure(what);
    return (
      new Cluster(endpoints, {
        redisOptions: { username, password, tls: this.tls, connectTimeout: CONNECT_MS, ...ofNodes },
        enableOfflineQueue,
        // A certificate has the name, and not the address.
        dnsLookup: (name, found) => found(null, name),
        clusterRetryStrategy: () => RECONNECT_MS,
        // A node that has gone without a word sends no redirection.
        slotsRefreshInterval: SILENCE_MS,
        slotsRefreshTimeout: CONNECT_MS,
        // A caller waits for its rate limit, and each try may take 100 ms.
        maxRedirections: enableOfflineQueue ? 16 : 4,
      })
        .on('error', logFailure)
        .on('node error', logFailure)
        // The client reports no error when its nodes answer and say so.
        .on('reconnecting', () => logFailure(new Error('The cluster is down, or no node of it answers.')))
    );
  }

  private throughSentinels({ name, username, password }: NonNullable<RedisUrl['sentinel']>) {
    return {
      sentinels: this.url.endpoints.map((endpoint) => ({ ...endpoint })),
      name,
      sentinelUsername: username,
      sentinelPassword: password,
      sentinelCommandTimeout: CONNECT_MS,
      sentinelRetryStrategy: () => RECONNECT_MS,
      // The old primary may stay up, and would keep its subscribers.
      failoverDetector: true,
      tls: this.tls,
      sentinelTLS: this.tls,
      enableTLSForSentinelMode: this.tls !== undefined,
    } satisfies RedisOptions;
  }
}
