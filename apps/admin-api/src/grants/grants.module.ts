import { RegistryChangesModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { GrantsController } from './grants.controller';
import { Grants } from './grants';

@Module({
  imports: [RegistryChangesModule],
  controllers: [GrantsController],
  providers: [Grants],
  exports: [Grants],
})
export class GrantsModule {}
