/** The ways to a session. Each ends with the session in a cookie that no script can read. */
import { Base64 } from 'js-base64';
import { z } from 'zod';
import { answerOf, api } from '../api/client';
import { refresh } from '../api/queries';
import { CONSOLE_URL, PREFIX } from '../path-prefix';
import { tabStorage } from '../tab-storage';

const JOURNEY = 'moim-sign-in';
const journeySchema = z.object({ verifier: z.string(), next: z.string() });

const bearing = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });

async function keep(session: Promise<{ data?: { token: string }; response: Response }>): Promise<void> {
  await api.PUT('/api/admin/me/cookie', bearing((await answerOf(session)).token));
  await refresh();
}

export const withPassword = (body: { name: string; password: string }) =>
  keep(api.POST('/api/admin/login', { body }));

export const withInvitation = (body: { code: string; password: string }) =>
  keep(api.POST('/api/admin/login/invitation', { body }));

export const withLink = (code: string) => keep(api.POST('/api/admin/login/link', { body: { code } }));

export async function withAdminToken(token: string): Promise<void> {
  await withLink((await answerOf(api.POST('/api/admin/sign-in-links', bearing(token)))).code);
}

export async function leaveForProvider(next: string): Promise<void> {
  const verifier = Base64.fromUint8Array(crypto.getRandomValues(new Uint8Array(32)), true);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  tabStorage.write(JOURNEY, { verifier, next });
  const query = new URLSearchParams({
    returnTo: `${CONSOLE_URL}/sign-in`,
    challenge: Base64.fromUint8Array(new Uint8Array(digest), true),
  });
  location.assign(`${PREFIX}/api/admin/oidc/begin?${query.toString()}`);
}

/** Resolves to where the member was going. */
export async function returnFromProvider(code: string): Promise<string> {
  const journey = journeySchema.safeParse(tabStorage.read(JOURNEY)).data;
  tabStorage.remove(JOURNEY);
  await keep(api.POST('/api/admin/oidc/finish', { body: { code, verifier: journey?.verifier ?? '' } }));
  return journey?.next ?? '/';
}

/** A new page keeps nothing of the member in memory. */
export async function signOut(): Promise<void> {
  await api.DELETE('/api/admin/me/cookie');
  tabStorage.clear();
  location.assign(`${PREFIX}/sign-in`);
}
