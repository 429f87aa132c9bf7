import { duration } from '@moim/service/units';
import { type Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { wholeNumber } from '../arguments';
import { progress, result, table } from '../output';
import { answerOf, openWorkflow, under } from '../platform/admin-api';

interface CreateOptions {
  caller?: string;
  expires?: string;
  allowIp?: string[];
  rateLimit?: number;
}

const moment = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

function expiry(text: string): string {
  const date = new Date(moment.safeParse(text).data ?? Date.now() + (duration.safeParse(text).data ?? NaN));
  if (!Number.isNaN(date.getTime())) return date.toISOString();
  throw new InvalidArgumentError(
    'Expected a duration such as 30d, or a time such as 2030-01-31T09:00:00+09:00.',
  );
}

function stateOf({ revokedAt, expiresAt }: { revokedAt: string | null; expiresAt: string | null }): string {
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
    .option('--expires <WHEN>', 'a duration such as 30d, a date (UTC) or a time', expiry)
    .option(
      '--allow-ip <CIDR>',
      'allow only these addresses; may be repeated',
      (range, earlier?: string[]) => [...(earlier ?? []), range],
    )
    .option('--rate-limit <PER_MINUTE>', 'calls a minute (default: no limit)', wholeNumber(1, 2 ** 31 - 1))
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
          STATE: stateOf,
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
