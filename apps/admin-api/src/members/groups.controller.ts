import { Database } from '@moim/database';
import { refusal } from '@moim/registry';
import { Body, Controller, Param, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { getAccount, lockMembers, memberName, updateAccount } from '../access/store/accounts';
import { printable } from '../api/requests';
import { Answers } from '../api/responses';
import { record } from '../audit/audit-log';

const groupsSchema = z.strictObject({
  groups: z
    .array(z.string().trim().pipe(printable(255)))
    .max(100)
    .describe('All of them, in place of those before'),
});

/** The groups of an account without an identity provider. They count for roles and approvals as a provider's do. */
@Controller('api/admin/members/:name/groups')
export class GroupsController {
  constructor(private readonly database: Database) {}

  @Put()
  @Needs('administrator')
  @Answers(
    'Set the groups of a member who signs in with a password',
    z.object({ name: z.string(), groups: z.array(z.string()) }),
  )
  setMemberGroups(
    @SignedIn() actor: Actor,
    @Param('name', { schema: memberName }) name: string,
    @Body({ schema: groupsSchema }) body: z.output<typeof groupsSchema>,
  ) {
    const groups = [...new Set(body.groups)].sort();
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const { id, oidcIdentity } = await getAccount(transaction, name);
      if (oidcIdentity !== null) throw refusal('groups-come-from-provider', { name });
      await record(transaction, actor, { action: 'member.groups', target: name, details: { groups } });
      return updateAccount(transaction, id, { groups });
    });
  }
}
