import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { RedisConnections } from './redis/connections';

export type Limiter = Pick<RateLimiterAbstract, 'consume' | 'reward' | 'delete'>;

/** Counts across a service's replicas in Redis, and in this one alone while Redis is away. */
export function sharedLimiter(
  redis: RedisConnections,
  keyPrefix: string,
  points: number,
  seconds: number,
): Limiter {
  const insuranceLimiter = new RateLimiterMemory({ points, duration: seconds });
  let limiter: RateLimiterAbstract = insuranceLimiter;
  redis.whenKnown(() => {
    limiter = new RateLimiterRedis({
      points,
      duration: seconds,
      storeClient: redis.shared,
      keyPrefix,
      rejectIfRedisNotReady: true,
      insuranceLimiter,
    });
  });
  return {
    consume: (...args) => limiter.consume(...args),
    reward: (...args) => limiter.reward(...args),
    delete: (...args) => limiter.delete(...args),
  };
}
