// A DEMO of an identity provider. It believes whatever name it is given, and forgets everything when it stops.
// Never register it with a platform that has real customers.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import Provider, { errors } from 'oidc-provider';

export const CLIENT_ID = 'bank-page';
export const AUDIENCE = 'moim-demo';

/** What a token is for, unless its client names an MCP server. */
const BANK = 'urn:moim:demo';
const HOUR = 3600;

const escape = (value) => String(value).replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);

const pageWith = (content) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>Demo sign-in</title>
<main style="font-family: system-ui; max-width: 32rem; margin: 3rem auto">
  <h1>Demo sign-in</h1>
  <p>This is a demo. It asks for no password, and every name is a customer with accounts of their own.</p>
  ${content}
</main>`;

const formFor = (redirectUri) =>
  pageWith(`<form method="post">
    <p>You sign in to ${escape(redirectUri)}</p>
    <label>Customer <input name="customer" value="customer-1" required maxlength="64"></label>
    <button>Sign in</button>
  </form>`);

/** A token for an MCP server has that server's URL as its audience, as RFC 8707 says. */
function getResourceServerInfo(_context, resource) {
  if (resource !== BANK && !/\/mcp\/\d+$/.test(resource)) throw new errors.InvalidTarget();
  return { audience: resource === BANK ? AUDIENCE : resource, scope: '', accessTokenFormat: 'jwt' };
}

function providerAt(url, pageUrl) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return new Provider(url, {
    clients: [{ client_id: CLIENT_ID, redirect_uris: [`${pageUrl}/`], token_endpoint_auth_method: 'none' }],
    clientBasedCORS: (_context, origin) => origin === pageUrl,
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    pkce: { required: () => true },
    responseTypes: ['code'],
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      // MCP clients register themselves.
      registration: { enabled: true },
      resourceIndicators: {
        defaultResource: () => BANK,
        useGrantedResource: () => true,
        getResourceServerInfo,
      },
    },
    ttl: {
      AccessToken: HOUR,
      Grant: HOUR,
      IdToken: HOUR,
      Interaction: HOUR,
      RefreshToken: HOUR,
      Session: HOUR,
    },
    renderError(context, { error, error_description: description = error }) {
      context.type = 'html';
      context.body = pageWith(`<p>${escape(description)}</p>`);
    },
  });
}

async function signIn(provider, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = new URLSearchParams(await text(request)).get('customer')?.trim();
  if (!accountId)
    return response.writeHead(200, { 'content-type': 'text/html' }).end(formFor(params.redirect_uri));
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope('openid offline_access');
  const consent = { grantId: await grant.save() };
  await provider.interactionFinished(request, response, { login: { accountId }, consent });
}

/** Returns the listener of its HTTP server. */
export function demoIssuer(url, pageUrl) {
  const provider = providerAt(url, pageUrl);
  const serveOAuth = provider.callback();
  return (request, response) => {
    // Another site could otherwise reach it under a name that resolves to loopback.
    if (request.headers.host !== new URL(url).host) return response.writeHead(421).end(`Use ${url}`);
    if (!request.url.startsWith('/interaction/')) return serveOAuth(request, response);
    signIn(provider, request, response).catch(() =>
      response
        .writeHead(400, { 'content-type': 'text/html' })
        .end(pageWith('<p>This sign-in has expired. Start again.</p>')),
    );
  };
}
