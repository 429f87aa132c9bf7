import { isIP } from 'node:net';
import { type RedisOptions as NestRedisOptions, Transport } from '@nestjs/microservices';
import { Redis, type RedisOptions } from 'ioredis';
import { logRetried } from './log';

const RECONNECT_MS = 250;

/** BullMQ and Nest take options and no URL. `unix:///path` names a socket. */
export function redisOptions(address: string) {
  const url = new URL(address);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const where =
    url.protocol === 'unix:'
      ? { path: decodeURIComponent(url.pathname) }
      : {
          host,
          port: Number(url.port || 6379),
          db: Number(url.pathname.slice(1)),
          // Hosted servers are often chosen by this name, which Node does not send by itself.
          tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
        };
  return {
    ...where,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    retryStrategy: () => RECONNECT_MS,
    // After a failover the connection leads to a replica, and the name to the new primary.
    reconnectOnError: ({ message }: Error) => message.includes('READONLY'),
  } satisfies RedisOptions;
}

/** Redis only saves time, so a command fails at once while it is away and is never queued for later. */
export const FAIL_FAST = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 1000,
  // A command that times out leaves its connection open, also when the server has gone without a word.
  socketTimeout: 5000,
};

export const connectRedis = (address: string): Redis =>
  new Redis({ ...redisOptions(address), ...FAIL_FAST, autoResubscribe: false }).on(
    'error',
    logRetried('the Redis connection'),
  );

/** The transport of the gateway's look-ups at admin-api. */
export const messageTransport = (address: string) =>
  ({
    transport: Transport.REDIS,
    options: {
      ...redisOptions(address),
      enableOfflineQueue: false,
      retryAttempts: Infinity,
      retryDelay: RECONNECT_MS,
    },
  }) satisfies NestRedisOptions;
