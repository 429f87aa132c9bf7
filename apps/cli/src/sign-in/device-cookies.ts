/** Keeps the cookies by which admin-api knows this machine, so that a stranger's wrong passwords do not lock it out. */
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseSetCookie, stringifyCookie } from 'cookie';
import type { AdminApi } from '../platform/admin-api';
import { readJson, stateFile, writePrivateJson } from '../platform/run-file';

/** For each origin, its cookies by name. */
type Jar = Record<string, Record<string, string | undefined> | undefined>;

const jarFile = () => stateFile('devices.json');

async function store(origin: string, headers: string[]): Promise<void> {
  const jar = (await readJson<Jar>(jarFile())) ?? {};
  for (const { name, value } of headers.map((header) => parseSetCookie(header)))
    jar[origin] = { ...jar[origin], [name]: value };
  await mkdir(dirname(jarFile()), { recursive: true });
  await writePrivateJson(jarFile(), jar);
}

/** Signing in works without the file, so a fault in reading or writing it stops nothing. */
export function withDeviceCookies(api: AdminApi): AdminApi {
  api.use({
    async onRequest({ request }) {
      const jar = await readJson<Jar>(jarFile()).catch(() => undefined);
      const cookies = jar?.[new URL(request.url).origin];
      if (cookies) request.headers.set('cookie', stringifyCookie(cookies));
    },
    async onResponse({ request, response }) {
      const headers = response.headers.getSetCookie();
      if (headers.length > 0) await store(new URL(request.url).origin, headers).catch(() => undefined);
    },
  });
  return api;
}
