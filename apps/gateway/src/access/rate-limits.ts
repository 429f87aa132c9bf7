import { ProtocolError } from '@moim/protocol';
import { type Limiter, RedisConnections, sharedLimiter } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';

/** Counts each key's calls per minute. */
@Injectable()
export class RateLimits {
  private readonly byLimit = new Map<number, Limiter>();

  constructor(private readonly redis: RedisConnections) {}

  async count(keyId: string, perMinute: number): Promise<void> {
    try {
      await this.limiter(perMinute).consume(keyId);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw new ProtocolError('rate-limited', `The Auth Key allows ${perMinute} calls a minute.`, {
        retryAfterSeconds,
      }).by('key_rate');
    }
  }

  private limiter(points: number): Limiter {
    const limiter = this.byLimit.get(points) ?? sharedLimiter(this.redis, 'moim:rate', points, 60);
    this.byLimit.set(points, limiter);
    return limiter;
  }
}
