import { refusal } from '@moim/registry';
import { log, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import * as client from 'openid-client';
import { z } from 'zod';
import { printable } from '../api/requests';
import { memberName } from '../access/store/accounts';
import type { AdminSettings } from '../settings';

/** What ties the provider's answer to one question. */
export interface Checks {
  verifier: string;
  nonce: string;
}

export interface Identity {
  /** It never changes, unlike the name. */
  key: string;
  name: string;
  groups: string[];
}

export const CALLBACK_PATH = '/api/admin/oidc/callback';

/** The OpenID Connect provider, by the code flow with PKCE. */
@Injectable()
export class IdentityProvider {
  private discovered: Promise<client.Configuration> | undefined;

  constructor(@Inject(SETTINGS) private readonly settings: AdminSettings) {}

  newChecks(): Checks {
    return { verifier: client.randomPKCECodeVerifier(), nonce: client.randomNonce() };
  }

  async authorizationUrl({ verifier, nonce }: Checks, state: string): Promise<string> {
    return client.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: this.redirectUri,
      scope: this.settings.MOIM_OIDC_SCOPES,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      nonce,
      state,
    }).href;
  }

  /** `query` is what the browser brought back, with its question mark. */
  async identify(query: string, checks: Checks, state: string): Promise<Identity> {
    const { MOIM_OIDC_NAME_CLAIM: nameClaim, MOIM_OIDC_GROUPS_CLAIM: groupsClaim } = this.settings;
    const claims = await this.claimsFor(query, checks, state);
    const name = memberName.safeParse(claims[nameClaim]).data;
    if (name === undefined) throw refusal('no-name-claim', { claim: nameClaim });
    if (nameClaim === 'email' && String(claims.email_verified) === 'false')
      throw refusal('unverified-address');
    const groups = [claims[groupsClaim]]
      .flat()
      .flatMap((group) => printable(256).safeParse(group).data ?? []);
    return { key: JSON.stringify([claims.iss, claims.sub]), name, groups };
  }

  private get redirectUri(): string {
    return `${this.settings.MOIM_ADMIN_URL}${CALLBACK_PATH}`;
  }

  /** Some providers put a claim into the ID token, and some only into their user info. */
  private async claimsFor(
    query: string,
    { verifier, nonce }: Checks,
    state: string,
  ): Promise<Record<string, unknown>> {
    const configuration = await this.configuration();
    try {
      const tokens = await client.authorizationCodeGrant(configuration, new URL(this.redirectUri + query), {
        pkceCodeVerifier: verifier,
        expectedNonce: nonce,
        expectedState: state,
      });
      const claims = z.looseObject({ sub: z.string() }).parse(tokens.claims());
      const { MOIM_OIDC_NAME_CLAIM, MOIM_OIDC_GROUPS_CLAIM } = this.settings;
      const isWhole = MOIM_OIDC_NAME_CLAIM in claims && MOIM_OIDC_GROUPS_CLAIM in claims;
      if (isWhole || !configuration.serverMetadata().userinfo_endpoint) return claims;
      return { ...(await client.fetchUserInfo(configuration, tokens.access_token, claims.sub)), ...claims };
    } catch (error) {
      log.warn({ error }, 'a sign-in through the identity provider failed');
      const isTold =
        error instanceof client.AuthorizationResponseError || error instanceof client.ResponseBodyError;
      throw isTold
        ? refusal('provider-refused', { answer: error.error.slice(0, 64) })
        : refusal('provider-failed');
    }
  }

  /** Asked for at the first sign-in, so that admin-api starts while the provider is away. */
  private configuration(): Promise<client.Configuration> {
    const {
      MOIM_OIDC_ISSUER: issuer,
      MOIM_OIDC_CLIENT_ID: id = '',
      MOIM_OIDC_CLIENT_SECRET: secret,
    } = this.settings;
    if (issuer === undefined) throw refusal('no-provider');
    this.discovered ??= client
      .discovery(new URL(issuer), id, undefined, secret ? client.ClientSecretBasic(secret) : client.None(), {
        timeout: 10,
        execute: [
          client.enableNonRepudiationChecks,
          // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow plain HTTP only on loopback
          ...(issuer.startsWith('http:') ? [client.allowInsecureRequests] : []),
        ],
      })
      .catch((error: unknown) => {
        this.discovered = undefined;
        log.warn({ error }, "reading the identity provider's configuration failed");
        throw refusal('provider-down', { issuer });
      });
    return this.discovered;
  }
}
