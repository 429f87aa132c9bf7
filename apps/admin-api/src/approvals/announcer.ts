import { createHmac } from 'node:crypto';
import { Database } from '@moim/database';
import { findWorkflows, nameOf, type Workflow } from '@moim/registry';
import {
  describeFailure,
  formatDuration,
  Outbound,
  Routine,
  SETTINGS,
  WorkflowRoutines,
} from '@moim/service';
import {
  type Announcement,
  type ApprovalWebhook,
  claimAnnouncements,
  findApprovalWebhook,
  listTenantsToAnnounceTo,
  noteAnnouncement,
} from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';
import { ApprovalWebhooks, type WebhookTarget } from './approval-webhooks';

const LOOK_MS = 1000;
const MOST_AT_ONCE = 16;
const TIMEOUT_MS = 10_000;
const LEASE_MS = 3 * TIMEOUT_MS;
const UNREADABLE = 'neither MOIM_ENCRYPTION_KEY nor MOIM_PREVIOUS_ENCRYPTION_KEY opens the webhook';

/** Doubles from about a second to ten minutes. */
const delayAfter = (failures: number) => Math.min(600_000, 1000 * 2 ** failures * (0.75 + Math.random() / 2));

/** As Standard Webhooks has them. The id is the request's, and so the same on every attempt. */
function signatureHeaders(secret: string, id: string, body: string) {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

/** Tells each tenant's webhook of its open requests for approval, at least once. Every admin-api does, and they skip each other's. */
@Injectable()
export class Announcer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly looking = new Routine('looking for approvals to announce', () => this.look());
  /** By tenant, so that one's slow webhook delays no other's. */
  private readonly sending = new WorkflowRoutines('announcing approvals', (id) => this.announce(id));
  private readonly outbound: Outbound;

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly webhooks: ApprovalWebhooks,
  ) {
    this.outbound = new Outbound(settings);
  }

  onApplicationBootstrap(): void {
    this.looking.every(LOOK_MS);
  }

  /** An attempt that this cuts off is made again. */
  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.looking.stop(), this.sending.stop(), this.outbound.close()]);
  }

  private async look(): Promise<void> {
    for (const tenantId of await listTenantsToAnnounceTo(this.database.queries))
      this.sending.request(tenantId);
  }

  private async announce(tenantId: number): Promise<void> {
    const { queries } = this.database;
    const webhook = await findApprovalWebhook(queries, tenantId);
    if (!webhook) return;
    const due = await claimAnnouncements(queries, tenantId, MOST_AT_ONCE, LEASE_MS);
    const workflows = await findWorkflows(
      queries,
      due.map(({ workflowId }) => workflowId),
    );
    await Promise.all(
      due.flatMap((announcement) => {
        const workflow = workflows.get(announcement.workflowId);
        return workflow ? [this.attempt(webhook, announcement, workflow)] : [];
      }),
    );
    if (due.length === MOST_AT_ONCE) this.sending.request(tenantId);
  }

  private async attempt(
    webhook: ApprovalWebhook,
    announcement: Announcement,
    workflow: Workflow,
  ): Promise<void> {
    const target = this.webhooks.open(webhook);
    const problem = target
      ? await this.post(target, announcement.id, this.bodyOf(announcement, workflow))
      : UNREADABLE;
    const failure =
      problem === undefined ? undefined : { problem, delayMs: delayAfter(announcement.failures) };
    await noteAnnouncement(this.database.queries, webhook, announcement, failure);
  }

  /** The title and the details may hold a customer's data, so they stay behind the link. */
  private bodyOf(
    { id, taskId, by, count, requestedAt, expiresAt }: Announcement,
    workflow: Workflow,
  ): string {
    const { MOIM_ADMIN_URL: consoleUrl } = this.settings;
    const url = consoleUrl === undefined ? null : `${consoleUrl}/approvals/${id}`;
    const data = {
      id,
      url,
      workflow: nameOf(workflow),
      isTest: workflow.testOf !== null,
      taskId,
      by,
      count,
      expiresAt,
    };
    return JSON.stringify({ type: 'approval.requested', timestamp: requestedAt, data });
  }

  /** Returns the problem, if the webhook has not taken it. */
  private async post({ url, secret }: WebhookTarget, id: string, body: string): Promise<string | undefined> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const { statusCode, body: answer } = await this.outbound.request(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'user-agent': 'Moim' },
        credentials: signatureHeaders(secret, id, body),
        body,
        signal,
      });
      answer.dump().catch(() => undefined);
      return statusCode >= 200 && statusCode < 300 ? undefined : `the webhook answered ${statusCode}`;
    } catch (error) {
      return signal.aborted ? `no answer within ${formatDuration(TIMEOUT_MS)}` : describeFailure(error);
    }
  }
}
