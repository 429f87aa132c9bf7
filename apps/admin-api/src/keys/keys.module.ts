import { RegistryChangesModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { KeysController } from './keys.controller';

@Module({ imports: [RegistryChangesModule], controllers: [KeysController] })
export class KeysModule {}
