import type { Command } from 'commander';
import { laterMoment, positiveNumber, repeated } from '../arguments';
import { progress, result, table } from '../output';
import { answerOf, openWorkflow, under } from '../platform/admin-api';

interface CreateOptions {
  caller?: string;
  expires?: string;
  allowIp?: string[];
  rateLimit?: number;
}

export function validityOf({
  revokedAt,
  expiresAt,
}: {
  revokedAt: string | null;
  expiresAt: string | null;
}): string {
  if (revokedAt) return 'revoked';
  return expiresAt && new Date(expiresAt) <= new Date() ? 'expired' : 'active';
}

export function addKeyCommands(program: Command): void {
  const keys = program.command('keys').description("manage a workflow's Auth Keys");

  keys
    .command('create')
    .description('create a key, and show its token once')
    .argument('<WORKFLOW>')
    .option(
      '--caller <NAME>',
      'keys with the same caller share their tasks (default: the key is its own caller)',
    )
    .option('--expires <WHEN>', 'a duration such as 30d, a date (UTC) or a time', laterMoment)
    .option('--allow-ip <CIDR>', 'allow only these addresses; may be repeated', repeated)
    .option('--rate-limit <PER_MINUTE>', 'calls a minute (default: no limit)', positiveNumber)
    .action(async (reference: string, { caller, expires, allowIp, rateLimit }: CreateOptions) => {
      const { api, workflow } = await openWorkflow(reference);
      const body = { caller, expiresAt: expires, allowedIps: allowIp ?? [], rateLimit };
      const key = await answerOf(
        api.POST('/api/admin/workflows/{workflowId}/keys', { params: under(workflow), body }),
      );
      progress(`Created the key ${key.id}. Its token is shown only this once.`);
      result(key, key.token);
    });

  keys
    .command('list')
    .description('list keys, without their tokens')
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const found = await answerOf(
        api.GET('/api/admin/workflows/{workflowId}/keys', { params: under(workflow) }),
      );
      const shown = table(
        found.keys,
        {
          ID: (key) => key.id,
          TOKEN: (key) => `…${key.hint}`,
          STATE: validityOf,
          CALLER: (key) => key.caller,
          EXPIRES: (key) => key.expiresAt,
          'PER MINUTE': (key) => key.rateLimit,
          ADDRESSES: (key) => key.allowedIps.join(',') || 'any',
        },
        'The workflow has no keys. "moim keys create" makes one.',
      );
      result(found.keys, shown);
    });

  keys
    .command('revoke')
    .description('revoke a key on every gateway, open streams included')
    .argument('<WORKFLOW>')
    .argument('<ID>')
    .action(async (reference: string, keyId: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const params = { path: { workflowId: workflow.id, keyId } };
      const key = await answerOf(api.DELETE('/api/admin/workflows/{workflowId}/keys/{keyId}', { params }));
      result(key, `The key ${key.id} is revoked.`);
    });
}
