import type { Answer } from '@moim/admin-client';
import { cores, formatCores, formatRoughSize, size } from '@moim/service/units';
import type { Command } from 'commander';
import { amountOf, wholeNumber } from '../arguments';
import { result, table } from '../output';
import { answerOf, openTenant, TENANT_OPTION } from '../platform/admin-api';

type Quotas = Answer<'getQuotas'>;
type Name = keyof Quotas['use'];

const count = wholeNumber(0, 2 ** 31 - 1);

const KINDS = {
  workflows: { about: 'workflows and external agents', parse: count, format: String },
  cpu: { about: 'cores of all sandboxes, such as 4 or 500m', parse: amountOf(cores), format: formatCores },
  memory: { about: 'memory of all sandboxes, such as 8Gi', parse: amountOf(size), format: formatRoughSize },
  turns: { about: "concurrent turns: the sum of the workflows' concurrency", parse: count, format: String },
  storage: { about: 'stored bytes, such as 10Gi', parse: amountOf(size), format: formatRoughSize },
} satisfies Record<Name, unknown>;

const NAMES = Object.keys(KINDS) as Name[];

function show(found: Quotas): void {
  const { quotas, use } = found;
  const columns = {
    QUOTA: (name: Name) => name,
    USED: (name: Name) => KINDS[name].format(use[name]),
    LIMIT: (name: Name) => (quotas[name] === undefined ? 'none' : KINDS[name].format(quotas[name])),
  };
  result(found, table(NAMES, columns, ''));
}

export function addQuotaCommands(program: Command): void {
  const quotas = program.command('quotas').description("show and set a tenant's quotas");

  quotas
    .command('show', { isDefault: true })
    .description('show the quotas and their use')
    .argument('[TENANT]')
    .option(...TENANT_OPTION)
    .action(async (tenant: string | undefined, options: { tenant?: string }) => {
      const { api, path } = await openTenant(tenant ?? options.tenant);
      show(await answerOf(api.GET('/api/admin/tenants/{tenant}/quotas', { params: { path } })));
    });

  const set = quotas
    .command('set')
    .description('as an administrator, change the quotas that you name. "none" lifts one')
    .argument('<TENANT>')
    .action(async (tenant: string, changes: Partial<Record<Name, number | 'none'>>) => {
      const { api, path } = await openTenant(tenant);
      const current = await answerOf(api.GET('/api/admin/tenants/{tenant}/quotas', { params: { path } }));
      const kept = Object.entries({ ...current.quotas, ...changes }).filter(([, most]) => most !== 'none');
      const body = { quotas: Object.fromEntries(kept), version: current.version };
      show(await answerOf(api.PUT('/api/admin/tenants/{tenant}/quotas', { params: { path }, body })));
    });
  for (const [name, { about, parse }] of Object.entries(KINDS))
    set.option(`--${name} <MOST>`, about, (text) =>
      text === 'none' ? text : text === '0' ? 0 : parse(text),
    );
}
