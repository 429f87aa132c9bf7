import { createPrivateKey, type KeyObject } from 'node:crypto';
import type { Database, Executor } from '@moim/database';
import { Sealer, type ServiceSettings } from '@moim/service';
import { calculateJwkThumbprint, exportJWK, exportPKCS8, generateKeyPair } from 'jose';
import type { z } from 'zod';
import { refusal } from '../errors';
import type { vaultSettings } from '../vault';
import {
  insertFirstKey,
  type KeyPurpose,
  listSigningKeys,
  lockSigningKeys,
  type NewKey,
  type StoredKey,
  writeSealedKey,
} from './key-store';

/** Every verifier of JWTs knows RS256, and some API gateways know nothing else. */
const ALGORITHMS = { tokens: 'RS256', evidence: 'EdDSA' } satisfies Record<KeyPurpose, string>;

const SEALED_WITH = { tokens: 'MOIM_SERVICE_KEY', evidence: 'MOIM_ENCRYPTION_KEY' };

export interface PrivateKey {
  kid: string;
  alg: string;
  key: KeyObject;
}

const isSigning = ({ state }: StoredKey) => state === 'signing';

/** The keys of one purpose, for a service that may sign with them. */
export class KeyRing {
  private readonly current: Sealer;
  private readonly previous: Sealer;

  private constructor(
    private readonly database: Database,
    readonly purpose: KeyPurpose,
    secret: string,
    previous = secret,
  ) {
    this.current = new Sealer(secret, 'signing keys');
    this.previous = new Sealer(previous, 'signing keys');
  }

  /**
   * The gateway signs tokens, and must not hold the key that opens workflows' secrets. The service key gives away
   * nothing more by sealing these: whoever has it can make the pass for which a token is given.
   */
  static forTokens(database: Database, settings: ServiceSettings): KeyRing {
    return new KeyRing(database, 'tokens', settings.MOIM_SERVICE_KEY, settings.MOIM_PREVIOUS_SERVICE_KEY);
  }

  static forEvidence(database: Database, settings: z.output<typeof vaultSettings>): KeyRing {
    const { MOIM_ENCRYPTION_KEY: secret, MOIM_PREVIOUS_ENCRYPTION_KEY: previous } = settings;
    return new KeyRing(database, 'evidence', secret, previous);
  }

  /** It makes a key if none signs. So nobody has ever seen a list that lacks the first key. */
  async list(): Promise<StoredKey[]> {
    const known = await listSigningKeys(this.database.queries, this.purpose);
    if (known.some(isSigning)) return known;
    const key = await this.generate();
    return this.database.transaction(async (transaction) => {
      const keys = await lockSigningKeys(transaction, this.purpose);
      if (keys.some(isSigning)) return keys;
      await insertFirstKey(
        transaction,
        key,
        keys.find(({ state }) => state === 'next'),
      );
      return listSigningKeys(transaction, this.purpose);
    });
  }

  /** Takes what `list` has returned. */
  signerAmong(keys: StoredKey[]): PrivateKey {
    const { purpose } = this;
    const stored = keys.findLast(isSigning);
    const pem = stored && this.open(stored);
    if (!stored || !pem) throw refusal('unreadable-signing-key', { purpose, setting: SEALED_WITH[purpose] });
    return { kid: stored.id, alg: ALGORITHMS[purpose], key: createPrivateKey(pem) };
  }

  async generate(): Promise<NewKey> {
    const { purpose } = this;
    const alg = ALGORITHMS[purpose];
    const pair = await generateKeyPair(alg, { extractable: true });
    const jwk = await exportJWK(pair.publicKey);
    const id = `moim-${purpose}-${(await calculateJwkThumbprint(jwk)).slice(0, 22)}`;
    const sealed = this.current.seal(id, await exportPKCS8(pair.privateKey));
    return { id, purpose, publicKey: { ...jwk, kid: id, alg, use: 'sig' }, sealed };
  }

  /** Encrypts the private keys with the current secret. Returns the ids of those that neither secret opens. */
  async reseal(transaction: Executor): Promise<string[]> {
    const unreadable: string[] = [];
    for (const key of await lockSigningKeys(transaction, this.purpose)) {
      const pem = this.open(key);
      if (pem) await writeSealedKey(transaction, key.id, this.current.seal(key.id, pem));
      else if (key.sealed !== null) unreadable.push(key.id);
    }
    return unreadable;
  }

  private open({ id, sealed }: StoredKey): string | undefined {
    return sealed === null ? undefined : (this.current.open(id, sealed) ?? this.previous.open(id, sealed));
  }
}
