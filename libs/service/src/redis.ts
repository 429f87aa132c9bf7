import { type RedisOptions as NestRedisOptions, Transport } from '@nestjs/microservices';
import { Redis, type RedisOptions } from 'ioredis';
import { logRetried } from './log';

const RECONNECT_MS = 250;

/** BullMQ and Nest take options and no URL. `unix:///path` names a socket. */
export function redisOptions(address: string) {
  const url = new URL(address);
  const where =
    url.protocol === 'unix:'
      ? { path: decodeURIComponent(url.pathname) }
      : {
          host: url.hostname.replace(/^\[|\]$/g, ''),
          port: Number(url.port || 6379),
          db: Number(url.pathname.slice(1)),
          tls: url.protocol === 'rediss:' ? {} : undefined,
        };
  return {
    ...where,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    retryStrategy: () => RECONNECT_MS,
  } satisfies RedisOptions;
}

/** Redis only saves time, so a command fails at once while it is away and is never queued for later. */
export const FAIL_FAST = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 1000 };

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
