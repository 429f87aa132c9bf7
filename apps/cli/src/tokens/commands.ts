import type { Command } from 'commander';
import { laterMoment, repeated } from '../arguments';
import { validityOf } from '../keys/commands';
import { type Permission, type Role, roleOption } from '../members/roles';
import { progress, result, table } from '../output';
import { answerOf, openTenant, TENANT_OPTION } from '../platform/admin-api';

interface Options {
  tenant?: string;
  role?: Role;
  allow?: Permission[];
  expires?: string;
}

export function addTokenCommands(program: Command): void {
  const tokens = program
    .command('tokens')
    .description("manage a tenant's tokens, which its CI sets as MOIM_TOKEN");

  tokens
    .command('list', { isDefault: true })
    .description('list tokens, without their secrets')
    .option(...TENANT_OPTION)
    .action(async ({ tenant }: Options) => {
      const { api, path } = await openTenant(tenant);
      const found = await answerOf(api.GET('/api/admin/tenants/{tenant}/tokens', { params: { path } }));
      const shown = table(
        found.tokens,
        {
          ID: ({ id }) => id,
          NAME: ({ name }) => name,
          STATE: validityOf,
          EXPIRES: ({ expiresAt }) => expiresAt,
          'CREATED BY': ({ createdBy }) => createdBy,
          PERMISSIONS: ({ permissions }) => permissions.join(' '),
        },
        `${path.tenant} has no tokens. "moim tokens create" makes one.`,
      );
      result(found.tokens, shown);
    });

  tokens
    .command('create')
    .description('create a token, and show it once')
    .argument('<NAME>')
    .option(...TENANT_OPTION)
    .addOption(roleOption("that role's permissions (default: developer, unless --allow is given)"))
    .option('--allow <PERMISSION>', 'one more permission; may be repeated', repeated)
    .option('--expires <WHEN>', 'a duration, a date (UTC) or a time (default: 90d)', laterMoment)
    .action(async (name: string, { tenant, role, allow = [], expires }: Options) => {
      const { api, path } = await openTenant(tenant);
      const request = { params: { path }, body: { name, role, permissions: allow, expiresAt: expires } };
      const token = await answerOf(api.POST('/api/admin/tenants/{tenant}/tokens', request));
      progress(
        `Created the token ${token.id} of ${path.tenant}, until ${token.expiresAt}. It is shown only this once.`,
      );
      result(token, token.token);
    });

  tokens
    .command('revoke')
    .description('revoke a token at once')
    .argument('<ID>')
    .option(...TENANT_OPTION)
    .action(async (tokenId: string, { tenant }: Options) => {
      const { api, path } = await openTenant(tenant);
      const params = { path: { ...path, tokenId } };
      const token = await answerOf(api.DELETE('/api/admin/tenants/{tenant}/tokens/{tokenId}', { params }));
      result(token, `The token ${token.name} is revoked.`);
    });
}
