import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Redis } from 'ioredis';
import { logRetried } from './log';
import { connectRedis } from './redis';
import { type ServiceSettings, SETTINGS } from './settings';

/** Hints between processes. Any of them may be lost, so every listener also re-reads PostgreSQL on a timer. */
@Injectable()
export class PubSub implements OnApplicationShutdown {
  private readonly subscriber: Redis;
  private readonly listeners = new Map<string, Set<(message: string) => void>>();

  constructor(
    @Inject(SETTINGS) settings: ServiceSettings,
    private readonly redis: Redis,
  ) {
    this.subscriber = connectRedis(settings.MOIM_REDIS_URL)
      .on('ready', () => void this.join([...this.listeners.keys()]))
      .on('message', (channel, message) => {
        for (const listener of this.listeners.get(channel) ?? []) listener(message);
      });
  }

  publish(channel: string, message: string): void {
    this.redis.publish(channel, message).catch(logRetried('publishing to Redis'));
  }

  /** Resolves once Redis has the subscription, or is found to be away. */
  async subscribe(channel: string, listener: (message: string) => void): Promise<void> {
    this.listeners.set(channel, (this.listeners.get(channel) ?? new Set()).add(listener));
    await this.join([channel]);
  }

  unsubscribe(channel: string): void {
    this.listeners.delete(channel);
    this.subscriber.unsubscribe(channel).catch(logRetried('unsubscribing from Redis'));
  }

  onApplicationShutdown(): void {
    this.subscriber.disconnect();
  }

  private async join(channels: string[]): Promise<void> {
    if (channels.length === 0 || this.subscriber.status !== 'ready') return;
    await this.subscriber.subscribe(...channels).catch(logRetried('subscribing to Redis'));
  }
}
