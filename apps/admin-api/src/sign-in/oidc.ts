import { hash } from 'node:crypto';
import { Database } from '@moim/database';
import { RegistryError } from '@moim/registry';
import { Sealer, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { record } from '../audit/audit-log';
import { findOidcAccount, getAccount, lockMembers, updateAccount } from '../members/accounts';
import { createAccount } from '../members/members';
import { insertCode, spendCode } from '../members/sessions';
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

  /** Returns where the browser goes first. */
  begin(returnTo: string, challenge: string): Promise<string> {
    const target = new URL(returnTo);
    if (!isLoopback(target) && target.origin !== URL.parse(this.settings.MOIM_ADMIN_URL ?? '')?.origin)
      throw new RegistryError('invalid', 'returnTo: must be on loopback, or at MOIM_ADMIN_URL.');
    const journey: Journey = {
      ...this.provider.newChecks(),
      returnTo,
      challenge,
      expiresAtMs: Date.now() + JOURNEY_MS,
    };
    const state = Buffer.from(this.sealer.seal('', JSON.stringify(journey))).toString('base64url');
    return this.provider.authorizationUrl(journey, state);
  }

  /** Returns where the browser goes last: back, with a `code` or an `error`. */
  async resume(query: string, address: string): Promise<string> {
    const state = new URLSearchParams(query).get('state') ?? '';
    const opened = this.sealer.open('', Buffer.from(state, 'base64url').toString());
    const journey = opened === undefined ? undefined : (JSON.parse(opened) as Journey);
    if (!journey || journey.expiresAtMs < Date.now())
      throw new RegistryError(
        'invalid',
        'This sign-in did not begin here, or has taken too long. Begin again.',
      );

    const back = new URL(journey.returnTo);
    try {
      const identity = await this.provider.identify(query, journey, state);
      back.searchParams.set('code', await this.admit(identity, journey.challenge, address));
    } catch (error) {
      if (!(error instanceof RegistryError)) throw error;
      back.searchParams.set('error', error.message);
    }
    return back.href;
  }

  finish(code: string, verifier: string, address: string) {
    return this.database.transaction(async (transaction) => {
      const memberId = await spendCode(transaction, 'oidc', code, hash('sha256', verifier, 'base64url'));
      if (memberId === undefined)
        throw new RegistryError('unauthenticated', 'The code is unknown, used or expired. Begin again.');
      return this.signIn.openSession(transaction, await getAccount(transaction, memberId), address, 'oidc');
    });
  }

  /** An account is never taken over by its name: a provider may let people choose theirs. */
  private admit({ key, name, groups }: Identity, challenge: string, address: string): Promise<string> {
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const known = await findOidcAccount(transaction, key);
      if (known?.removedAt)
        throw new RegistryError('forbidden', 'An administrator has removed your account.');
      const before = known ? await getAccount(transaction, known.id) : undefined;
      const account = before
        ? await updateAccount(transaction, before.id, { groups })
        : await createAccount(transaction, name, { oidc_identity: key, groups });
      if (JSON.stringify(before?.groups) !== JSON.stringify(groups)) {
        const author = { name: account.name, credential: null, address };
        const action = before ? 'member.groups' : 'member.join';
        await record(transaction, author, { action, target: account.name, details: { groups } });
      }
      return (await insertCode(transaction, 'oidc', account.id, CODE_MS, challenge)).code;
    });
  }
}
