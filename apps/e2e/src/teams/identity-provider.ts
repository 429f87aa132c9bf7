/** A real OpenID Connect provider on loopback, and a browser that signs in at it. */
import { generateKeyPairSync } from 'node:crypto';
import Provider from 'oidc-provider';
import { listen } from '@moim/testing/servers';

export const CLIENT = { id: 'moim', secret: 'a client secret: with + and %' };

export async function identityProvider(redirectUri: () => string) {
  // It warns that its state is in memory.
  import.meta.jest?.spyOn(console, 'warn').mockImplementation(() => undefined);
  const people = new Map<string, object>();
  /** Who is at the keyboard. Nobody refuses. */
  let person: string | undefined;
  let provider: Provider;

  const create = () =>
    new Provider(issuer, {
      clients: [{ client_id: CLIENT.id, client_secret: CLIENT.secret, redirect_uris: [redirectUri()] }],
      jwks: {
        keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })],
      },
      cookies: { keys: ['for a test'] },
      pkce: { required: () => true },
      claims: { email: ['email', 'email_verified'], profile: ['groups'] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people.get(sub) }) }),
    });

  const issuer = await listen(async (request, response) => {
    provider ??= create();
    if (!request.url.startsWith('/interaction/')) return provider.callback()(request, response);
    if (!person) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId: person, clientId: CLIENT.id });
    grant.addOIDCScope('openid email profile');
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId: person }, consent });
  });

  const seat = (sub: string | undefined, claims: object) => people.set((person = sub), claims);

  /** Follows redirects as that person, and resolves to the URLs on the way. It does not open one that `stopsAt`. */
  async function browse(start: string, sub: string | undefined, claims: object = {}, stopsAt = /$^/) {
    seat(sub, claims);
    const cookies = new Map<string, string>();
    const visited = [start];
    while (!stopsAt.test(visited.at(-1))) {
      const headers = { cookie: [...cookies.values()].join('; ') };
      const response = await fetch(visited.at(-1), { redirect: 'manual', headers });
      for (const cookie of response.headers.getSetCookie())
        cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      await response.arrayBuffer();
      if (!response.headers.has('location')) break;
      visited.push(new URL(response.headers.get('location'), visited.at(-1)).href);
    }
    return visited;
  }

  return { issuer, seat, browse };
}
