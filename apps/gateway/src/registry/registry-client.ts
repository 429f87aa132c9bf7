import { Database } from '@moim/database';
import {
  answerLookUp,
  LOOK_UP_PATTERN,
  type LookUp,
  type LookUpName,
  type LookUpReply,
} from '@moim/registry';
import { logRedisFailure, RedisConnections } from '@moim/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { firstValueFrom, timeout } from 'rxjs';
import { ExactRedisClient } from './exact-redis-client';

const PATIENCE_MS = 250;
/** After a look-up has gone unanswered, callers do not wait for admin-api again for this long. */
const BYPASS_MS = 5000;

/** Asks admin-api about cards and keys. While it or Redis is away, it runs the same look-up itself. */
@Injectable()
export class RegistryClient implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly adminApi: ExactRedisClient;
  private bypassUntil = 0;

  constructor(
    redis: RedisConnections,
    private readonly database: Database,
  ) {
    this.adminApi = new ExactRedisClient(redis);
  }

  onApplicationBootstrap(): void {
    this.adminApi.connect().catch(logRedisFailure('connecting to admin-api'));
  }

  onModuleDestroy(): void {
    void this.adminApi.close();
  }

  async ask<Name extends LookUpName>(lookUp: LookUp<Name>): Promise<LookUpReply<Name>> {
    if (performance.now() > this.bypassUntil) {
      try {
        const reply = this.adminApi.send<LookUpReply<Name>>(LOOK_UP_PATTERN, lookUp);
        return await firstValueFrom(reply.pipe(timeout(PATIENCE_MS)));
      } catch (error) {
        logRedisFailure('asking admin-api')(error);
        this.bypassUntil = performance.now() + BYPASS_MS;
      }
    }
    return answerLookUp(this.database.queries, lookUp);
  }
}
