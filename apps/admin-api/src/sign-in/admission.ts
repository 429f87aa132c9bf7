import { type Executor, now } from '@moim/database';
import { refusal } from '@moim/registry';
import { log, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { z } from 'zod';
import {
  type Account,
  findAccount,
  findAwaitingAccount,
  findOidcAccount,
  getAccount,
  identityKeyOf,
  lockMembers,
  updateAccount,
} from '../access/store/accounts';
import { listGroupsWithRoles } from '../access/store/bindings';
import { deleteCodes, deleteSessions } from '../access/store/sessions';
import { record } from '../audit/audit-log';
import { createAccount } from '../members/members';
import type { AdminSettings } from '../settings';
import type { Identity } from './identity-provider';

/** Whoever had the account before has no way into it any more. */
async function handOver(transaction: Executor, { id }: Account, key: string): Promise<Account> {
  await deleteSessions(transaction, id);
  await deleteCodes(transaction, id);
  return updateAccount(transaction, id, { oidc_identity: key, password_hash: null });
}

/** The member is told to pass this on in a command, so it must be one word to a shell. */
const asShellWord = (text: string) =>
  /^[\p{L}\p{N}_.:@=+/-]+$/u.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Decides which account a person of the identity provider gets, and gives it their groups. */
@Injectable()
export class Admission {
  constructor(@Inject(SETTINGS) private readonly settings: AdminSettings) {}

  async admit(transaction: Executor, identity: Identity, address: string): Promise<Account> {
    const { issuer, subject, groups } = identity;
    await lockMembers(transaction);
    const known = await findOidcAccount(transaction, identityKeyOf(issuer, subject));
    if (known?.removedAt) throw refusal('account-removed');
    const before = known && (await getAccount(transaction, known.id));
    const { id } = before ?? (await this.firstAccountOf(transaction, identity));

    const problem = identity.problem ?? (await this.findUnmatchableGroup(transaction, identity));
    const account = await updateAccount(transaction, id, {
      groups,
      groups_problem: problem ?? null,
      groups_read_at: now,
      linkable: false,
      awaited_subject: null,
    });
    if (problem) log.warn({ member: id, cause: problem }, "a member's groups could not all be read");
    if (problem || JSON.stringify(before?.groups) !== JSON.stringify(groups)) {
      const author = { name: account.name, credential: null, address };
      const action = before ? 'member.groups' : 'member.join';
      await record(transaction, author, { action, target: account.name, details: { groups, problem } });
    }
    return account;
  }

  /** An account is taken over only at an administrator's word: a provider may let people choose their names. */
  private async firstAccountOf(transaction: Executor, identity: Identity): Promise<Account> {
    const { issuer, subject, name, isUnverified } = identity;
    const key = identityKeyOf(issuer, subject);
    const awaiting = await findAwaitingAccount(transaction, subject);
    if (awaiting) return handOver(transaction, awaiting, key);

    if (name === undefined) throw refusal('no-name-claim', { claim: this.settings.MOIM_OIDC_NAME_CLAIM });
    const namesake = await findAccount(transaction, name);
    if (isUnverified && (namesake || !this.isInTrustedDomain(name)))
      throw refusal('link-needs-subject', { name: asShellWord(name), subject: asShellWord(subject) });
    if (!namesake) return createAccount(transaction, name, { oidc_identity: key });
    if (!namesake.linkable) throw refusal('namesake', { name });
    return handOver(transaction, namesake, key);
  }

  private isInTrustedDomain(address: string): boolean {
    const domain = /^[^@]+@([^@]+)$/.exec(address)?.[1];
    return this.settings.MOIM_OIDC_TRUSTED_DOMAINS?.some((trusted) => trusted === domain) === true;
  }

  /** Entra can put names into its tokens, but Graph gives only IDs. A role that is given to a name is then missed. */
  private async findUnmatchableGroup(transaction: Executor, { areObjectIds }: Identity) {
    if (!areObjectIds) return undefined;
    const admins = this.settings.MOIM_OIDC_ADMIN_GROUP ?? [];
    const withRoles = (await listGroupsWithRoles(transaction)).concat(admins);
    if (withRoles.every((group) => z.guid().safeParse(group).success)) return undefined;
    return 'The identity provider has left the groups out of the token. Microsoft Graph gives only their object IDs, but some roles here are given to a group by its name.';
  }
}
