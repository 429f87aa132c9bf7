import { RegistryChangesModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { SigningKeys } from './signing-keys';
import { SigningKeysController } from './signing-keys.controller';

@Module({
  imports: [RegistryChangesModule],
  controllers: [SigningKeysController],
  providers: [SigningKeys],
  exports: [SigningKeys],
})
export class SigningKeysModule {}
