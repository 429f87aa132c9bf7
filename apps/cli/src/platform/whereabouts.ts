/** Which platform the CLI talks to, and as whom: by MOIM_URL and MOIM_TOKEN, else `moim login`, else `moim up`. */
import { CliError } from '../output';
import { readLogin } from './login-file';
import { findLocalRun } from './run-file';

export interface Whereabouts {
  url: string;
  token?: string;
}

export class NoPlatformError extends CliError {}

export function platformUrl(text: string, what: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw new CliError(`${what} must be an http or https URL.`);
  return url.href.replace(/\/+$/, '');
}

/** A stored token goes only to the platform that it is from, and MOIM_TOKEN is never passed over for a stronger one. */
export async function findPlatform(): Promise<Whereabouts> {
  const { MOIM_URL, MOIM_TOKEN } = process.env;
  const [login, given] = [await readLogin(), MOIM_TOKEN ? { token: MOIM_TOKEN.trim() } : {}];
  if (MOIM_URL) {
    const url = platformUrl(MOIM_URL, 'MOIM_URL');
    return { url, token: login?.url === url ? login.token : undefined, ...given };
  }
  if (login) return { ...login, ...given };
  const run = await findLocalRun();
  if (run) return { url: run.adminUrl, token: run.adminToken, ...given };
  throw new NoPlatformError(
    'No platform was found. Start one with "moim up", sign in with "moim login URL", or set MOIM_URL and MOIM_TOKEN.',
  );
}
