import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@moim/database';
import { answerLookUp, LOOK_UP_PATTERN, type LookUp } from '@moim/registry';
import { Lifecycle, logRetried, messageTransport } from '@moim/service';
import { Controller, type INestApplication } from '@nestjs/common';
import { MessagePattern, Payload, ServerRedis } from '@nestjs/microservices';

/** Every replica gets every look-up, which is harmless for a read. The gateway takes the first answer. */
@Controller()
export class LookUpsController {
  constructor(private readonly database: Database) {}

  @MessagePattern(LOOK_UP_PATTERN)
  answer(@Payload() lookUp: LookUp) {
    return answerLookUp(this.database.queries, lookUp);
  }
}

/** In the background, because admin-api starts without Redis too, and Nest gives up on a first connection. */
export function serveLookUps(app: INestApplication, redisUrl: string): void {
  const strategy = new ServerRedis(messageTransport(redisUrl).options);
  const microservice = app.connectMicroservice({ strategy });
  const lifecycle = app.get(Lifecycle);

  async function listen(): Promise<void> {
    while (!lifecycle.draining) {
      try {
        await microservice.listen();
        return;
      } catch (error) {
        logRetried('listening for look-ups')(error);
        await strategy.close();
        await sleep(1000);
      }
    }
  }
  void listen();
}
