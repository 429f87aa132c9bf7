import { Database, type Executor } from '@moim/database';
import { refusal } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';
import {
  type Account,
  findAccount,
  getAccount,
  listAdministrators,
  lockMembers,
  updateAccount,
} from '../access/store/accounts';
import { createAccount } from '../members/members';
import { deleteSessions, insertSession, spendCode } from '../access/store/sessions';
import type { AdminSettings } from '../settings';
import { hashPassword, isPasswordOf } from './passwords';
import { type Source, Throttle } from './throttle';

/** The ways to a session that involve a password. */
@Injectable()
export class SignIn {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly throttle: Throttle,
  ) {}

  withPassword(name: string, password: string, source: Source) {
    return this.withProvenPassword(name, password, source, (transaction, account) =>
      this.openSession(transaction, account, source.address, 'password'),
    );
  }

  /** A code is too long to guess, and a wrong one costs no hashing, so this needs no throttle. */
  async withInvitation(code: string, password: string, address: string) {
    const session = await this.database.transaction(async (transaction) => {
      const memberId = await spendCode(transaction, 'invitation', code);
      if (!memberId) throw refusal('bad-invitation');
      const account = await updateAccount(transaction, memberId, {
        password_hash: await hashPassword(password),
      });
      return this.openSession(transaction, account, address, 'invitation');
    });
    await this.throttle.forgive(session.name, address);
    return session;
  }

  /** It takes the admin token, so that whoever first reaches a new installation cannot make it theirs. */
  async setUp(actor: Actor, name: string, password: string) {
    const hash = await hashPassword(password);
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      if ((await listAdministrators(transaction)).length > 0) throw refusal('set-up-already');
      const account = await createAccount(transaction, name, { administrator: true, password_hash: hash });
      await record(transaction, actor, { action: 'member.setup', target: name });
      return this.openSession(transaction, account, actor.address, 'password');
    });
  }

  /** The member's other sessions end. Returns how many. */
  async changePassword(actor: Actor, memberId: number, current: string, next: string): Promise<number> {
    if ((await getAccount(this.database.queries, memberId)).oidcIdentity !== null)
      throw refusal('you-have-no-password');
    const source = { address: actor.address, known: actor.credential ?? undefined };
    return this.withProvenPassword(actor.name, current, source, async (transaction, { id, name }) => {
      await updateAccount(transaction, id, { password_hash: await hashPassword(next) });
      await record(transaction, actor, { action: 'member.password', target: name });
      return deleteSessions(transaction, id, { except: actor.credential });
    });
  }

  async openSession(transaction: Executor, { id, name }: Account, address: string, method: string) {
    const session = await insertSession(transaction, id, address, this.settings.MOIM_SESSION_LIFETIME);
    const author = { name, credential: session.id, address };
    await record(transaction, author, { action: 'session.create', target: name, details: { method } });
    return { ...session, name };
  }

  private withProvenPassword<T>(
    name: string,
    password: string,
    source: Source,
    work: (transaction: Executor, account: Account) => Promise<T>,
  ): Promise<T> {
    const wrong = () => refusal('wrong-password');
    return this.throttle.attempt(name, source, async () => {
      const { queries } = this.database;
      const account = await findAccount(queries, name);
      if (!(await isPasswordOf(account?.passwordHash, password)) || !account) {
        const author = { name: '', credential: null, address: source.address };
        await record(queries, author, { action: 'session.refuse', target: account?.name ?? '' });
        throw wrong();
      }
      return this.database.transaction(async (transaction) => {
        // A reset or a change that came during the check has made that password worthless.
        await lockMembers(transaction);
        if ((await getAccount(transaction, account.id)).passwordHash !== account.passwordHash) throw wrong();
        return work(transaction, account);
      });
    });
  }
}
