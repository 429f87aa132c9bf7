import type { Answer } from '@moim/admin-client';
/** The commands with which a tenant's owners say who is in it. */
import { type Command, Option } from 'commander';
import { positiveNumber, repeated } from '../arguments';
import { CliError, result, table } from '../output';
import { type AdminApi, answerOf, connect, openTenant, TENANT_OPTION } from '../platform/admin-api';

type Binding = Answer<'setRole'>;
export type Permission = Binding['permissions'][number];
export type Role = Binding['role'];

interface Options {
  tenant?: string;
  group?: boolean;
  role?: Role;
  allow?: Permission[];
  deny?: Permission[];
  ifVersion?: number;
}

export const roleOption = (description: string) =>
  new Option('--role <ROLE>', description).choices(['owner', 'developer', 'viewer'] satisfies Role[]);

export const subjectOf = (name: string, isGroup?: boolean): string =>
  (isGroup ? `group:${name}` : `member:${name.toLowerCase()}`).normalize();

const describe = ({ role, added, withheld }: Binding) =>
  [role, ...added.map((each) => `+${each}`), ...withheld.map((each) => `-${each}`)].join(' ');

const listRoles = async (api: AdminApi, path: { tenant: string }) =>
  (await answerOf(api.GET('/api/admin/tenants/{tenant}/roles', { params: { path } }))).roles;

/** `--allow` undoes an earlier `--deny` of that permission, and the other way round. */
const adjusted = (earlier: Permission[], more: Permission[] = [], undone: Permission[] = []) =>
  [...new Set([...earlier, ...more])].filter((each) => !undone.includes(each));

async function setRole(name: string, options: Options, isNew: boolean): Promise<void> {
  const both = options.allow?.find((each) => options.deny?.includes(each));
  if (both) throw new CliError(`${both} is in both --allow and --deny.`);
  const { api, path } = await openTenant(options.tenant);
  const subject = subjectOf(name, options.group);
  const current = (await listRoles(api, path)).find((each) => each.subject === subject);
  if (isNew && current)
    throw new CliError(
      `${subject} is in ${path.tenant} already, as ${describe(current)}. Use "moim members change".`,
    );
  if (!isNew && !current) throw new CliError(`${subject} is not in ${path.tenant}. Use "moim members add".`);

  const kept = options.role === undefined ? current : undefined;
  const body = {
    role: options.role ?? current?.role ?? 'viewer',
    added: adjusted(kept?.added ?? [], options.allow, options.deny),
    withheld: adjusted(kept?.withheld ?? [], options.deny, options.allow),
    version: options.ifVersion ?? current?.version ?? 0,
  };
  const params = { path: { ...path, subject } };
  const binding = await answerOf(api.PUT('/api/admin/tenants/{tenant}/roles/{subject}', { params, body }));
  result(binding, `${subject} in ${path.tenant}: ${describe(binding)}`);
}

const aboutSubject = (command: Command) =>
  command
    .argument('<NAME>')
    .option(...TENANT_OPTION)
    .option('--group', 'NAME is a group of the identity provider');

const withAdjustments = (command: Command) =>
  command
    .option('--allow <PERMISSION>', 'a permission beyond the role; may be repeated', repeated)
    .option('--deny <PERMISSION>', 'a permission of the role to leave out; may be repeated', repeated);

export function addRoleCommands(members: Command): void {
  members
    .command('list', { isDefault: true })
    .description("list a tenant's members and groups")
    .option(...TENANT_OPTION)
    .action(async ({ tenant }: Options) => {
      const { api, path } = await openTenant(tenant);
      const roles = await listRoles(api, path);
      const none = `${path.tenant} has no members. "moim members add" gives someone a role.`;
      result(
        roles,
        table(roles, { WHO: (each) => each.subject, VERSION: (each) => each.version, ROLE: describe }, none),
      );
    });

  withAdjustments(aboutSubject(members.command('add')))
    .description('give a member or a group a role in a tenant')
    .addOption(roleOption('the role').default('viewer'))
    .action((name: string, options: Options) => setRole(name, options, true));

  withAdjustments(aboutSubject(members.command('change')))
    .description('change what a member or a group may do in a tenant')
    .addOption(roleOption('a new role, without the earlier adjustments'))
    .option('--if-version <N>', 'refuse if it has changed since "moim members list" showed N', positiveNumber)
    .action((name: string, options: Options) => setRole(name, options, false));

  aboutSubject(members.command('remove'))
    .description('take a member or a group out of a tenant')
    .action(async (name: string, { tenant, group }: Options) => {
      const { api, path } = await openTenant(tenant);
      const params = { path: { ...path, subject: subjectOf(name, group) } };
      const binding = await answerOf(api.DELETE('/api/admin/tenants/{tenant}/roles/{subject}', { params }));
      result(binding, `${binding.subject} is no longer in ${path.tenant}.`);
    });

  members
    .command('leave')
    .description('give up your own role in a tenant')
    .argument('<TENANT>')
    .action(async (tenant: string) => {
      const left = await answerOf((await connect()).POST('/api/admin/me/leave', { body: { tenant } }));
      result(left, `You have given up your role in ${left.tenant}.`);
    });
}
