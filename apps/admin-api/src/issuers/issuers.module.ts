import { RegistryChangesModule } from '@moim/registry';
import { Module } from '@nestjs/common';
import { Issuers } from './issuers';
import { IssuersController } from './issuers.controller';

@Module({ imports: [RegistryChangesModule], controllers: [IssuersController], providers: [Issuers] })
export class IssuersModule {}
