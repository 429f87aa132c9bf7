import { VaultModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { DeploymentRequests } from './deployment-requests';
import { DeploymentsController, WorkflowDeploymentsController } from './deployments.controller';
import { Deployments } from './deployments';

@Module({
  imports: [VaultModule],
  controllers: [DeploymentsController, WorkflowDeploymentsController],
  providers: [DeploymentRequests, Deployments],
  exports: [DeploymentRequests, Deployments],
})
export class DeploymentsModule {}
