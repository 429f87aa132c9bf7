import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { CliError, result, table } from '../output';
import { answerOf, connect, openTenant, TENANT_OPTION } from '../platform/admin-api';

type Audiences = Answer<'getAudiences'>;
type Entry = Audiences['audiences'][number];

const ROUTE = '/api/admin/tenants/{tenant}/audiences';

function show(found: Audiences): void {
  const columns = {
    AUDIENCE: (entry: Entry) => entry.audience,
    'CUSTOMERS OF': (entry: Entry) => entry.issuers.join(', '),
  };
  const shown = table(found.audiences, columns, 'Its agents may name no audience.');
  result(found, `${shown}\nThe issuer of the tokens is ${found.tokenIssuer}`);
}

/** Among several, the administrator must choose: an API may take one issuer's subject for another's. */
async function onlyIssuer(): Promise<string[]> {
  const { issuers } = await answerOf((await connect()).GET('/api/admin/issuers'));
  const names = issuers.map(({ name }) => name);
  if (names.length === 1) return names;
  if (names.length === 0) throw new CliError('No issuer is registered. Add one with "moim issuers add".');
  throw new CliError(`Say with --issuer whose customers it takes: ${names.join(', ')}.`);
}

async function change(tenant: string, edit: (before: Entry[]) => Entry[] | Promise<Entry[]>): Promise<void> {
  const { api, path } = await openTenant(tenant);
  const { audiences, version } = await answerOf(api.GET(ROUTE, { params: { path } }));
  const body = { audiences: await edit(audiences), version };
  show(await answerOf(api.PUT(ROUTE, { params: { path }, body })));
}

export function addAudienceCommands(program: Command): void {
  const audiences = program
    .command('audiences')
    .description("show and set the audiences that a tenant's agents may name in a token");

  audiences
    .command('list', { isDefault: true })
    .description("list a tenant's audiences")
    .argument('[TENANT]')
    .option(...TENANT_OPTION)
    .action(async (tenant: string | undefined, options: { tenant?: string }) => {
      const { api, path } = await openTenant(tenant ?? options.tenant);
      show(await answerOf(api.GET(ROUTE, { params: { path } })));
    });

  audiences
    .command('add')
    .description('as an administrator, let a tenant name an audience, or replace the issuers of one')
    .argument('<TENANT>')
    .argument('<AUDIENCE>')
    .option('--issuer <NAME...>', 'whose customers the tokens may name (default: the only registered issuer)')
    .action((tenant: string, audience: string, { issuer }: { issuer?: string[] }) =>
      change(tenant, async (before) => [
        ...before.filter((each) => each.audience !== audience),
        { audience, issuers: issuer ?? (await onlyIssuer()) },
      ]),
    );

  audiences
    .command('remove')
    .description('as an administrator, take an audience from a tenant')
    .argument('<TENANT>')
    .argument('<AUDIENCE>')
    .action((tenant: string, audience: string) =>
      change(tenant, (before) => {
        const kept = before.filter((each) => each.audience !== audience);
        if (kept.length === before.length) throw new CliError(`${tenant} has no audience ${audience}.`);
        return kept;
      }),
    );
}
