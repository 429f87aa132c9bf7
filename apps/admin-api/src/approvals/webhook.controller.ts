import { Database } from '@moim/database';
import type { Tenant } from '@moim/registry';
import { findApprovalWebhook } from '@moim/tasks';
import { Body, Delete, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { Answers } from '../api/responses';
import { ApprovalWebhooks } from './approval-webhooks';
import { webhookSchema, webhookTargetSchema } from './approvals.schema';

@UnderTenant('approval-webhook')
export class ApprovalWebhookController {
  constructor(
    private readonly database: Database,
    private readonly webhooks: ApprovalWebhooks,
  ) {}

  @Get()
  @Needs('tenant:read')
  @Answers(
    "Get the webhook that announces the tenant's requests for approval",
    z.object({ webhook: webhookSchema.nullable() }),
  )
  async getApprovalWebhook(@OwnTenant() tenant: Tenant) {
    return { webhook: (await findApprovalWebhook(this.database.queries, tenant.id)) ?? null };
  }

  @Put()
  @Needs('webhook:write')
  @Answers(
    'Set it, with a new signing secret',
    webhookSchema
      .pick({ origin: true })
      .extend({ secret: z.string().describe('It is shown only this once') }),
  )
  setApprovalWebhook(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Body({ schema: webhookTargetSchema }) { url }: z.output<typeof webhookTargetSchema>,
  ) {
    return this.webhooks.set(actor, tenant, url);
  }

  @Delete()
  @Needs('webhook:write')
  @Answers('Remove it', webhookSchema.pick({ origin: true }))
  removeApprovalWebhook(@SignedIn() actor: Actor, @OwnTenant() tenant: Tenant) {
    return this.webhooks.remove(actor, tenant);
  }
}
