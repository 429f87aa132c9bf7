import { withinDoubles } from '@moim/protocol';
import { sdkCanonicalForm } from '@moim/protocol/protobuf';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import canonicalize from 'canonicalize';
import { calculateJwkThumbprint, FlattenedSign } from 'jose';
import { LRUCache } from 'lru-cache';
import type { GatewaySettings } from '../settings';
import type { SigningKey } from '../signing-keys';

export const JWKS_PATH = '.well-known/jwks.json';

interface Signature {
  protected?: string;
  signature: string;
}

/** Every private key signs and every key is published, so a key is rotated by adding one and later removing one. */
@Injectable()
export class CardSigner implements OnModuleInit {
  keys: (SigningKey & { kid: string })[] = [];
  private readonly signatures = new LRUCache<string, Promise<Signature[]>>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: (_, card) => card.length,
  });

  constructor(@Inject(SETTINGS) private readonly settings: GatewaySettings) {}

  async onModuleInit(): Promise<void> {
    const keys = this.settings.MOIM_CARD_SIGNING_KEYS ?? [];
    this.keys = await Promise.all(
      keys.map(async (key) => ({ ...key, kid: await calculateJwkThumbprint(key.publicKey) })),
    );
  }

  jwks() {
    const keys = this.keys.map(({ publicKey, algorithm: alg, kid }) => ({
      ...publicKey.export({ format: 'jwk' }),
      ...{ alg, kid, use: 'sig' },
    }));
    return { keys };
  }

  async sign(unsigned: object, baseUrl: string): Promise<object> {
    if (!this.keys.some(({ privateKey }) => privateKey)) return unsigned;
    // The canonical form has only doubles, and a signature must not cover another number than the card shows.
    const card = withinDoubles(unsigned);
    const payload = canonicalize(card) ?? '';
    // The specification signs the card as it is sent. The official SDKs verify a form with less in it.
    const signatures =
      this.signatures.get(payload) ??
      this.signAll([payload, sdkCanonicalForm(card)], `${baseUrl}/${JWKS_PATH}`);
    this.signatures.set(payload, signatures);
    return { ...card, signatures: await signatures };
  }

  private signAll(payloads: string[], jku: string): Promise<Signature[]> {
    const signing = this.keys.flatMap(({ privateKey, algorithm: alg, kid }) =>
      privateKey
        ? payloads.map(async (payload) => {
            const jws = await new FlattenedSign(Buffer.from(payload))
              .setProtectedHeader({ alg, typ: 'JOSE', kid, jku })
              .sign(privateKey);
            return { protected: jws.protected, signature: jws.signature };
          })
        : [],
    );
    return Promise.all(signing);
  }
}
