import { Module } from '@nestjs/common';
import { AudiencesController } from './audiences.controller';
import { QuotasController } from './quotas.controller';
import { TenantController, TenantsController } from './tenants.controller';

@Module({ controllers: [TenantsController, TenantController, QuotasController, AudiencesController] })
export class TenantsModule {}
