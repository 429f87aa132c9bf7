/** Nest's transport for the gateway's look-ups at admin-api. Its own clients would know only a single server. */
import { ClientRedis, ServerRedis } from '@nestjs/microservices';
import type { Redis } from 'ioredis';
import { SILENCE_MS } from './clients';
import type { RedisConnections } from './connections';

const OPTIONS = { lazyConnect: true, enableOfflineQueue: false, socketTimeout: SILENCE_MS };

const connect = (redis: RedisConnections) =>
  new Promise<Redis>((resolve) =>
    redis.whenKnown(() => resolve(redis.connectForMessages('the Redis connection for look-ups', OPTIONS))),
  );

export class MessageServer extends ServerRedis {
  constructor(private readonly redis: RedisConnections) {
    super({});
  }

  override createRedisClient(): Promise<Redis> {
    return connect(this.redis);
  }

  /** The client logs its errors itself, with their reason. */
  override registerErrorListener(): void {
    return;
  }
}

export class MessageClient extends ClientRedis {
  constructor(
    private readonly redis: RedisConnections,
    options: ConstructorParameters<typeof ClientRedis>[0],
  ) {
    super(options);
  }

  override createClient(): Promise<Redis> {
    return connect(this.redis);
  }

  /** The client logs its errors itself, with their reason. */
  override registerErrorListener(): void {
    return;
  }
}
