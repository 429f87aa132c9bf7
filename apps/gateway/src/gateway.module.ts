import { Dialects } from '@moim/protocol';
import { RegistryChangesModule, TokenSigner } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { A2aCalls } from './a2a/calls';
import { Operations } from './a2a/operations';
import { PushOperations } from './a2a/push-operations';
import { AccessCheck } from './access/access-check';
import { McpAccess } from './access/mcp-access';
import { Origins } from './access/origins';
import { RateLimits } from './access/rate-limits';
import { Cors } from './bindings/cors';
import { GrpcServer } from './bindings/grpc-server';
import { HttpRoutes } from './bindings/http-routes';
import { RefusalFilter } from './bindings/refusal.filter';
import { CallbacksController } from './callbacks/callbacks.controller';
import { OpenCalls } from './calls/open-calls';
import { LargeBodies } from './content/large-bodies';
import { MemoryBudget } from './content/memory-budget';
import { CardSigner } from './cards/card-signer';
import { Cards } from './cards/cards';
import { DefaultCard } from './cards/default-card';
import { CustomerCheck } from './customers/customer-check';
import { CustomerTokens } from './customers/customer-tokens';
import { KeySets } from './customers/key-sets';
import { McpResources } from './customers/mcp-resources';
import { DiscoveryController } from './discovery/discovery.controller';
import { ResourceMetadataController } from './discovery/resource-metadata.controller';
import { EgressController } from './egress/egress.controller';
import { FileAccess } from './files/file-access';
import { FilesController } from './files/files.controller';
import { SandboxBlobsController, SandboxTransfers } from './files/sandbox-blobs.controller';
import { UrlCopies } from './files/url-copies';
import { McpController } from './mcp/mcp.controller';
import { ToolCalls } from './mcp/tool-calls';
import { Registry } from './registry/registry';
import { RegistryClient } from './registry/registry-client';
import type { GatewaySettings } from './settings';
import { CallTraces } from './telemetry/call-traces';
import { TaskLinks } from './telemetry/task-links';
import { PublishedKeysController } from './tokens/published-keys.controller';
import { StateController } from './state/state.controller';
import { StepTokens } from './tokens/step-tokens';
import { TokensController } from './tokens/tokens.controller';

@Module({
  imports: [RegistryChangesModule, TasksModule],
  controllers: [
    CallbacksController,
    DiscoveryController,
    EgressController,
    FilesController,
    McpController,
    PublishedKeysController,
    ResourceMetadataController,
    SandboxBlobsController,
    TokensController,
    StateController,
  ],
  providers: [
    { provide: APP_FILTER, useClass: RefusalFilter },
    {
      provide: Dialects,
      inject: [SETTINGS],
      useFactory: (settings: GatewaySettings) => new Dialects({ maxParts: settings.MOIM_MAX_PARTS }),
    },
    A2aCalls,
    AccessCheck,
    CallTraces,
    Cards,
    CardSigner,
    Cors,
    CustomerCheck,
    CustomerTokens,
    DefaultCard,
    FileAccess,
    GrpcServer,
    HttpRoutes,
    KeySets,
    LargeBodies,
    McpAccess,
    McpResources,
    MemoryBudget,
    OpenCalls,
    Operations,
    Origins,
    PushOperations,
    RateLimits,
    Registry,
    RegistryClient,
    StepTokens,
    TaskLinks,
    TokenSigner,
    ToolCalls,
    SandboxTransfers,
    UrlCopies,
  ],
})
export class GatewayModule {}
