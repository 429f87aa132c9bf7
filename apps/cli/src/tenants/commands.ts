import { type Command, Option } from 'commander';
import { subjectOf } from '../members/roles';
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
    .option('--owner <MEMBER>', 'its first owner')
    .addOption(
      new Option('--owner-group <GROUP>', 'a group of the identity provider that owns it').conflicts('owner'),
    )
    .action(async (name: string, options: { owner?: string; ownerGroup?: string }) => {
      const owner = options.owner ?? options.ownerGroup;
      const body = { name, owner: owner && subjectOf(owner, options.owner === undefined) };
      const tenant = await answerOf((await connect()).POST('/api/admin/tenants', { body }));
      result(tenant, `Created the tenant ${tenant.name}.`);
    });
}
