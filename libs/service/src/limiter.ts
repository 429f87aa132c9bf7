import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';

/** Counts across a service's replicas in Redis, and in this one alone while Redis is away. */
export const sharedLimiter = (
  redis: Redis,
  keyPrefix: string,
  points: number,
  seconds: number,
): RateLimiterRedis =>
  new RateLimiterRedis({
    points,
    duration: seconds,
    storeClient: redis,
    keyPrefix,
    rejectIfRedisNotReady: true,
    insuranceLimiter: new RateLimiterMemory({ points, duration: seconds }),
  });
