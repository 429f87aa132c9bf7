/** A second admin-api on the platform's stores, with settings of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { anyone, begin, moim } from './platform';

const CONSOLE = 'https://moim.example/tools/moim';

async function startReplica(env: Record<string, string>) {
  const { databaseUrl, redisUrl, gatewayUrls, adminToken } = moim.run;
  const keys = JSON.parse(readFileSync(join(moim.dataDir, 'keys.json'), 'utf8'));
  const port = await freePort();
  const child = spawn(process.execPath, ['dist/admin-api/main.js'], {
    env: {
      MOIM_PORT: String(port),
      MOIM_DATABASE_URL: databaseUrl,
      MOIM_REDIS_URL: redisUrl,
      MOIM_PUBLIC_URL: gatewayUrls[0],
      MOIM_GATEWAY_URL: gatewayUrls[0],
      MOIM_ADMIN_TOKEN: adminToken,
      MOIM_SERVICE_KEY: keys.serviceKey,
      MOIM_ENCRYPTION_KEY: keys.encryptionKey,
      ...env,
    },
  });
  const exited = once(child, 'close');
  let log = '';
  child.stdout.on('data', (chunk) => (log += chunk));
  await until(() => log.includes('"ready"') || log.includes('"fatal"'));
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    call: (path: string, body?: object) =>
      fetch(`${url}/api/admin/${path}`, {
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        redirect: 'manual',
      }),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** It drops every connection. */
const brokenProvider = async () => ({
  MOIM_OIDC_ISSUER: await listen(({ socket }) => socket.resetAndDestroy()),
  MOIM_OIDC_CLIENT_ID: 'moim',
});

describe('another replica', () => {
  let replica: Awaited<ReturnType<typeof startReplica>>;
  beforeAll(
    async () => (replica = await startReplica({ ...(await brokenProvider()), MOIM_ADMIN_URL: CONSOLE })),
  );
  afterAll(() => replica.stop());

  test("finishes a device's sign-in that this one approved, and names the console's address", async () => {
    const { userCode, deviceCode, url } = await (await replica.call('login/device', { machine: 'a' })).json();
    await moim.as(await moim.member('roamer'))('POST', 'me/device/decision', { userCode, approved: true });
    const { session } = await (await replica.call('login/device/poll', { deviceCode })).json();
    expect([url, session.name]).toEqual([CONSOLE, 'roamer']);
  });

  test("sends no code to the host's paths outside its prefix", async () => {
    for (const path of ['/sign-in', '/tools/moim-other/sign-in', '/tools/moim/../wiki']) {
      const { code } = await (await replica.call(begin(`https://moim.example${path}`, 'v'))).json();
      expect([path, code]).toEqual([path, 'foreign-return']);
    }
  });

  test('says why it cannot read the configuration of its provider', async () => {
    const back = new URL((await replica.call(begin(`${CONSOLE}/sign-in`, 'v'))).headers.get('location'));
    expect(back.searchParams.get('error')).toMatch(/cannot reach the identity provider at .*: ECONNRESET/);
  });
});

test('with the device flow off, no code is given or redeemed, and "moim login" over SSH uses the browser', async () => {
  const env = { ...(await brokenProvider()), MOIM_ADMIN_URL: CONSOLE, MOIM_DEVICE_SIGN_IN: 'false' };
  const replica = await startReplica(env);
  try {
    const { deviceCode } = await anyone('POST', 'login/device', { machine: 'a' });
    expect((await replica.call('login/device/poll', { deviceCode })).status).toBe(404);
    expect((await moim.cli(['login', replica.url, '--device'])).stderr).toContain('does not allow');
    const login = moim.spawn(['login', replica.url], { SSH_TTY: '/dev/pts/0' });
    await until(() => login.output.stderr.includes('/api/admin/oidc/begin?'));
    login.child.kill();
  } finally {
    await replica.stop();
  }
});
