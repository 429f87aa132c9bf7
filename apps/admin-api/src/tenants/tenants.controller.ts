import { Database } from '@moim/database';
import { insertTenant, RegistryError, registryName } from '@moim/registry';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Member, SignedIn } from '../access/members';
import { Answers } from '../api/responses';

const tenantSchema = z.object({ id: z.int(), name: z.string() });
const newTenantSchema = z.strictObject({ name: registryName });

@Controller('api/admin/tenants')
export class TenantsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Answers('List your tenants', z.object({ tenants: z.array(tenantSchema) }))
  listTenants(@SignedIn() { tenants }: Member) {
    return { tenants };
  }

  @Post()
  @Answers('Create a tenant', tenantSchema, 201)
  async createTenant(@Body({ schema: newTenantSchema }) { name }: z.output<typeof newTenantSchema>) {
    const tenant = await insertTenant(this.database.queries, name);
    if (!tenant) throw new RegistryError('conflict', `There is already a tenant named ${name}.`);
    return tenant;
  }
}
