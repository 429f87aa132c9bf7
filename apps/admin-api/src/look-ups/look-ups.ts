import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@moim/database';
import { answerLookUp, LOOK_UP_PATTERN, type LookUp } from '@moim/registry';
import { Lifecycle, logRedisFailure, MessageServer, RedisConnections } from '@moim/service';
import { now, readContext, Span } from '@moim/telemetry';
import { Controller, type INestApplication } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';

/** Whether a request needs a look-up is chance, so one that costs it nothing is no span. */
const NOTABLE_MS = 100;

/** Every replica gets every look-up, which is harmless for a read. The gateway takes the first answer. */
@Controller()
export class LookUpsController {
  constructor(private readonly database: Database) {}

  @MessagePattern(LOOK_UP_PATTERN)
  async answer(@Payload() lookUp: LookUp) {
    const span = new Span('lookUp', {}, readContext(lookUp.trace ?? {}));
    try {
      return await answerLookUp(this.database.queries, lookUp);
    } catch (error) {
      span.set({ errorType: 'UNAVAILABLE' });
      throw error;
    } finally {
      if (span.parent && (span.facts.errorType || now() - span.startedAt > NOTABLE_MS)) span.end();
    }
  }
}

/** In the background, because admin-api starts without Redis too, and Nest gives up on a first connection. */
export function serveLookUps(app: INestApplication): void {
  const strategy = new MessageServer(app.get(RedisConnections));
  const microservice = app.connectMicroservice({ strategy });
  const lifecycle = app.get(Lifecycle);

  async function listen(): Promise<void> {
    while (!lifecycle.draining) {
      try {
        await microservice.listen();
        return;
      } catch (error) {
        logRedisFailure('listening for look-ups')(error);
        await strategy.close();
        await sleep(1000);
      }
    }
  }
  void listen();
}
