import { parseExactJson } from '@moim/protocol';
import { MessageClient, type RedisConnections } from '@moim/service';
import type { IncomingResponse } from '@nestjs/microservices';

/** Nest's client rounds the numbers in a reply, such as those in a tool's schema. This one keeps them. */
export class ExactRedisClient extends MessageClient {
  constructor(redis: RedisConnections) {
    const deserialize = (json: string) => parseExactJson(json) as IncomingResponse;
    super(redis, { deserializer: { deserialize } });
  }

  /** Nest parses a reply before its deserializer sees it. Quoted once more, the reply arrives there as its text. */
  override createResponseCallback() {
    const receive = super.createResponseCallback();
    return (channel: string, json: string) => receive(channel, JSON.stringify(json));
  }
}
