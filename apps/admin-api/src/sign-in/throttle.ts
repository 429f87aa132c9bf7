import { reason } from '@moim/admin-client';
import { RegistryError } from '@moim/registry';
import { type Limiter, Passes, RedisConnections, sharedLimiter } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';

const WINDOW_SECONDS = 15 * 60;

/** The limit for a name alone is wider than for one address, so that one stranger cannot use it up. */
const MOST_FAILURES = { pair: 5, address: 50, name: 100, known: 5 };

type Limit = keyof typeof MOST_FAILURES;

/** Where a password comes from. */
export interface Source {
  address: string;
  /** Identifies a session or device of the member. Its attempts count apart from those of strangers. */
  known?: string;
}

/** Slows down the guessing of passwords. */
@Injectable()
export class Throttle {
  private readonly limiters: Record<Limit, Limiter>;

  constructor(
    redis: RedisConnections,
    private readonly passes: Passes,
  ) {
    const limiter = (kind: Limit) =>
      sharedLimiter(redis, `moim:sign-in:${kind}`, MOST_FAILURES[kind], WINDOW_SECONDS);
    this.limiters = {
      pair: limiter('pair'),
      address: limiter('address'),
      name: limiter('name'),
      known: limiter('known'),
    };
  }

  /** An attempt counts before it is made, so that many at once gain nothing. One that succeeds is given back. */
  async attempt<T>(name: string, { address, known }: Source, work: () => Promise<T>): Promise<T> {
    const { limiters } = this;
    if (known !== undefined) {
      await this.count('known', known);
      const result = await work();
      await limiters.known.delete(known);
      return result;
    }
    // People type their password into the field for the name.
    const who = this.passes.pseudonym(name);
    await this.count('pair', `${who} ${address}`);
    await this.count('address', address);
    await this.count('name', who);
    const result = await work();
    await Promise.all([
      this.forgive(name, address),
      limiters.address.reward(address),
      limiters.name.reward(who),
    ]);
    return result;
  }

  /** For a member who has proved who they are from that address. */
  async forgive(name: string, address: string): Promise<void> {
    await this.limiters.pair.delete(`${this.passes.pseudonym(name)} ${address}`);
  }

  private async count(limit: Limit, key: string): Promise<void> {
    try {
      await this.limiters[limit].consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / 1000);
      const minutes = Math.ceil(retryAfterSeconds / 60);
      throw new RegistryError(reason('too-many-attempts', { minutes }), { retryAfterSeconds });
    }
  }
}
