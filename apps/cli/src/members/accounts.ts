/** The commands with which administrators manage who can sign in. */
import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { confirms, isInteractive } from '../input';
import { CliError, progress, result, table } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import { findPlatform } from '../platform/whereabouts';

const named = (name: string) => ({ params: { path: { name } } });

async function showInvitation(invitation: Answer<'resetMember'>): Promise<void> {
  progress(`Give ${invitation.name} this command. It works once, until ${invitation.expiresAt}.`);
  result(
    invitation,
    `moim login ${invitation.url ?? (await findPlatform()).url} --invitation ${invitation.code}`,
  );
}

const setAdministrator = (administrator: boolean) => async (name: string) => {
  const request = { ...named(name), body: { administrator } };
  const member = await answerOf((await connect()).PUT('/api/admin/members/{name}', request));
  result(member, `${member.name} is ${member.administrator ? 'a' : 'no'} platform administrator.`);
};

export function addAccountCommands(members: Command): void {
  members.commandsGroup('For platform administrators:');

  members
    .command('accounts')
    .description('list everyone who can sign in')
    .action(async () => {
      const found = await answerOf((await connect()).GET('/api/admin/members'));
      const shown = table(
        found.members,
        {
          NAME: ({ name }) => name,
          ADMINISTRATOR: ({ administrator }) => (administrator ? 'yes' : null),
          'SIGNS IN WITH': ({ signsInWith, linkable }) =>
            linkable ? `${signsInWith}, to be linked` : signsInWith,
          GROUPS: ({ groups }) => groups.join(', '),
        },
        'There are no members. "moim setup" creates the first.',
      );
      result(found.members, shown);
    });

  members
    .command('invite')
    .description('create an account with a password, which its member chooses')
    .argument('<NAME>')
    .option('--admin', 'as a platform administrator')
    .action(async (name: string, { admin = false }: { admin?: boolean }) => {
      const body = { name, administrator: admin };
      await showInvitation(await answerOf((await connect()).POST('/api/admin/members', { body })));
    });

  members
    .command('reset')
    .description("end a member's password and sessions, and invite them again")
    .argument('<NAME>')
    .action(async (name: string) => {
      await showInvitation(
        await answerOf((await connect()).POST('/api/admin/members/{name}/reset', named(name))),
      );
    });

  members
    .command('link')
    .description('hand an account to whoever next signs in at the identity provider under its name')
    .argument('<NAME>')
    .option('--subject <SUB>', 'only to the person with that sub claim. The account is created if need be')
    .action(async (name: string, { subject }: { subject?: string }) => {
      const api = await connect();
      const member = await answerOf(
        subject === undefined
          ? api.POST('/api/admin/members/{name}/oidc-link', named(name))
          : api.PUT('/api/admin/members/{name}/oidc-subject', { ...named(name), body: { subject } }),
      );
      result(member, `${member.name} can now sign in through the identity provider. That ends any password.`);
    });

  members
    .command('promote')
    .description('make a member a platform administrator')
    .argument('<NAME>')
    .action(setAdministrator(true));

  members
    .command('demote')
    .description('make a platform administrator an ordinary member')
    .argument('<NAME>')
    .action(setAdministrator(false));

  members
    .command('sign-out')
    .description("end all of a member's sessions")
    .argument('<NAME>')
    .action(async (name: string) => {
      const ended = await answerOf(
        (await connect()).DELETE('/api/admin/members/{name}/sessions', named(name)),
      );
      result(ended, `Sessions ended: ${ended.revoked}.`);
    });

  members
    .command('delete')
    .description('delete an account for good. Its name cannot be used again')
    .argument('<NAME>')
    .option('--yes', 'do not ask, even in a terminal')
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      if (!yes && isInteractive() && !(await confirms(`Delete the account ${name} for good?`)))
        throw new CliError('Nothing was deleted.');
      const member = await answerOf((await connect()).DELETE('/api/admin/members/{name}', named(name)));
      result(member, `The account ${member.name} is deleted.`);
    });
}
