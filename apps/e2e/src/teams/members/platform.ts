/** A platform with an identity provider, and the ways to sign in to it. */
import { hash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { PASSWORD, usePlatform } from '@moim/testing';
import { CLIENT, identityProvider, NO_SSH } from '../identity-provider';

export const PROXY_KEY = 'p'.repeat(32);
export const PUBLIC_URL = 'https://agents.example/moim';
/** In the form of an object ID of Entra. */
export const ADMINS = 'ad000000-0000-4000-8000-000000000000';
export const provider = await identityProvider(() => `${moim.run.adminUrl}/api/admin/oidc/callback`);
export const moim = usePlatform({
  env: {
    MOIM_OIDC_ISSUER: provider.issuer,
    MOIM_OIDC_CLIENT_ID: CLIENT.id,
    // As a Secret that is made from a file has it.
    MOIM_OIDC_CLIENT_SECRET: `${CLIENT.secret}\r\n`,
    MOIM_OIDC_TRUSTED_DOMAINS: 'other.example, Directory.Example',
    MOIM_OIDC_ADMIN_GROUP: ADMINS,
    MOIM_PROXY_KEY: PROXY_KEY,
    MOIM_PUBLIC_URL: `${PUBLIC_URL}/`,
  },
});

afterEach(() => Object.assign(provider.quirks, { acceptsClient: undefined, cuts: undefined }));

export const entriesOf = async (query: string) => (await moim.admin('GET', `audit?${query}`)).entries;
export const anyone = (method: string, path: string, body?: unknown) => moim.as(null)(method, path, body);
export const isSignedIn = async (token: string) => (await moim.as(token)('GET', 'me')).status === 200;
/** The CLI's environment on somebody's own machine. */
export const machineOf = (name: string) => ({ XDG_STATE_HOME: join(moim.folder, name), ...NO_SSH });

export async function logIn(name: string, password: string, from = '192.0.2.1', cookie = '') {
  const response = await fetch(`${moim.run.adminUrl}/api/admin/login`, {
    method: 'POST',
    headers: { 'x-forwarded-for': from, 'moim-proxy-key': PROXY_KEY, cookie },
    body: JSON.stringify({ name, password }),
  });
  return {
    status: response.status,
    retryAfter: response.headers.get('retry-after'),
    cookie: response.headers.get('set-cookie')?.split(';')[0],
    ...(await response.json()),
  };
}

/** The answers to a stranger's attempt, and to two at once with the admin token. They need a platform without members. */
export let setUps: number[];

beforeAll(async () => {
  const stranger = await anyone('POST', 'setup', { name: 'first', password: PASSWORD });
  const both = ['first', 'second'].map((name) => moim.admin('POST', 'setup', { name, password: PASSWORD }));
  setUps = [stranger.status, ...(await Promise.all(both)).map(({ status }) => status).sort()];
  await moim.member('bo');
});

const RETURN_TO = 'http://127.0.0.1/never-opened';
export const begin = (returnTo: string, verifier: string) =>
  `oidc/begin?${new URLSearchParams({ returnTo, challenge: hash('sha256', verifier, 'base64url') })}`;

export async function visit(sub: string | undefined, claims?: object) {
  const verifier = randomBytes(32).toString('base64url');
  const start = `${moim.run.adminUrl}/api/admin/${begin(RETURN_TO, verifier)}`;
  const visited = await provider.browse(start, sub, claims, /^http:\/\/127.0.0.1\/never-opened/);
  return { ...Object.fromEntries(new URL(visited.at(-1)).searchParams), verifier, visited } as any;
}

export async function signIn(sub: string, claims: object) {
  const { code, verifier } = await visit(sub, claims);
  return moim.as((await anyone('POST', 'oidc/finish', { code, verifier })).token)('GET', 'me');
}
