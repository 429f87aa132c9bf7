import { Database, type Executor } from '@moim/database';
import { refusal } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type Actor, ADMIN } from '../access/actor';
import { record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import {
  type Account,
  findAccount,
  findAwaitingAccount,
  findOidcAccount,
  getAccount,
  identityKeyOf,
  insertAccount,
  isInGroup,
  listAdministrators,
  lockMembers,
  markAccountRemoved,
  updateAccount,
} from '../access/store/accounts';
import { listBindingsOf } from '../access/store/bindings';
import { removeRole } from './roles';
import { deleteCodes, deleteSessions, insertCode } from '../access/store/sessions';

const INVITATION_MS = 7 * 86_400_000;

export async function createAccount(
  ...[transaction, name, fields]: Parameters<typeof insertAccount>
): Promise<Account> {
  const account = name === ADMIN ? undefined : await insertAccount(transaction, name, fields);
  if (account) return account;
  throw refusal(name === ADMIN ? 'member-name-reserved' : 'member-name-taken', { name });
}

async function keepAnAdministrator(transaction: Executor, leaving: Account): Promise<void> {
  if (!leaving.administrator || (await listAdministrators(transaction)).some(({ id }) => id !== leaving.id))
    return;
  throw refusal('last-administrator', { name: leaving.name });
}

/** What administrators do to accounts. */
@Injectable()
export class Members {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  /** Only the member ever knows the password: they choose it when they spend the code. */
  invite(actor: Actor, name: string, administrator: boolean) {
    return this.database.transaction(async (transaction) => {
      const account = await createAccount(transaction, name, { administrator });
      await record(transaction, actor, { action: 'member.invite', target: name, details: { administrator } });
      return this.invitationFor(transaction, account);
    });
  }

  /** The old password, every session and a link that is not yet used end at once. */
  resetPassword(actor: Actor, name: string) {
    return this.change(name, async (transaction, account) => {
      if (account.oidcIdentity !== null) throw refusal('member-has-no-password', { name });
      await updateAccount(transaction, account.id, {
        password_hash: null,
        linkable: false,
        awaited_subject: null,
      });
      await deleteSessions(transaction, account.id);
      await record(transaction, actor, { action: 'member.reset', target: name });
      return this.invitationFor(transaction, account);
    });
  }

  /** Hands the account to whoever next signs in at the identity provider under its name. */
  link(actor: Actor, name: string): Promise<Account> {
    if (this.settings.MOIM_OIDC_ISSUER === undefined) throw refusal('no-provider-to-link');
    return this.change(name, async (transaction, account) => {
      await record(transaction, actor, { action: 'member.link', target: name });
      return updateAccount(transaction, account.id, { linkable: true, awaited_subject: null });
    });
  }

  /** Hands the account to one person of the identity provider, whatever name that gives them. It is created if need be. */
  linkToSubject(actor: Actor, name: string, subject: string): Promise<Account> {
    const issuer = this.settings.MOIM_OIDC_ISSUER;
    if (issuer === undefined) throw refusal('no-provider-to-link');
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const holder =
        (await findOidcAccount(transaction, identityKeyOf(issuer, subject))) ??
        (await findAwaitingAccount(transaction, subject));
      if (holder && holder.name !== name) throw refusal('subject-taken', { name: holder.name });
      const { id } = (await findAccount(transaction, name)) ?? (await createAccount(transaction, name, {}));
      await record(transaction, actor, { action: 'member.link', target: name, details: { subject } });
      return updateAccount(transaction, id, { linkable: false, awaited_subject: subject });
    });
  }

  setAdministrator(actor: Actor, name: string, administrator: boolean): Promise<Account> {
    return this.change(name, async (transaction, account) => {
      const group = this.settings.MOIM_OIDC_ADMIN_GROUP;
      if (!administrator && !account.administrator && isInGroup(account, group))
        throw refusal('administrator-by-group', { name, group: String(group) });
      if (!administrator) await keepAnAdministrator(transaction, account);
      await record(transaction, actor, { action: 'member.change', target: name, details: { administrator } });
      return updateAccount(transaction, account.id, { administrator });
    });
  }

  /** `admin` stands for every browser that a link has signed in, and for a link that is not yet spent. */
  signOut(actor: Actor, name: string): Promise<number> {
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const memberId = name === ADMIN ? null : (await getAccount(transaction, name)).id;
      if (memberId === null) await deleteCodes(transaction, null);
      await record(transaction, actor, { action: 'session.revoke', target: name });
      return deleteSessions(transaction, memberId);
    });
  }

  remove(actor: Actor, name: string): Promise<Account> {
    return this.change(name, async (transaction, account) => {
      await keepAnAdministrator(transaction, account);
      const bindings = await listBindingsOf(transaction, [`member:${name}`]);
      for (const tenant of actor.tenants.filter(({ id }) => bindings.some(({ tenantId }) => tenantId === id)))
        await removeRole(transaction, actor, tenant, `member:${name}`);
      await deleteSessions(transaction, account.id);
      await markAccountRemoved(transaction, account.id);
      await record(transaction, actor, { action: 'member.remove', target: name });
      return account;
    });
  }

  private async invitationFor(transaction: Executor, { id, name }: Account) {
    const code = await insertCode(transaction, 'invitation', id, INVITATION_MS);
    return { ...code, name, url: this.settings.MOIM_ADMIN_URL };
  }

  private change<T>(name: string, work: (transaction: Executor, account: Account) => Promise<T>): Promise<T> {
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      return work(transaction, await getAccount(transaction, name));
    });
  }
}
