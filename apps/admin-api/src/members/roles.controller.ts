import { Database } from '@moim/database';
import type { Tenant } from '@moim/registry';
import { Body, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { permissionSchema, permissionsOf, roleSchema } from '../access/permissions';
import { basedOn, printable, queryNumber } from '../api/requests';
import { Answers } from '../api/responses';
import { memberName } from '../access/store/accounts';
import { type Binding, listBindingsIn } from '../access/store/bindings';
import { removeRole, setRole } from './roles';

export const subjectSchema = printable(262)
  .regex(/^(member|group):./, 'expected member:NAME or group:NAME')
  .transform((subject) =>
    subject.replace(/(?<=^member:).*/, (name) => memberName.safeParse(name).data ?? name),
  );

const permissions = z.array(permissionSchema).max(64);

const standingSchema = z.strictObject({
  role: roleSchema,
  added: permissions.default([]).describe('Permissions beyond the role'),
  withheld: permissions.default([]).describe('Permissions of the role that are left out'),
  version: basedOn,
});

const removalSchema = z.object({ version: queryNumber().optional() });

const bindingSchema = z.object({
  subject: z.string(),
  role: roleSchema,
  added: permissions,
  withheld: permissions,
  permissions,
  version: z.int(),
});

const view = (binding: Binding) => ({ ...binding, permissions: permissionsOf(binding) });

@UnderTenant('roles')
export class RolesController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('member:read')
  @Answers("List a tenant's members and groups", z.object({ roles: z.array(bindingSchema) }))
  async listRoles(@OwnTenant() tenant: Tenant) {
    return { roles: (await listBindingsIn(this.database.queries, tenant.id)).map(view) };
  }

  @Put(':subject')
  @Needs('member:write')
  @Answers('Give a role to member:NAME or group:NAME', bindingSchema)
  async setRole(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Param('subject', { schema: subjectSchema }) subject: string,
    @Body({ schema: standingSchema }) standing: z.output<typeof standingSchema>,
  ) {
    return view(
      await this.database.transaction((transaction) =>
        setRole(transaction, actor, tenant, subject, standing),
      ),
    );
  }

  @Delete(':subject')
  @Needs('member:write')
  @Answers('Take a member or a group out of a tenant', bindingSchema)
  async removeRole(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Param('subject', { schema: subjectSchema }) subject: string,
    @Query({ schema: removalSchema }) { version }: z.output<typeof removalSchema>,
  ) {
    return view(
      await this.database.transaction((transaction) =>
        removeRole(transaction, actor, tenant, subject, version),
      ),
    );
  }
}
