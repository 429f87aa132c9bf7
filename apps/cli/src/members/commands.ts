import type { Command } from 'commander';
import { addAccountCommands } from './accounts';
import { addGroupsCommand } from './groups';
import { addRoleCommands } from './roles';

export function addMemberCommands(program: Command): void {
  const members = program.command('members').description('manage members and their roles');
  addRoleCommands(members);
  addAccountCommands(members);
  addGroupsCommand(members);
}
