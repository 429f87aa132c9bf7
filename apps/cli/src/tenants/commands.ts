import { type Command, Option } from 'commander';
import { confirms, isInteractive } from '../input';
import { subjectOf } from '../members/roles';
import { CliError, result } from '../output';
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

  tenants
    .command('delete')
    .description('delete a tenant that has no workflows; its name cannot be used again')
    .argument('<NAME>')
    .option('-y, --yes', 'do not ask')
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      const question = `Delete ${name}, with its roles and tokens?`;
      if (!yes && isInteractive() && !(await confirms(question))) throw new CliError('Nothing was deleted.');
      const params = { path: { tenant: name } };
      const tenant = await answerOf((await connect()).DELETE('/api/admin/tenants/{tenant}', { params }));
      result(tenant, `The tenant ${tenant.name} is deleted.`);
    });
}
