import { Database } from '@moim/database';
import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { Jobs } from './jobs';
import { connectionNameOf, signOff } from './keys-in-use';
import { HealthController, Lifecycle } from './lifecycle';
import { logRetried } from './log';
import { Passes } from './passes';
import { Proxies } from './proxies';
import { PubSub } from './pub-sub';
import { RedisConnections } from './redis/connections';
import { type ServiceSettings, SETTINGS } from './settings';

export interface ServiceKind {
  name: string;
  /**
   * Its callers get 503 while PostgreSQL hangs. A worker waits instead: a claim that it gave up on could still commit, and
   * its turns would then wait for their lease.
   */
  hasCallers?: boolean;
}

/** Settings, connections and health routes, available in every module of a service. */
@Module({})
export class ServiceModule implements OnApplicationShutdown {
  constructor(
    private readonly database: Database,
    private readonly redis: RedisConnections,
  ) {}

  static forRoot(
    { name, hasCallers }: ServiceKind,
    settings: ServiceSettings,
    proxies: Proxies,
  ): DynamicModule {
    const { MOIM_DATABASE_URL, MOIM_DATABASE_POOL, MOIM_REDIS_URL } = settings;
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: Proxies, useValue: proxies },
      {
        provide: Database,
        useFactory: () =>
          new Database(
            MOIM_DATABASE_URL,
            MOIM_DATABASE_POOL,
            logRetried('a database connection'),
            connectionNameOf(name, settings),
            { failsOnHang: hasCallers },
          ),
      },
      { provide: RedisConnections, useFactory: () => new RedisConnections(MOIM_REDIS_URL) },
      Jobs,
      Lifecycle,
      Passes,
      PubSub,
    ];
    return {
      module: ServiceModule,
      global: true,
      controllers: [HealthController],
      providers,
      exports: providers,
    };
  }

  async onApplicationShutdown(): Promise<void> {
    this.redis.close();
    await signOff(this.database);
    await this.database.close();
  }
}
