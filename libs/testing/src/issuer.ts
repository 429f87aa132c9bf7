import { randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, type JWK, type JWTPayload, SignJWT } from 'jose';
import type { Installation } from './installation';
import { present } from './present';
import { listen } from './servers';

export const AUDIENCE = 'moim-agents';

type Key = Awaited<ReturnType<typeof newKey>>;

/** A key that no issuer has published yet. */
export async function newKey(alg = 'ES256') {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  const jwk: JWK = { ...(await exportJWK(publicKey)), kid: randomUUID(), alg, use: 'sig' };
  return { privateKey, jwk, header: { alg, kid: jwk.kid } };
}

/** Publishes keys on loopback, and signs whatever a test asks for. Nobody signs in at it. */
export class Issuer {
  url = '';
  /** The first signs. */
  keys: Key[] = [];
  /** It answers 503. */
  isAway = false;
  /** How often somebody has asked for its metadata, which each read of its keys begins with. */
  reads = 0;

  /** Starts one, and registers it under that name. */
  static async at(moim: Installation, name = 'bank', alg?: string): Promise<Issuer> {
    const issuer = await Issuer.start(alg);
    const { message } = await moim.admin('PUT', `issuers/${name}`, {
      url: issuer.url,
      audiences: [AUDIENCE],
    });
    if (message) throw new Error(message);
    return issuer;
  }

  static async start(alg?: string): Promise<Issuer> {
    const issuer = new Issuer();
    issuer.keys = [await newKey(alg)];
    issuer.url = await listen(({ url: path = '' }, response) => {
      const document = issuer.documentAt(path);
      response.writeHead(issuer.isAway ? 503 : document ? 200 : 404, { 'content-type': 'application/json' });
      response.end(JSON.stringify(document ?? {}));
    });
    return issuer;
  }

  /** Valid for an hour, unless the claims say otherwise. */
  token(
    sub: string,
    claims: JWTPayload = {},
    { header, privateKey } = present(this.keys[0], 'a key'),
  ): Promise<string> {
    const exp = Math.floor(Date.now() / 1000) + 3600;
    return new SignJWT({ iss: this.url, aud: AUDIENCE, sub, exp, ...claims })
      .setProtectedHeader(header)
      .sign(privateKey);
  }

  private documentAt(path: string): object | undefined {
    if (path === '/keys') return { keys: this.keys.map(({ jwk }) => jwk) };
    if (path !== '/.well-known/openid-configuration') return undefined;
    this.reads++;
    return { issuer: this.url, jwks_uri: `${this.url}/keys` };
  }
}
