import { Database } from '@moim/database';
import {
  lockQuotas,
  measureStorage,
  readQuotas,
  readUse,
  refusal,
  type Tenant,
  writeQuotas,
} from '@moim/registry';
import { Body, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { basedOn } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { record } from '../audit/audit-log';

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
    @Body({ schema: changeSchema }) { quotas, version }: z.output<typeof changeSchema>,
  ) {
    await this.database.transaction(async (transaction) => {
      if ((await lockQuotas(transaction, tenant)).version !== version)
        throw refusal('changed-meanwhile', { what: `The set of quotas of ${tenant.name}` });
      await writeQuotas(transaction, tenant, quotas);
      await record(transaction, actor, {
        action: 'quota.set',
        tenant: tenant.name,
        target: tenant.name,
        details: quotas,
      });
    });
    return this.getQuotas(tenant);
  }
}
