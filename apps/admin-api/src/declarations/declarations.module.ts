import { VaultModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { DeploymentsModule } from '../deployments/deployments.module';
import { ExternalAgentsModule } from '../external-agents/external-agents.module';
import { GrantsModule } from '../grants/grants.module';
import { WorkflowsModule } from '../workflows/workflows.module';
import { DeclarationsController } from './declarations.controller';
import { Engine } from './engine';
import { AgentPruning } from './kinds/agent-pruning';
import { ExternalAgentKind } from './kinds/external-agent-kind';
import { GrantKind } from './kinds/grant-kind';
import { Kinds } from './kinds/kinds';
import { RoleKind } from './kinds/role-kind';
import { TenantKind } from './kinds/tenant-kind';
import { WorkflowKind } from './kinds/workflow-kind';
import { Pruner } from './pruner';
import { Reconciler } from './reconciler';

const KINDS = [TenantKind, RoleKind, ExternalAgentKind, WorkflowKind, GrantKind];

@Module({
  imports: [DeploymentsModule, ExternalAgentsModule, GrantsModule, VaultModule, WorkflowsModule],
  controllers: [DeclarationsController],
  providers: [...KINDS, AgentPruning, Kinds, Reconciler, Pruner, Engine],
  exports: [Engine],
})
export class DeclarationsModule {}
