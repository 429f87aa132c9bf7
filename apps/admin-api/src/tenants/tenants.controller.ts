import { Database } from '@moim/database';
import { registryName, type Tenant } from '@moim/registry';
import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { PERMISSIONS } from '../access/permissions';
import { Answers } from '../api/responses';
import { setRole } from '../members/roles';
import { subjectSchema } from '../members/roles.controller';
import { createTenant, deleteTenant } from './tenants';

const tenantSchema = z.object({ id: z.int(), name: z.string() });
const newTenantSchema = z.strictObject({
  name: registryName,
  owner: subjectSchema.optional().describe('member:NAME or group:NAME'),
});

@Controller('api/admin/tenants')
export class TenantsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('signed-in')
  @Answers('List your tenants', z.object({ tenants: z.array(tenantSchema) }))
  listTenants(@SignedIn() { tenants }: Actor) {
    return { tenants };
  }

  @Post()
  @Needs('administrator')
  @Answers('Create a tenant', tenantSchema, 201)
  createTenant(
    @SignedIn() actor: Actor,
    @Body({ schema: newTenantSchema }) { name, owner }: z.output<typeof newTenantSchema>,
  ) {
    return this.database.transaction(async (transaction) => {
      const tenant = await createTenant(transaction, actor, name);
      const inTenant = { ...actor, tenants: [{ ...tenant, permissions: [...PERMISSIONS] }] };
      if (owner)
        await setRole(transaction, inTenant, tenant, owner, {
          role: 'owner',
          added: [],
          withheld: [],
          version: 0,
        });
      return tenant;
    });
  }
}

@UnderTenant()
export class TenantController {
  constructor(private readonly database: Database) {}

  @Delete()
  @Needs('administrator')
  @Answers(
    'Delete a tenant that has no workflows. Its roles and tokens end, and its name is not used again',
    tenantSchema,
  )
  async deleteTenant(@SignedIn() actor: Actor, @OwnTenant() tenant: Tenant) {
    await this.database.transaction((transaction) => deleteTenant(transaction, actor, tenant));
    return tenant;
  }
}
