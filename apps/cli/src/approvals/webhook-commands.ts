import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { progress, result } from '../output';
import { answerOf, openTenant, TENANT_OPTION } from '../platform/admin-api';

const ROUTE = '/api/admin/tenants/{tenant}/approval-webhook';

function describe(tenant: string, { webhook }: Answer<'getApprovalWebhook'>): string {
  if (!webhook) return `${tenant} has no webhook for approvals. "moim approvals webhook set" gives it one.`;
  const { origin, attemptedAt, problem } = webhook;
  const outcome = problem === null ? 'was delivered' : `has failed: ${problem}`;
  const latest =
    attemptedAt === null ? 'It has had no announcement yet.' : `The latest, at ${attemptedAt}, ${outcome}.`;
  return `Requests of ${tenant} are announced at ${origin}. ${latest}`;
}

export function addWebhookCommands(approvals: Command): void {
  const webhook = approvals
    .command('webhook')
    .description("manage the webhook that announces a tenant's requests");

  webhook
    .command('get', { isDefault: true })
    .description('show where it is, and whether it works')
    .option(...TENANT_OPTION)
    .action(async ({ tenant }: { tenant?: string }) => {
      const { api, path } = await openTenant(tenant);
      const found = await answerOf(api.GET(ROUTE, { params: { path } }));
      result(found, describe(path.tenant, found));
    });

  webhook
    .command('set')
    .description('set it, and show its new signing secret once')
    .argument('<URL>')
    .option(...TENANT_OPTION)
    .action(async (url: string, { tenant }: { tenant?: string }) => {
      const { api, path } = await openTenant(tenant);
      const made = await answerOf(api.PUT(ROUTE, { params: { path }, body: { url } }));
      progress(
        `Requests of ${path.tenant} are announced at ${made.origin}, and signed with this secret. It is not shown again.`,
      );
      result(made, made.secret);
    });

  webhook
    .command('remove')
    .description('stop announcing')
    .option(...TENANT_OPTION)
    .action(async ({ tenant }: { tenant?: string }) => {
      const { api, path } = await openTenant(tenant);
      const removed = await answerOf(api.DELETE(ROUTE, { params: { path } }));
      result(removed, `Requests of ${path.tenant} are no longer announced.`);
    });
}
