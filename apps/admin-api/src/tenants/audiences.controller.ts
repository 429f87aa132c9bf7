import { Database } from '@moim/database';
import { readAudiences, type Tenant, tokenIssuerAt } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Body, Get, Inject, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { basedOn } from '../api/requests';
import { Answers } from '../api/responses';
import type { AdminSettings } from '../settings';
import { setAudiences } from './audiences';
import { audiencesSchema } from './audiences.schema';

const changeSchema = z.strictObject({ audiences: audiencesSchema, version: basedOn });

const viewSchema = z.object({
  audiences: z.array(z.object({ audience: z.string(), issuers: z.array(z.string()) })),
  version: z.int(),
  tokenIssuer: z.string().describe('The `iss` of the tokens, under which their keys are discovered'),
});

@UnderTenant('audiences')
export class AudiencesController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  @Get()
  @Needs('tenant:read')
  @Answers("List the audiences that a tenant's agents may name in a token", viewSchema)
  async getAudiences(@OwnTenant() tenant: Tenant) {
    const stored = await readAudiences(this.database.queries, tenant.id);
    return { ...stored, tokenIssuer: tokenIssuerAt(this.settings.MOIM_PUBLIC_URL) };
  }

  @Put()
  @Needs('administrator')
  @Answers("Set a tenant's audiences. Tokens that it already has work until they expire", viewSchema)
  async setAudiences(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Body({ schema: changeSchema }) change: z.output<typeof changeSchema>,
  ) {
    await this.database.transaction((transaction) => setAudiences(transaction, actor, tenant, change));
    return this.getAudiences(tenant);
  }
}
