import { randomUUID } from 'node:crypto';
import { Database } from '@moim/database';
import { type ServiceSettings, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { RegistryChanges } from '../messages';
import type { TokenRequest } from './audiences';
import { KeyRing, type PrivateKey } from './key-ring';
import type { StoredKey } from './key-store';

const LIFETIME_SECONDS = 300;

/** With every notice of a change lost, a withdrawn key is still used and published no longer than this. */
const FRESH_MS = 2500;

/** Not the gateway's own address, where MCP clients would take the metadata for that of a place to sign in. */
export const tokenIssuerAt = (publicUrl: string): string => `${publicUrl}/tokens`;

interface Actor {
  sub: string;
  act?: Actor;
}

/** As in RFC 8693, the outermost is the current actor. */
const actorOf = (chain: string[]) =>
  chain.reduce<Actor | undefined>((earlier, sub) => ({ sub, act: earlier }), undefined);

/** Signs the tokens with which an agent shows another system whom it acts for. */
@Injectable()
export class TokenSigner implements OnApplicationBootstrap {
  private readonly ring: KeyRing;
  private readonly recent = new LRUCache<'keys', Promise<StoredKey[]>>({ max: 1, ttl: FRESH_MS });
  private readonly signers = new WeakMap<StoredKey[], PrivateKey>();

  constructor(
    @Inject(SETTINGS) settings: ServiceSettings,
    database: Database,
    private readonly changes: RegistryChanges,
  ) {
    this.ring = KeyRing.forTokens(database, settings);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.changes.listen(() => this.recent.clear());
  }

  keys(): Promise<StoredKey[]> {
    const known = this.recent.get('keys');
    if (known) return known;
    const asked = this.ring.list();
    this.recent.set('keys', asked);
    asked.catch(() => this.recent.clear());
    return asked;
  }

  /** For a request that has passed `checkTokenRequest`. */
  async sign(publicUrl: string, { taskId, chain, audience, customer }: TokenRequest): Promise<string> {
    const keys = await this.keys();
    const signer = this.signers.get(keys) ?? this.ring.signerAmong(keys);
    this.signers.set(keys, signer);
    const issuedAt = Math.floor(Date.now() / 1000);
    const token = new SignJWT({
      iss: tokenIssuerAt(publicUrl),
      aud: audience,
      sub: customer.subject,
      sub_id: { format: 'iss_sub', iss: customer.issuerUrl, sub: customer.subject },
      act: actorOf(chain),
      client_id: chain.at(-1),
      task_id: taskId,
      jti: randomUUID(),
      iat: issuedAt,
      exp: issuedAt + LIFETIME_SECONDS,
    });
    // The runner knows a token by how this header begins, and masks it: see `moim_runner/masking.py`.
    return token.setProtectedHeader({ alg: signer.alg, typ: 'JWT', kid: signer.kid }).sign(signer.key);
  }
}
