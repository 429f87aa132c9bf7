import { VaultModule } from '@moim/registry';
import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { ApprovalsModule } from '../approvals/approvals.module';
import { DeploymentsModule } from '../deployments/deployments.module';
import { SigningKeysModule } from '../signing-keys/signing-keys.module';
import { ResealingController } from './resealing.controller';
import { Resealing } from './resealing';
import { SecretsController } from './secrets.controller';

@Module({
  imports: [ApprovalsModule, DeploymentsModule, SigningKeysModule, TasksModule, VaultModule],
  controllers: [SecretsController, ResealingController],
  providers: [Resealing],
})
export class SecretsModule {}
