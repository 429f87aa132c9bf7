import { hash } from 'node:crypto';
import { Database } from '@moim/database';
import { refusal, RegistryError } from '@moim/registry';
import { Sealer, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { queryOfRefusal } from '../api/responses';
import { record } from '../audit/audit-log';
import { getAccount } from '../access/store/accounts';
import { insertCode, spendCode } from '../access/store/sessions';
import { type AdminSettings, isLoopback } from '../settings';
import { Admission } from './admission';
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
    private readonly admission: Admission,
    private readonly signIn: SignIn,
  ) {
    this.sealer = new Sealer(settings.MOIM_SERVICE_KEY, 'sign-ins');
  }

  /** Returns where the browser goes first: to the provider, or back with an `error`. */
  async begin(returnTo: string, challenge: string): Promise<string> {
    const target = new URL(returnTo);
    if (!isLoopback(target) && !this.isInConsole(target)) throw refusal('foreign-return').at('returnTo');
    if (this.settings.MOIM_OIDC_ISSUER === undefined) throw refusal('no-provider');
    const journey: Journey = {
      ...this.provider.newChecks(),
      returnTo,
      challenge,
      expiresAtMs: Date.now() + JOURNEY_MS,
    };
    const state = Buffer.from(this.sealer.seal('', JSON.stringify(journey))).toString('base64url');
    return this.provider.authorizationUrl(journey, state).catch((error: unknown) => {
      if (error instanceof RegistryError) return withRefusal(target, error);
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
        await record(this.database.queries, author, {
          action: 'session.refuse',
          target: identity.name ?? '',
          details: { cause: error.reason.code, subject: identity.subject },
        });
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
    return this.database.transaction(async (transaction) => {
      const { id } = await this.admission.admit(transaction, identity, address);
      return (await insertCode(transaction, 'oidc', id, CODE_MS, challenge)).code;
    });
  }

  /** Under a path prefix, the host's other paths belong to other programs. */
  private isInConsole({ origin, pathname }: URL): boolean {
    const own = URL.parse(`${this.settings.MOIM_ADMIN_URL}/`);
    return origin === own?.origin && `${pathname}/`.startsWith(own.pathname);
  }
}
