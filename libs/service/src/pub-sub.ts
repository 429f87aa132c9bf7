import { Injectable } from '@nestjs/common';
import type { Redis } from 'ioredis';
import { FAIL_FAST } from './redis/clients';
import { RedisConnections } from './redis/connections';
import { logRedisFailure } from './redis/failures';

/** Hints between processes. Any of them may be lost, so every listener also re-reads PostgreSQL on a timer. */
@Injectable()
export class PubSub {
  private publisher: Redis | undefined;
  private subscriber: Redis | undefined;
  private readonly listeners = new Map<string, Set<(message: string) => void>>();

  constructor(redis: RedisConnections) {
    redis.whenKnown(() => {
      this.publisher = redis.connectForMessages('the Redis connection', FAIL_FAST);
      this.subscriber = redis
        .connectForMessages('the Redis connection', { ...FAIL_FAST, autoResubscribe: false })
        .on('ready', () => void this.join([...this.listeners.keys()]))
        .on('message', (channel, message) => {
          for (const listener of this.listeners.get(channel) ?? []) listener(message);
        });
    });
  }

  publish(channel: string, message: string): void {
    this.publisher?.publish(channel, message).catch(logRedisFailure('publishing to Redis'));
  }

  /** Resolves once Redis has the subscription, or is found to be away. */
  async subscribe(channel: string, listener: (message: string) => void): Promise<void> {
    this.listeners.set(channel, (this.listeners.get(channel) ?? new Set()).add(listener));
    await this.join([channel]);
  }

  unsubscribe(channel: string): void {
    this.listeners.delete(channel);
    this.subscriber?.unsubscribe(channel).catch(logRedisFailure('unsubscribing from Redis'));
  }

  private async join(channels: string[]): Promise<void> {
    if (channels.length === 0 || this.subscriber?.status !== 'ready') return;
    await this.subscriber.subscribe(...channels).catch(logRedisFailure('subscribing to Redis'));
  }
}
