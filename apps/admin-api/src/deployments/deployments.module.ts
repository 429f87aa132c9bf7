import { VaultModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { DeploymentRequests } from './deployment-requests';
import { DeploymentsController, WorkflowDeploymentsController } from './deployments.controller';
import { Deployments } from './deployments';
import { LargeFiles } from './large-files';
import { LargeFilesController } from './large-files.controller';

@Module({
  imports: [VaultModule],
  controllers: [LargeFilesController, DeploymentsController, WorkflowDeploymentsController],
  providers: [LargeFiles, DeploymentRequests, Deployments],
  exports: [LargeFiles, DeploymentRequests, Deployments],
})
export class DeploymentsModule {}
