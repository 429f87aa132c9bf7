import { RegistryChangesModule, VaultModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { WorkflowsModule } from '../workflows/workflows.module';
import { CardReader } from './card-reader';
import { CardRefresh } from './card-refresh';
import { ExternalAgentsController, RefreshController } from './external-agents.controller';
import { ExternalAgents } from './external-agents';

@Module({
  imports: [RegistryChangesModule, VaultModule, WorkflowsModule],
  controllers: [ExternalAgentsController, RefreshController],
  providers: [CardReader, CardRefresh, ExternalAgents],
  exports: [ExternalAgents],
})
export class ExternalAgentsModule {}
