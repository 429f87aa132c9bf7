import { Module } from '@nestjs/common';
import { QuotasController } from './quotas.controller';
import { TenantController, TenantsController } from './tenants.controller';

@Module({ controllers: [TenantsController, TenantController, QuotasController] })
export class TenantsModule {}
