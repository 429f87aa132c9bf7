/** Finds an issuer's public keys, by OpenID Connect Discovery or else by RFC 8414. */
import { text } from 'node:stream/consumers';
import type { JWK } from 'jose';
import { z } from 'zod';

const TIMEOUT_MS = 5000;
const MOST_BYTES = 256 * 1024;

/** The message says what is wrong at the issuer, for an administrator. */
export class IssuerFault extends Error {}

/** Anybody on the way could replace keys that come over plain HTTP. */
export function isSafeUrl(url: string): boolean {
  const { protocol, hostname = '', username, password } = URL.parse(url) ?? {};
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return (protocol === 'https:' || (protocol === 'http:' && isLoopback)) && !username && !password;
}

const metadataSchema = z.object({ issuer: z.string(), jwks_uri: z.string() });
const keySetSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });

const rootCauseOf = (error: unknown): unknown =>
  error instanceof Error && error.cause instanceof Error ? rootCauseOf(error.cause) : error;

async function* limited(body: AsyncIterable<Uint8Array>) {
  let bytes = 0;
  for await (const chunk of body) {
    if ((bytes += chunk.length) > MOST_BYTES) throw new Error('the answer is larger than 256 KiB');
    yield chunk;
  }
}

/** Undefined if there is no such document. */
async function read<T>(url: string, schema: z.ZodType<T>, what: string): Promise<T | undefined> {
  try {
    const response = await fetch(url, {
      headers: { accept: 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body = response.body ? await text(limited(response.body)) : '';
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`the status is ${response.status}`);
    return schema.parse(JSON.parse(body));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof z.ZodError)
      throw new IssuerFault(`${url} is not ${what}`);
    const cause = rootCauseOf(error);
    throw new IssuerFault(
      `${url} could not be read: ${cause instanceof Error ? cause.message : 'no answer'}`,
    );
  }
}

const withoutFinalSlash = (url: string) => url.replace(/\/$/, '');

async function readMetadata(url: string) {
  const { origin, pathname } = new URL(url);
  const places = [
    `${withoutFinalSlash(url)}/.well-known/openid-configuration`,
    `${origin}/.well-known/oauth-authorization-server${withoutFinalSlash(pathname)}`,
  ];
  for (const metadataUrl of places) {
    const metadata = await read(metadataUrl, metadataSchema, 'metadata with an issuer and a jwks_uri');
    if (metadata) return { ...metadata, metadataUrl };
  }
  throw new IssuerFault(`there is no metadata at ${places.join(' or ')}`);
}

const isForSignatures = ({ kty, use = 'sig', d }: JWK) => kty !== 'oct' && use === 'sig' && d === undefined;

/** `url` may differ from the issuer's own spelling by a final slash. The result has the issuer's. */
export async function discoverIssuer(
  url: string,
): Promise<{ url: string; metadataUrl: string; keys: JWK[] }> {
  const { issuer, jwks_uri: keysUrl, metadataUrl } = await readMetadata(url);
  if (withoutFinalSlash(issuer) !== withoutFinalSlash(url))
    throw new IssuerFault(`its metadata names another issuer, ${JSON.stringify(issuer.slice(0, 256))}`);
  if (!isSafeUrl(keysUrl)) throw new IssuerFault('its jwks_uri is not an https URL');
  const keySet = await read(keysUrl, keySetSchema, 'a JSON Web Key Set');
  if (!keySet) throw new IssuerFault(`there are no keys at ${keysUrl}`);
  return { url: issuer, metadataUrl, keys: keySet.keys.filter(isForSignatures) };
}
