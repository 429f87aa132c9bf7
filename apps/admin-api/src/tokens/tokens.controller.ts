import { expecting } from '@moim/admin-client';
import { Database } from '@moim/database';
import { registryName, type Tenant } from '@moim/registry';
import { Body, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, demand } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { FOR_PEOPLE_ONLY, permissionSchema, ROLES, roleSchema } from '../access/permissions';
import { futureMoment, idOf } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { record } from '../audit/audit-log';
import { insertToken, listTokens, revokeToken } from '../access/store/tokens';

const DAY_MS = 86_400_000;

const newTokenSchema = z.strictObject({
  name: registryName,
  role: roleSchema.optional().describe('By default `developer`, unless permissions are given'),
  permissions: z
    .array(permissionSchema.refine((each) => !FOR_PEOPLE_ONLY.includes(each), expecting('not-for-tokens')))
    .max(64)
    .default([])
    .describe('Besides those of the role'),
  expiresAt: futureMoment
    .refine((date) => date.getTime() <= Date.now() + 366 * DAY_MS, expecting('too-far-away'))
    .optional()
    .describe('By default in 90 days'),
});

const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  permissions: z.array(permissionSchema),
  createdBy: z.string(),
  createdAt: timestamp,
  expiresAt: timestamp,
  revokedAt: timestamp.nullable(),
});

function scopeOf({ role, permissions }: z.output<typeof newTokenSchema>) {
  const ofRole = role === undefined && permissions.length > 0 ? [] : ROLES[role ?? 'developer'];
  // A deploy is followed by reading it.
  const implied = permissions.includes('workflow:write') ? (['workflow:read'] as const) : [];
  return [...new Set([...ofRole, ...implied, ...permissions])].filter(
    (each) => !FOR_PEOPLE_ONLY.includes(each),
  );
}

@UnderTenant('tokens')
export class TokensController {
  constructor(private readonly database: Database) {}

  @Post()
  @Needs('token:write')
  @Answers(
    "Create a token for a tenant's CI. It is shown only here",
    tokenSchema.extend({ token: z.string() }),
    201,
  )
  createToken(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Body({ schema: newTokenSchema }) wanted: z.output<typeof newTokenSchema>,
  ) {
    const { name, expiresAt = new Date(Date.now() + 90 * DAY_MS) } = wanted;
    const permissions = scopeOf(wanted);
    for (const permission of permissions) demand(actor, permission, tenant.name);
    return this.database.transaction(async (transaction) => {
      // Tokens of one name are one caller, so a new one could read what an earlier one has said to agents.
      if ((await listTokens(transaction, tenant.id)).some((each) => each.name === name))
        demand(actor, 'conversation:read', tenant.name);
      const row = { tenant_id: tenant.id, name, permissions, created_by: actor.name, expires_at: expiresAt };
      const token = await insertToken(transaction, row);
      const details = { token: token.id, permissions, expiresAt };
      await record(transaction, actor, {
        action: 'token.create',
        tenant: tenant.name,
        target: name,
        details,
      });
      return token;
    });
  }

  @Get()
  @Needs('token:read')
  @Answers("List a tenant's tokens", z.object({ tokens: z.array(tokenSchema) }))
  async listTokens(@OwnTenant() tenant: Tenant) {
    return { tokens: await listTokens(this.database.queries, tenant.id) };
  }

  @Delete(':tokenId')
  @Needs('token:write')
  @Answers('Revoke a token', tokenSchema)
  revokeToken(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Param('tokenId', { schema: idOf('a token') }) id: string,
  ) {
    return this.database.transaction(async (transaction) => {
      const token = await revokeToken(transaction, tenant.id, id);
      const details = { token: id };
      await record(transaction, actor, {
        action: 'token.revoke',
        tenant: tenant.name,
        target: token.name,
        details,
      });
      return token;
    });
  }
}
