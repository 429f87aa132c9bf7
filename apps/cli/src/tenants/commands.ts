import type { Command } from 'commander';
import { result } from '../output';
import { answerOf, connect } from '../platform/admin-api';

export function addTenantCommands(program: Command): void {
  const tenants = program.command('tenants').description('manage tenants, the teams that own workflows');

  tenants
    .command('list', { isDefault: true })
    .description('list tenants')
    .action(async () => {
      const found = await answerOf((await connect()).GET('/api/admin/tenants'));
      result(found.tenants, found.tenants.map(({ name }) => name).join('\n'));
    });

  tenants
    .command('create')
    .description('create a tenant')
    .argument('<NAME>')
    .action(async (name: string) => {
      const tenant = await answerOf((await connect()).POST('/api/admin/tenants', { body: { name } }));
      result(tenant, `Created the tenant ${tenant.name}.`);
    });
}
