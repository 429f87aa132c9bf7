import { isJsonObject, type JsonObject, parseJson } from '@moim/protocol';
import { hashToken } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { type Customer, customerIdOf } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import { errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import type { GatewaySettings } from '../settings';
import { type KeySet, KeySets } from './key-sets';
import { McpResources } from './mcp-resources';
import { expiredToken, faultOf, foreignAudience, foreignIssuer, notJwt, tokenFault } from './token-faults';

const MOST_TOKEN_BYTES = 8192;

const ALGORITHMS = [
  ...['RS', 'PS', 'ES'].flatMap((family) => [256, 384, 512].map((bits) => `${family}${bits}`)),
  'EdDSA',
  'Ed25519',
];

/** An issuer's clock may be this far ahead. An expired token gets no such grace. */
const CLOCK_SKEW_SECONDS = 60;

export interface VerifiedToken {
  id: string;
  customer: Customer;
  expiresAtMs: number;
  /** Set if it has none of the issuer's audiences, and is meant only for the MCP servers of these workflows. */
  onlyForMcpOf?: number[];
}

/** What a token must fit. */
export interface TokenTarget {
  /** Names of issuers. */
  issuers: readonly string[];
  /** Set for a request to this workflow's MCP server, or for a file of its results. */
  mcpOf?: number;
}

export const isMeantFor = ({ onlyForMcpOf }: Pick<VerifiedToken, 'onlyForMcpOf'>, mcpOf?: number): boolean =>
  !onlyForMcpOf || (mcpOf !== undefined && onlyForMcpOf.includes(mcpOf));

export const pickClaims = (claims: JsonObject, names: readonly string[]): JsonObject =>
  Object.fromEntries(names.filter((name) => Object.hasOwn(claims, name)).map((name) => [name, claims[name]]));

/** Verifies customers' JWTs. A token's signature is checked once, and again when its issuer's keys or settings change. */
@Injectable()
export class CustomerTokens {
  private readonly known = new LRUCache<string, VerifiedToken & { keySet: KeySet }>({
    max: 100_000,
    maxSize: 32 * 1024 * 1024,
  });

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly keySets: KeySets,
    private readonly mcpResources: McpResources,
  ) {}

  /** Without a target, any registered issuer will do, and any MCP server as the audience. */
  async verify(token: string, target?: TokenTarget): Promise<VerifiedToken> {
    if (token.length > MOST_TOKEN_BYTES) throw tokenFault('is larger than the limit of 8 KiB');
    const tokenHash = hashToken(token);
    let verified = this.known.get(tokenHash);
    if (verified && verified.keySet === (await this.keySets.current()).get(verified.customer.issuerUrl)) {
      if (target && !target.issuers.includes(verified.customer.issuer)) throw foreignIssuer();
    } else {
      verified = await this.check(token, target);
      this.known.set(tokenHash, verified, { size: 256 + JSON.stringify(verified.customer).length });
    }
    if (target && !isMeantFor(verified, target.mcpOf)) throw foreignAudience();
    if (verified.expiresAtMs <= Date.now()) throw expiredToken();
    return verified;
  }

  /** Whether that customer's issuer is still registered, under the same name. */
  async isStillVouchedFor({ issuer, issuerUrl }: Customer): Promise<boolean> {
    return (await this.keySets.current()).get(issuerUrl)?.issuer.name === issuer;
  }

  private async check(token: string, target: TokenTarget | undefined) {
    const payload = this.payloadOf(token);
    const verifyWithCurrentKeys = async (mayRefresh: boolean): Promise<[KeySet, number]> => {
      const keySet = (await this.keySets.current()).get(String(payload.iss));
      if (!keySet || (target && !target.issuers.includes(keySet.issuer.name))) throw foreignIssuer();
      try {
        const { payload: checked } = await jwtVerify<{ exp: number }>(token, keySet.getKey, {
          algorithms: ALGORITHMS,
          issuer: keySet.issuer.url,
          requiredClaims: ['exp', 'sub'],
          clockTolerance: CLOCK_SKEW_SECONDS,
        });
        return [keySet, checked.exp];
      } catch (error) {
        if (!mayRefresh || !(error instanceof errors.JWKSNoMatchingKey)) throw faultOf(error);
        await this.keySets.refresh(keySet.issuer);
        return verifyWithCurrentKeys(false);
      }
    };
    const [keySet, expiry] = await verifyWithCurrentKeys(true);

    const { sub: subject, aud, iat, cnf } = payload;
    const onlyForMcpOf = this.checkAudience(aud, keySet.issuer.audiences);
    if (typeof subject !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(subject))
      throw tokenFault('has a "sub" that is not a text of 1 to 255 characters');
    if (Number(iat) > Date.now() / 1000 + CLOCK_SKEW_SECONDS) throw tokenFault('is not valid yet');
    if (cnf !== undefined) throw tokenFault('is bound to a key, and only bearer tokens are accepted');
    const { name, url, claims } = keySet.issuer;
    return {
      keySet,
      id: customerIdOf(keySet.issuer.salt, url, subject),
      customer: { issuer: name, issuerUrl: url, subject, claims: pickClaims(payload, claims) },
      expiresAtMs: expiry * 1000,
      onlyForMcpOf,
    };
  }

  /** Returns `onlyForMcpOf`. An MCP server's URL opens only that server, even if it is among the registered audiences. */
  private checkAudience(claim: unknown, registered: string[]): number[] | undefined {
    const workflowIds: number[] = [];
    for (const audience of [claim].flat().filter((each) => typeof each === 'string')) {
      const workflowId = this.mcpResources.workflowIdOf(audience);
      if (workflowId !== undefined) workflowIds.push(workflowId);
      else if (registered.includes(audience)) return undefined;
    }
    if (workflowIds.length === 0) throw foreignAudience();
    return workflowIds;
  }

  /** Not yet verified. It is read here because `jose` would round a claim such as a 19-digit account number. */
  private payloadOf(token: string): JsonObject {
    try {
      const bytes = Buffer.from(token.split('.')[1] ?? '', 'base64url');
      const payload = parseJson(bytes, this.settings.MOIM_MAX_JSON_DEPTH);
      if (isJsonObject(payload)) return payload;
    } catch {
      // Whatever is wrong with it, the sender is told the same.
    }
    throw notJwt();
  }
}
