import type { Command } from 'commander';
import { CliError, result } from '../output';
import { answerOf, connect } from '../platform/admin-api';

export function addGroupsCommand(members: Command): void {
  members
    .command('set-groups')
    .description('set the groups of a member who signs in with a password')
    .argument('<NAME>')
    .argument('[GROUP...]', 'all of them, in place of those before')
    .option('--none', 'take the member out of every group')
    .action(async (name: string, groups: string[], { none = false }: { none?: boolean }) => {
      if (none === groups.length > 0) throw new CliError('Give either the groups, or --none.');
      const request = { params: { path: { name } }, body: { groups } };
      const member = await answerOf((await connect()).PUT('/api/admin/members/{name}/groups', request));
      result(member, `${member.name} is in ${member.groups.join(', ') || 'no group'}.`);
    });
}
