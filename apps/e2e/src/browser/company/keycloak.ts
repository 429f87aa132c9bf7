/** A real Keycloak on loopback, with one realm in memory. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { freePort, PASSWORD, until } from '@moim/testing';

export const CLIENT = { id: 'moim-console', secret: 'p+ss/w%20rd: with=all~of&it' };

const CUSTOMERS_APP = 'bank-app';
const ROOT_PASSWORD = randomUUID();

/** Keycloak leaves an address from LDAP unverified, unless "Trust Email" is on. */
export const PEOPLE = {
  minji: { emailVerified: true, groups: ['platform'] },
  jun: { emailVerified: true, groups: ['결제팀'] },
  sora: { emailVerified: false, groups: ['결제팀'], id: '50000000-0000-4000-8000-000000000000' },
  // He stands for a member of a provider that only points to its groups.
  dae: { emailVerified: true, attributes: { hasgroups: ['true'] } },
};

const mapper = (claim: string, protocolMapper: string, config: object) => ({
  name: claim,
  protocol: 'openid-connect',
  protocolMapper,
  config: { 'claim.name': claim, 'id.token.claim': 'true', 'userinfo.token.claim': 'true', ...config },
});

const realmFor = (redirectUri: string) => ({
  realm: 'bank',
  enabled: true,
  groups: [{ name: 'platform' }, { name: '결제팀' }],
  users: Object.entries(PEOPLE).map(([username, person]) => ({
    ...person,
    username,
    email: `${username}@bank.example`,
    firstName: username,
    lastName: 'Test',
    enabled: true,
    credentials: [{ type: 'password', value: PASSWORD }],
  })),
  clients: [
    {
      clientId: CLIENT.id,
      secret: CLIENT.secret,
      redirectUris: [redirectUri],
      attributes: { 'pkce.code.challenge.method': 'S256' },
      protocolMappers: [
        mapper('groups', 'oidc-group-membership-mapper', { 'full.path': 'false' }),
        mapper('hasgroups', 'oidc-usermodel-attribute-mapper', { 'user.attribute': 'hasgroups' }),
      ],
    },
    {
      clientId: CUSTOMERS_APP,
      publicClient: true,
      directAccessGrantsEnabled: true,
      protocolMappers: [
        mapper('aud', 'oidc-audience-mapper', {
          'included.custom.audience': 'moim',
          'access.token.claim': 'true',
        }),
      ],
    },
  ],
});

/** An access token, as the customers' app would get it. */
export async function accessTokenOf(issuer: string, username: string): Promise<string> {
  const grant = { grant_type: 'password', client_id: CUSTOMERS_APP, username, password: PASSWORD };
  const request = { method: 'POST', body: new URLSearchParams(grant) };
  return (await (await fetch(`${issuer}/protocol/openid-connect/token`, request)).json()).access_token;
}

async function createRealm(origin: string, redirectUri: string): Promise<void> {
  const grant = { grant_type: 'password', client_id: 'admin-cli', username: 'root', password: ROOT_PASSWORD };
  const tokens = await fetch(`${origin}/realms/master/protocol/openid-connect/token`, {
    method: 'POST',
    body: new URLSearchParams(grant),
  });
  const response = await fetch(`${origin}/admin/realms`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${(await tokens.json()).access_token}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify(realmFor(redirectUri)),
  });
  if (!response.ok)
    throw new Error(`Keycloak refuses the realm: ${response.status} ${await response.text()}`);
}

/** It starts in the background, so that a platform can start beside it. */
export async function startKeycloak(redirectUri: string) {
  const { script, env } = JSON.parse(process.env.MOIM_TEST_KEYCLOAK);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const flags = ['--optimized', '--cache=local', '--http-enabled=true', '--http-host=127.0.0.1'];
  const root = { KC_BOOTSTRAP_ADMIN_USERNAME: 'root', KC_BOOTSTRAP_ADMIN_PASSWORD: ROOT_PASSWORD };
  const child = spawn(script, ['start', ...flags, `--http-port=${port}`, `--hostname=${origin}`], {
    env: { ...process.env, ...env, ...root },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close');
  const answers = () =>
    fetch(`${origin}/realms/master`).then(
      ({ ok }) => ok,
      () => false,
    );
  return {
    origin,
    issuer: `${origin}/realms/bank`,
    async ready() {
      await until(async () => child.exitCode !== null || (await answers()), 150_000);
      if (child.exitCode !== null) throw new Error(output);
      await createRealm(origin, redirectUri);
    },
    /** The script passes this signal on to Java. */
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}
