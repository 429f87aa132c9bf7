// The authorization code flow with PKCE. The token stays in memory, so a reload signs the customer out.
import * as oauth from 'openid-client';

const HOME = `${location.origin}/`;
const PENDING = 'pending sign-in';

/** Only the demo's issuer speaks plain HTTP. Leave that option out for a real one. */
const discover = ({ issuer, clientId }) =>
  oauth.discovery(new URL(issuer), clientId, undefined, oauth.None(), {
    execute: [oauth.allowInsecureRequests],
  });

/** Leaves for the issuer, which sends the customer back with a code. */
export async function beginSignIn(settings) {
  const checks = { pkceCodeVerifier: oauth.randomPKCECodeVerifier(), expectedState: oauth.randomState() };
  sessionStorage.setItem(PENDING, JSON.stringify(checks));
  location.assign(
    oauth.buildAuthorizationUrl(await discover(settings), {
      redirect_uri: HOME,
      scope: 'openid',
      prompt: 'login',
      state: checks.expectedState,
      code_challenge: await oauth.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    }),
  );
}

/** Undefined unless the customer has just come back from the issuer. */
export async function finishSignIn(settings) {
  const [url, checks] = [new URL(location.href), sessionStorage.getItem(PENDING)];
  if (!checks || !url.searchParams.has('state')) return undefined;
  sessionStorage.removeItem(PENDING);
  history.replaceState(null, '', HOME);
  const tokens = await oauth.authorizationCodeGrant(await discover(settings), url, JSON.parse(checks));
  return { name: tokens.claims().sub, token: tokens.access_token };
}
