/** A real OpenID Connect provider on loopback, and a browser that signs in at it. */
import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { listen } from '@moim/testing/servers';

export const CLIENT = { id: 'moim', secret: 'a client secret: with + and %' };

/** For a CLI that must not notice that the tests run over SSH. */
export const NO_SSH = { SSH_CONNECTION: '', SSH_CLIENT: '', SSH_TTY: '' };

/** What a request for tokens says about its client. */
export interface Credentials {
  /** The decoded base64 of the Basic header. */
  basic?: string;
  form: Record<string, string>;
}

/** Where it behaves like another maker's provider. */
interface Quirks {
  /** Takes the place of its own check of the client. */
  acceptsClient?: (credentials: Credentials) => boolean;
  /** It drops the connection of a request for this path. */
  cuts?: string;
  /** Answers for Microsoft Graph. */
  graph?: RequestListener;
}

/** Claims go into the user info, and those under `idToken` into the ID token. */
type Claims = object & { idToken?: object };

export async function identityProvider(redirectUri: () => string) {
  // It warns that its state is in memory.
  import.meta.jest?.spyOn(console, 'warn').mockImplementation(() => undefined);
  const people = new Map<string, Claims>();
  const quirks: Quirks = {};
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
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['groups', 'hasgroups'] },
      conformIdTokenClaims: false,
      discovery: { msgraph_host: new URL(graph).host },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: (use) => ({ sub, ...(use === 'id_token' ? people.get(sub).idToken : people.get(sub)) }),
      }),
    });

  /** A client that the quirk accepts goes on to the provider in the form that this one wants. */
  async function checkClient(request: IncomingMessage, response: ServerResponse) {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const header = request.headers.authorization;
    if (!quirks.acceptsClient({ basic: header && atob(header.slice('Basic '.length)), form }))
      return response
        .writeHead(401, { 'content-type': 'application/json' })
        .end('{"error":"invalid_client"}');
    request.headers.authorization = `Basic ${btoa(`${CLIENT.id}:${encodeURIComponent(CLIENT.secret)}`)}`;
    delete form.client_secret;
    return provider.callback()(Object.assign(request, { body: form }), response);
  }

  const graph = await listen((request, response) => quirks.graph(request, response));
  const issuer = await listen(async (request, response) => {
    provider ??= create();
    if (request.url === quirks.cuts) return request.socket.resetAndDestroy();
    if (request.url === '/token' && quirks.acceptsClient) return checkClient(request, response);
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

  return { issuer, graph, quirks, seat, browse };
}
