import { type Policy, ProtocolError } from '@moim/protocol';
import { formatSize, type Limiter, RedisConnections, sharedLimiter } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';

const [MINUTE, DAY] = [60, 86_400];

function refusalFor(refused: unknown, problem: string, policy: Policy): unknown {
  if (!(refused instanceof RateLimiterRes)) return refused;
  const retryAfterSeconds = Math.max(1, Math.ceil(refused.msBeforeNext / 1000));
  return new ProtocolError('rate-limited', problem, { retryAfterSeconds }).by(policy);
}

/** Counts calls for each key, and calls and bytes for each customer at a workflow. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, Limiter>();

  constructor(private readonly redis: RedisConnections) {}

  async countForKey(keyId: string, perMinute: number): Promise<void> {
    try {
      await this.limiter(perMinute, MINUTE).consume(keyId);
    } catch (refused) {
      throw refusalFor(refused, `The Auth Key allows ${perMinute} calls a minute.`, 'key_rate');
    }
  }

  async countForCustomer(workflowId: number, customerId: string, perMinute: number): Promise<void> {
    try {
      await this.limiter(perMinute, MINUTE).consume(`${workflowId} ${customerId}`);
    } catch (refused) {
      throw refusalFor(
        refused,
        `The agent allows each customer ${perMinute} calls a minute.`,
        'customer_rate',
      );
    }
  }

  /** What is refused does not count, so that a file which is too large leaves room for a smaller one. */
  async countBytesOfCustomer(
    workflowId: number,
    customerId: string,
    bytes: number,
    perDay: number,
  ): Promise<void> {
    const [limiter, counter] = [this.limiter(perDay, DAY), `${workflowId} ${customerId} bytes`];
    try {
      await limiter.consume(counter, bytes);
    } catch (refused) {
      if (refused instanceof RateLimiterRes) await limiter.reward(counter, bytes);
      const problem = `The agent allows each customer ${formatSize(perDay)} of files and large messages a day.`;
      throw refusalFor(refused, problem, 'customer_rate');
    }
  }

  private limiter(points: number, seconds: number): Limiter {
    const name = `${points} ${seconds}`;
    const limiter = this.limiters.get(name) ?? sharedLimiter(this.redis, 'moim:rate', points, seconds);
    this.limiters.set(name, limiter);
    return limiter;
  }
}
