import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { z } from 'zod';

export interface SigningKey {
  algorithm: string;
  publicKey: KeyObject;
  /** Undefined for a key that is only published. */
  privateKey?: KeyObject;
}

const BY_CURVE: Record<string, string | undefined> = { prime256v1: 'ES256', secp384r1: 'ES384' };

function algorithmOf({
  asymmetricKeyType: type,
  asymmetricKeyDetails: details,
}: KeyObject): string | undefined {
  if (type === 'rsa') return (details?.modulusLength ?? 0) >= 2048 ? 'RS256' : undefined;
  return type === 'ed25519' ? 'EdDSA' : BY_CURVE[details?.namedCurve ?? ''];
}

function readKey(pem: string): SigningKey | undefined {
  try {
    const publicKey = createPublicKey(pem);
    const algorithm = algorithmOf(publicKey);
    const privateKey = pem.includes('PRIVATE KEY') ? createPrivateKey(pem) : undefined;
    return algorithm === undefined ? undefined : { algorithm, publicKey, privateKey };
  } catch {
    return undefined;
  }
}

/** PEM keys, one after another. */
export const signingKeys = z.string().transform((text, context) => {
  const keys = text.match(/-----BEGIN [A-Z ]*KEY-----[^]*?-----END [A-Z ]*KEY-----/g)?.map(readKey) ?? [
    undefined,
  ];
  if (keys.every((key) => key !== undefined)) return keys;
  context.addIssue('expected unencrypted PEM keys: P-256, P-384, Ed25519, or RSA of at least 2048 bits');
  return z.NEVER;
});
