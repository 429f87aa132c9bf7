import { RegistryChangesModule, VaultModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { DeployHooks } from './deploy-hooks';

@Module({ imports: [RegistryChangesModule, VaultModule], providers: [DeployHooks] })
export class ActivationModule {}
