import { Database } from '@moim/database';
import { insertTenant, RegistryError, registryName } from '@moim/registry';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { PERMISSIONS } from '../access/permissions';
import { Answers } from '../api/responses';
import { record } from '../audit/audit-log';
import { setRole } from '../members/roles';
import { subjectSchema } from '../members/roles.controller';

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
      const tenant = await insertTenant(transaction, name);
      if (!tenant) throw new RegistryError('conflict', `There is already a tenant named ${name}.`);
      await record(transaction, actor, { action: 'tenant.create', tenant: name, target: name });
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
