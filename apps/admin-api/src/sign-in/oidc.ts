import { hash } from 'node:crypto';
import { Database, type Executor } from '@moim/database';
import { refusal, RegistryError } from '@moim/registry';
import { Sealer, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { queryOfRefusal } from '../api/responses';
import { record } from '../audit/audit-log';
import {
  type Account,
  findAccount,
  findOidcAccount,
  getAccount,
  lockMembers,
  updateAccount,
} from '../access/store/accounts';
import { createAccount } from '../members/members';
import { deleteCodes, deleteSessions, insertCode, spendCode } from '../access/store/sessions';
import { type AdminSettings, isLoopback } from '../settings';
import { type Checks, type Identity, IdentityProvider } from './identity-provider';
import { SignIn } from './sign-in';

/** A sign-in that is under way. It travels sealed, as the `state`, so any replica can finish it. */
interface Journey extends Checks {
  returnTo: string;
  challenge: string;
  expiresAtMs: number;
}

const JOURNEY_MS = 10 * 60_000;
const CODE_MS = 60_000;

/** An account is taken over by its name only at an administrator's word: a provider may let people choose theirs. */
async function accountFor(transaction: Executor, { key, name }: Identity): Promise<Account> {
  const namesake = await findAccount(transaction, name);
  if (!namesake) return createAccount(transaction, name, { oidc_identity: key });
  if (!namesake.linkable) throw refusal('namesake', { name });
  await deleteSessions(transaction, namesake.id);
  await deleteCodes(transaction, namesake.id);
  return updateAccount(transaction, namesake.id, { oidc_identity: key, password_hash: null });
}

function withRefusal(back: URL, { message, reason }: RegistryError): string {
  back.search += `${back.search && '&'}${queryOfRefusal({ message, ...reason })}`;
  return back.href;
}

/**
 * Signing in through the identity provider. The browser ends at the program that began it, with a code that is good
 * only with that program's own PKCE verifier. So no session token is ever in a URL.
 */
@Injectable()
export class Oidc {
  private readonly sealer: Sealer;

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly provider: IdentityProvider,
    private readonly signIn: SignIn,
  ) {
    this.sealer = new Sealer(settings.MOIM_SERVICE_KEY, 'sign-ins');
  }

  /** Returns where the browser goes first: to the provider, or back with an `error`. */
  async begin(returnTo: string, challenge: string): Promise<string> {
    const target = new URL(returnTo);
    if (!isLoopback(target) && target.origin !== URL.parse(this.settings.MOIM_ADMIN_URL ?? '')?.origin)
      throw refusal('foreign-return').at('returnTo');
    const journey: Journey = {
      ...this.provider.newChecks(),
      returnTo,
      challenge,
      expiresAtMs: Date.now() + JOURNEY_MS,
    };
    const state = Buffer.from(this.sealer.seal('', JSON.stringify(journey))).toString('base64url');
    return this.provider.authorizationUrl(journey, state).catch((error: unknown) => {
      if (error instanceof RegistryError && error.reason.code === 'provider-down')
        return withRefusal(target, error);
      throw error;
    });
  }

  /** Returns where the browser goes last: back, with a `code` or an `error`. */
  async resume(query: string, address: string): Promise<string> {
    const state = new URLSearchParams(query).get('state') ?? '';
    const opened = this.sealer.open('', Buffer.from(state, 'base64url').toString());
    const journey = opened === undefined ? undefined : (JSON.parse(opened) as Journey);
    if (!journey || journey.expiresAtMs < Date.now()) throw refusal('stale-sign-in');

    const back = new URL(journey.returnTo);
    let identity: Identity | undefined;
    try {
      identity = await this.provider.identify(query, journey, state);
      back.searchParams.set('code', await this.admit(identity, journey.challenge, address));
    } catch (error) {
      if (!(error instanceof RegistryError)) throw error;
      // Only for somebody whom the provider has let in, or a stranger could fill the log.
      if (identity) {
        const author = { name: '', credential: null, address };
        await record(this.database.queries, author, { action: 'session.refuse', target: identity.name });
      }
      return withRefusal(back, error);
    }
    return back.href;
  }

  finish(code: string, verifier: string, address: string) {
    return this.database.transaction(async (transaction) => {
      const memberId = await spendCode(transaction, 'oidc', code, hash('sha256', verifier, 'base64url'));
      if (!memberId) throw refusal('bad-code');
      return this.signIn.openSession(transaction, await getAccount(transaction, memberId), address, 'oidc');
    });
  }

  private admit(identity: Identity, challenge: string, address: string): Promise<string> {
    const { key, groups } = identity;
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const known = await findOidcAccount(transaction, key);
      if (known?.removedAt) throw refusal('account-removed');
      const before = known ? await getAccount(transaction, known.id) : undefined;
      const { id } = before ?? (await accountFor(transaction, identity));
      const account = await updateAccount(transaction, id, { groups, linkable: false });
      if (JSON.stringify(before?.groups) !== JSON.stringify(groups)) {
        const author = { name: account.name, credential: null, address };
        const action = before ? 'member.groups' : 'member.join';
        await record(transaction, author, { action, target: account.name, details: { groups } });
      }
      return (await insertCode(transaction, 'oidc', account.id, CODE_MS, challenge)).code;
    });
  }
}
