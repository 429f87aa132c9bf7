import { Dialects } from '@moim/protocol';
import { RegistryChanges } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { JsonRpcController } from './a2a/json-rpc.controller';
import { OpenCalls } from './a2a/open-calls';
import { Operations } from './a2a/operations';
import { RefusalFilter } from './a2a/refusal.filter';
import { KeyCheck } from './access/key-check';
import { RateLimits } from './access/rate-limits';
import { DiscoveryController } from './discovery/discovery.controller';
import { Registry } from './registry/registry';
import { RegistryClient } from './registry/registry-client';
import type { GatewaySettings } from './settings';

@Module({
  imports: [TasksModule],
  controllers: [DiscoveryController, JsonRpcController],
  providers: [
    { provide: APP_FILTER, useClass: RefusalFilter },
    {
      provide: Dialects,
      inject: [SETTINGS],
      useFactory: (settings: GatewaySettings) => new Dialects({ maxParts: settings.MOIM_MAX_PARTS }),
    },
    KeyCheck,
    OpenCalls,
    Operations,
    RateLimits,
    Registry,
    RegistryChanges,
    RegistryClient,
  ],
})
export class GatewayModule {}
