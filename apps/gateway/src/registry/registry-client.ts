import { Database } from '@moim/database';
import {
  answerLookUp,
  LOOK_UP_PATTERN,
  type LookUp,
  type LookUpName,
  type LookUpReply,
} from '@moim/registry';
import { logRetried, messageTransport, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { firstValueFrom, timeout } from 'rxjs';
import type { GatewaySettings } from '../settings';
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
    @Inject(SETTINGS) settings: GatewaySettings,
    private readonly database: Database,
  ) {
    this.adminApi = new ExactRedisClient(messageTransport(settings.MOIM_REDIS_URL).options);
  }

  onApplicationBootstrap(): void {
    this.adminApi.connect().catch(logRetried('connecting to admin-api'));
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
        logRetried('asking admin-api')(error);
        this.bypassUntil = performance.now() + BYPASS_MS;
      }
    }
    return answerLookUp(this.database.queries, lookUp);
  }
}
