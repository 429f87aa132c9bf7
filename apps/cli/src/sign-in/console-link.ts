import { type AdminApi, answerOf } from '../platform/admin-api';

/** It signs one browser in as the admin token. */
export async function makeConsoleLink(api: AdminApi, adminUrl: string) {
  const { path, expiresAt } = await answerOf(api.POST('/api/admin/sign-in-links'));
  return { url: adminUrl + path, expiresAt };
}
