import { type Policy, ProtocolError } from '@moim/protocol';
import { type Limiter, RedisConnections, sharedLimiter } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';

/** Counts calls per minute, for each key and for each customer at a workflow. */
@Injectable()
export class RateLimits {
  private readonly byLimit = new Map<number, Limiter>();

  constructor(private readonly redis: RedisConnections) {}

  countForKey(keyId: string, perMinute: number): Promise<void> {
    return this.count(keyId, perMinute, 'The Auth Key allows', 'key_rate');
  }

  countForCustomer(workflowId: number, customerId: string, perMinute: number): Promise<void> {
    return this.count(
      `${workflowId} ${customerId}`,
      perMinute,
      'The agent allows each customer',
      'customer_rate',
    );
  }

  private async count(counter: string, perMinute: number, rule: string, policy: Policy): Promise<void> {
    try {
      await this.limiter(perMinute).consume(counter);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw new ProtocolError('rate-limited', `${rule} ${perMinute} calls a minute.`, {
        retryAfterSeconds,
      }).by(policy);
    }
  }

  private limiter(points: number): Limiter {
    const limiter = this.byLimit.get(points) ?? sharedLimiter(this.redis, 'moim:rate', points, 60);
    this.byLimit.set(points, limiter);
    return limiter;
  }
}
