import { Database } from '@moim/database';
import { measureStorage, readQuotas, readUse, type Tenant } from '@moim/registry';
import { Body, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { basedOn } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { setQuotas } from './tenants';

const amount = z.int().min(0);

const useSchema = z.strictObject({
  workflows: amount,
  cpu: amount.describe("Thousandths of a core, for all of its sandboxes' replicas"),
  memory: amount.describe("Bytes, for all of its sandboxes' replicas"),
  turns: amount.describe("The sum of its agents' concurrency"),
  storage: amount.describe('Bytes of revisions, tasks, memory and logs'),
});

const limitsSchema = useSchema.partial().describe('One that is left out is no limit');
const changeSchema = z.strictObject({ quotas: limitsSchema, version: basedOn });

const quotasSchema = z.object({
  quotas: limitsSchema,
  version: z.int(),
  use: useSchema,
  measuredAt: timestamp.nullable().describe('When the storage was last measured'),
});

@UnderTenant('quotas')
export class QuotasController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('tenant:read')
  @Answers("Get a tenant's quotas and their use", quotasSchema)
  async getQuotas(@OwnTenant() tenant: Tenant) {
    const { queries } = this.database;
    await measureStorage(queries, tenant.id);
    return { ...(await readQuotas(queries, tenant)), use: await readUse(queries, tenant) };
  }

  @Put()
  @Needs('administrator')
  @Answers("Set a tenant's quotas. Workflows that are already running are not stopped", quotasSchema)
  async setQuotas(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Body({ schema: changeSchema }) change: z.output<typeof changeSchema>,
  ) {
    await this.database.transaction((transaction) => setQuotas(transaction, actor, tenant, change));
    return this.getQuotas(tenant);
  }
}
