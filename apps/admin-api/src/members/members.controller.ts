import { Database } from '@moim/database';
import { SETTINGS } from '@moim/service';
import { Body, Controller, Delete, Get, Inject, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { printable } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import type { AdminSettings } from '../settings';
import { type Account, isInGroup, listAccounts, memberName } from '../access/store/accounts';
import { Members } from './members';

const inviteSchema = z.strictObject({ name: memberName, administrator: z.boolean().default(false) });
const changeSchema = z.strictObject({ administrator: z.boolean() });
const subjectSchema = z.strictObject({
  subject: z
    .string()
    .trim()
    .pipe(printable(255))
    .describe("The person's `sub` claim at the identity provider"),
});

const memberSchema = z.object({
  name: z.string(),
  administrator: z.boolean().describe('By their account, or by MOIM_OIDC_ADMIN_GROUP'),
  signsInWith: z.enum(['password', 'oidc', 'invitation']),
  linkable: z
    .boolean()
    .describe(
      'The next sign-in at the identity provider under this name, or of the linked subject, takes the account',
    ),
  groups: z.array(z.string()),
  createdAt: timestamp,
});

const invitationSchema = z.object({
  name: z.string(),
  code: z.string().describe('With it the member chooses a password, once'),
  url: z.string().optional().describe('Where they sign in: MOIM_ADMIN_URL'),
  expiresAt: timestamp,
});

function wayInOf({ oidcIdentity, passwordHash, awaitedSubject }: Account) {
  if (passwordHash !== null) return 'password';
  return (oidcIdentity ?? awaitedSubject) === null ? 'invitation' : 'oidc';
}

const Name = () => Param('name', { schema: memberName });

@Controller('api/admin/members')
export class MembersController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly members: Members,
  ) {}

  @Get()
  @Needs('administrator')
  @Answers('List every member of the installation', z.object({ members: z.array(memberSchema) }))
  async listMembers() {
    return { members: (await listAccounts(this.database.queries)).map((account) => this.view(account)) };
  }

  @Post()
  @Needs('administrator')
  @Answers('Invite a member who will sign in with a password', invitationSchema, 201)
  inviteMember(
    @SignedIn() actor: Actor,
    @Body({ schema: inviteSchema }) body: z.output<typeof inviteSchema>,
  ) {
    return this.members.invite(actor, body.name, body.administrator);
  }

  @Put(':name')
  @Needs('administrator')
  @Answers('Make a member a platform administrator, or no longer one', memberSchema)
  async changeMember(
    @SignedIn() actor: Actor,
    @Name() name: string,
    @Body({ schema: changeSchema }) { administrator }: z.output<typeof changeSchema>,
  ) {
    return this.view(await this.members.setAdministrator(actor, name, administrator));
  }

  @Post(':name/oidc-link')
  @Needs('administrator')
  @Answers('Hand an account to whoever next signs in at the identity provider under its name', memberSchema)
  async linkMember(@SignedIn() actor: Actor, @Name() name: string) {
    return this.view(await this.members.link(actor, name));
  }

  @Put(':name/oidc-subject')
  @Needs('administrator')
  @Answers('Hand an account to one subject of the identity provider. It is created if need be', memberSchema)
  async linkSubject(
    @SignedIn() actor: Actor,
    @Name() name: string,
    @Body({ schema: subjectSchema }) { subject }: z.output<typeof subjectSchema>,
  ) {
    return this.view(await this.members.linkToSubject(actor, name, subject));
  }

  @Post(':name/reset')
  @Needs('administrator')
  @Answers("End a member's password and sessions, and invite them again", invitationSchema)
  resetMember(@SignedIn() actor: Actor, @Name() name: string) {
    return this.members.resetPassword(actor, name);
  }

  @Delete(':name/sessions')
  @Needs('administrator')
  @Answers("End all of a member's sessions", z.object({ revoked: z.int() }))
  async signMemberOut(@SignedIn() actor: Actor, @Name() name: string) {
    return { revoked: await this.members.signOut(actor, name) };
  }

  @Delete(':name')
  @Needs('administrator')
  @Answers('Remove a member for good, with their roles and sessions', memberSchema.pick({ name: true }))
  removeMember(@SignedIn() actor: Actor, @Name() name: string) {
    return this.members.remove(actor, name);
  }

  private view(account: Account): z.input<typeof memberSchema> {
    return {
      ...account,
      administrator: account.administrator || isInGroup(account, this.settings.MOIM_OIDC_ADMIN_GROUP),
      signsInWith: wayInOf(account),
      linkable: account.linkable || account.awaitedSubject !== null,
    };
  }
}
