import { ProtocolError } from '@moim/protocol';
import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';

/** Counts each key's calls per minute: across gateways in Redis, and in this one alone while Redis is away. */
@Injectable()
export class RateLimits {
  private readonly byLimit = new Map<number, RateLimiterRedis>();

  constructor(private readonly redis: Redis) {}

  async count(keyId: string, perMinute: number): Promise<void> {
    try {
      await this.limiter(perMinute).consume(keyId);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw new ProtocolError('rate-limited', `The Auth Key allows ${perMinute} calls a minute.`, {
        retryAfterSeconds,
      });
    }
  }

  private limiter(points: number): RateLimiterRedis {
    const window = { points, duration: 60 };
    const limiter =
      this.byLimit.get(points) ??
      new RateLimiterRedis({
        ...window,
        storeClient: this.redis,
        keyPrefix: 'moim:rate',
        rejectIfRedisNotReady: true,
        insuranceLimiter: new RateLimiterMemory(window),
      });
    this.byLimit.set(points, limiter);
    return limiter;
  }
}
