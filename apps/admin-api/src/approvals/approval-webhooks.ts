import { randomBytes } from 'node:crypto';
import { Database } from '@moim/database';
import { listTenants, refusal, type Tenant } from '@moim/registry';
import { OutboundPolicy, Sealer, SETTINGS } from '@moim/service';
import {
  type ApprovalWebhook,
  deleteApprovalWebhook,
  lockApprovalWebhooks,
  resealApprovalWebhook,
  writeApprovalWebhook,
} from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';

export interface WebhookTarget {
  url: string;
  /** `whsec_` and then the key in base64, which is how Standard Webhooks writes one. */
  secret: string;
}

const PURPOSE = 'approval webhooks';

/** Where each tenant's requests for approval are announced. The URL and the secret are stored encrypted. */
@Injectable()
export class ApprovalWebhooks {
  private readonly policy: OutboundPolicy;
  private readonly current: Sealer;
  private readonly previous: Sealer;

  constructor(
    @Inject(SETTINGS) settings: AdminSettings,
    private readonly database: Database,
  ) {
    const { MOIM_ENCRYPTION_KEY: key, MOIM_PREVIOUS_ENCRYPTION_KEY: previous = key } = settings;
    this.policy = new OutboundPolicy(settings.MOIM_OUTBOUND_ALLOW);
    this.current = new Sealer(key, PURPOSE);
    this.previous = new Sealer(previous, PURPOSE);
  }

  /** Each call makes a new secret. */
  async set(actor: Actor, { id: tenantId, name }: Tenant, url: string) {
    const { origin } = new URL(url);
    if (this.policy.forbidsOnSight(url)) throw refusal('webhook-not-public', { origin }).at('url');
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    await this.database.transaction(async (transaction) => {
      await writeApprovalWebhook(transaction, {
        tenantId,
        origin,
        sealed: this.seal(tenantId, { url, secret }),
      });
      await record(transaction, actor, {
        action: 'webhook.set',
        tenant: name,
        target: name,
        details: { origin },
      });
    });
    return { origin, secret };
  }

  remove(actor: Actor, { id, name }: Tenant) {
    return this.database.transaction(async (transaction) => {
      const removed = await deleteApprovalWebhook(transaction, id);
      if (!removed) throw refusal('no-approval-webhook');
      const details = { origin: removed.origin };
      await record(transaction, actor, { action: 'webhook.remove', tenant: name, target: name, details });
      return removed;
    });
  }

  /** Undefined if neither key opens it. */
  open({ tenantId, sealed }: ApprovalWebhook): WebhookTarget | undefined {
    const text = this.current.open(String(tenantId), sealed) ?? this.previous.open(String(tenantId), sealed);
    return text === undefined ? undefined : (JSON.parse(text) as WebhookTarget);
  }

  /** Encrypts all with the current key. Returns the tenants whose webhook neither key opens. */
  reseal(): Promise<string[]> {
    return this.database.transaction(async (transaction) => {
      const unreadable: number[] = [];
      for (const webhook of await lockApprovalWebhooks(transaction)) {
        const [{ tenantId }, target] = [webhook, this.open(webhook)];
        if (target) await resealApprovalWebhook(transaction, tenantId, this.seal(tenantId, target));
        else unreadable.push(tenantId);
      }
      return (await listTenants(transaction, unreadable)).map(({ name }) => name);
    });
  }

  private seal(tenantId: number, target: WebhookTarget): string {
    return this.current.seal(String(tenantId), JSON.stringify(target));
  }
}
