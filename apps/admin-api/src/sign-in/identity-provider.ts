import { refusal } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import * as client from 'openid-client';
import { z } from 'zod';
import { printable } from '../api/requests';
import { memberName } from '../access/store/accounts';
import type { AdminSettings } from '../settings';
import { ClientAuthentication } from './client-authentication';
import { graphOf, type Groups, isLeftOut, readLeftOutGroups } from './entra-groups';
import { fetchFromProvider, refusalOfFault } from './provider-faults';

/** What ties the provider's answer to one question. */
export interface Checks {
  verifier: string;
  nonce: string;
}

export interface Identity extends Groups {
  issuer: string;
  /** It never changes, unlike the name. */
  subject: string;
  /** Undefined if the provider gave no usable one. */
  name: string | undefined;
  /** The name is an e-mail address that, by the provider's own word, may be somebody else's. */
  isUnverified: boolean;
}

const CALLBACK_PATH = '/api/admin/oidc/callback';

const claimsSchema = z.looseObject({ iss: z.string(), sub: z.string() });

type Claims = z.output<typeof claimsSchema>;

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
    const configuration = await this.configuration();
    const { claims, accessToken } = await this.redeem(configuration, query, checks, state).catch(
      (error: unknown) => {
        throw refusalOfFault(error, 'a sign-in through the identity provider', refusal('provider-failed'));
      },
    );
    const groups = isLeftOut(claims, groupsClaim)
      ? await readLeftOutGroups(graphOf(configuration.serverMetadata()), accessToken)
      : { groups: [claims[groupsClaim]].flat().flatMap((each) => printable(256).safeParse(each).data ?? []) };
    return {
      ...groups,
      issuer: claims.iss,
      subject: claims.sub,
      name: memberName.safeParse(claims[nameClaim]).data,
      // Entra ID has a claim of its own for this.
      isUnverified: nameClaim === 'email' && String(claims.email_verified ?? claims.xms_edov) === 'false',
    };
  }

  /** In the form in which the client sends it with the code, because the provider compares the two. */
  private get redirectUri(): string {
    return new URL(`${this.settings.MOIM_ADMIN_URL}${CALLBACK_PATH}`).href;
  }

  /** Some providers put a claim into the ID token, and some only into their user info. */
  private async redeem(configuration: client.Configuration, query: string, checks: Checks, state: string) {
    const tokens = await client.authorizationCodeGrant(configuration, new URL(this.redirectUri + query), {
      pkceCodeVerifier: checks.verifier,
      expectedNonce: checks.nonce,
      expectedState: state,
    });
    const [claims, accessToken] = [claimsSchema.parse(tokens.claims()), tokens.access_token];
    const metadata = configuration.serverMetadata();
    if (this.isWhole(claims, metadata) || !metadata.userinfo_endpoint) return { claims, accessToken };
    const userInfo = await client.fetchUserInfo(configuration, accessToken, claims.sub);
    return { claims: { ...userInfo, ...claims }, accessToken };
  }

  private isWhole(claims: Claims, metadata: client.ServerMetadata): boolean {
    const { MOIM_OIDC_NAME_CLAIM: name, MOIM_OIDC_GROUPS_CLAIM: groups } = this.settings;
    // Okta's ID token has the address, but only its user info says whether that is verified.
    const verdicts = name === 'email' && metadata.claims_supported?.includes('email_verified');
    if (!(name in claims) || (verdicts && !('email_verified' in claims))) return false;
    return groups in claims || (isLeftOut(claims, groups) && graphOf(metadata) !== undefined);
  }

  /** Asked for at the first sign-in, so that admin-api starts while the provider is away. */
  private configuration(): Promise<client.Configuration> {
    const issuer = this.settings.MOIM_OIDC_ISSUER;
    if (issuer === undefined) throw refusal('no-provider');
    this.discovered ??= this.discover(issuer).catch((error: unknown) => {
      this.discovered = undefined;
      const down = refusal('provider-down', { issuer });
      throw refusalOfFault(error, "reading the identity provider's configuration", down);
    });
    return this.discovered;
  }

  private discover(issuer: string): Promise<client.Configuration> {
    const { MOIM_OIDC_CLIENT_ID: id = '', MOIM_OIDC_CLIENT_SECRET: secret } = this.settings;
    const authentication = secret ? new ClientAuthentication(id, secret) : undefined;
    // The client would use one fixed method, so it adds no credentials, and they are added on the way out.
    return client.discovery(
      new URL(issuer),
      id,
      undefined,
      authentication ? () => undefined : client.None(),
      {
        timeout: 10,
        [client.customFetch]: (url, { body, ...options }) => {
          if (!(body instanceof URLSearchParams)) return fetchFromProvider(url, options);
          return (
            authentication?.requestTokens(url, options, body) ?? fetchFromProvider(url, { ...options, body })
          );
        },
        execute: [
          client.enableNonRepudiationChecks,
          // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow plain HTTP only on loopback
          ...(issuer.startsWith('http:') ? [client.allowInsecureRequests] : []),
        ],
      },
    );
  }
}
