import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { commandLineOf, processesMentioning } from '@moim/machine';
import { Agent, Platform, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { officialClient } from './a2a/official-client';
import { CONFIRM, ECHO } from '@moim/testing/steps';

/** Every process of the platform, its sandboxes and what their steps have started. */
async function everyProcess(moim: Platform, agent: Agent): Promise<number[]> {
  const markers = [moim.runtimeDir.replace('/tmp/', ''), ...(await moim.sandboxesOf(agent))];
  return (await Promise.all(markers.map(processesMentioning))).flat();
}

const survivors = async (pids: number[]) => (await Promise.all(pids.map(commandLineOf))).filter(Boolean);

describe('moim up', () => {
  const PROXY_KEY = 'p'.repeat(32);
  const moim = usePlatform({
    env: {
      MOIM_TRUSTED_PROXIES: '127.0.0.1, 10.9.0.0/16',
      MOIM_PROXY_KEY: PROXY_KEY,
      // Sandboxes here reach every port, so `moim up` must not pass these on. Two services could not share one.
      MOIM_PROXY_PORT: '7180',
      MOIM_GRPC_PROXY_PORT: '7190',
    },
  });
  let agent: Agent;
  beforeAll(async () => {
    const mcp = { tools: [{ name: 'pay', description: 'Pays' }] };
    agent = await moim.deploy(CONFIRM, { secrets: { A: 'kept' }, manifest: { mcp } });
  });

  const refusal = async (args: string[], env?) => {
    const { status, stderr } = await moim.cli(['up', '--no-examples', ...args], { env });
    expect(status).toBe(1);
    return stderr.replace('Starting Moim…\n', '');
  };

  test('it writes a private run.json that names every process', () => {
    expect(statSync(join(moim.dataDir, 'run.json')).mode & 0o777).toBe(0o600);
    expect(moim.run.processes.map(({ name }) => name).sort()).toEqual([
      'admin-api',
      'gateway',
      'postgres',
      'redis',
      'task-worker',
    ]);
  });

  test.each(['gateway', 'admin-api', 'task-worker', 'redis', 'postgres'])(
    'it restarts a %s that dies, at the same address',
    async (name) => {
      const { gatewayUrls, adminUrl } = moim.run;
      await moim.restart(name);
      expect(moim.run).toMatchObject({ gatewayUrls, adminUrl });
      await until(async () => (await agent.genosSend('hi')).result?.status.state === 'input-required');
    },
  );

  test('while PostgreSQL is away services are live but not ready', async () => {
    const statuses = () =>
      Promise.all(
        [moim.run.gatewayUrls[0], moim.run.adminUrl].flatMap((url) =>
          ['healthz', 'readyz'].map(async (route) => (await fetch(`${url}/${route}`)).status),
        ),
      );
    const socket = join(moim.runtimeDir, '.s.PGSQL.5432');
    await moim.sql('select');
    renameSync(socket, `${socket}.away`);
    try {
      await moim.sql(
        'select pg_terminate_backend(pid) from pg_stat_activity where usename = user and pid <> pg_backend_pid() and datname is not null',
      );
      await until(async () => (await statuses()).join() === '200,503,200,503');
    } finally {
      renameSync(`${socket}.away`, socket);
    }
    expect(await statuses()).toEqual([200, 200, 200, 200]);
  });

  const byProxy = (chain: string) => ({ 'x-forwarded-for': chain, 'moim-proxy-key': PROXY_KEY });

  test('X-Forwarded-For counts from trusted proxies, and only as far back as they go', async () => {
    const key = await moim.agent(agent.workflowId, { allowedIps: ['192.0.2.0/24'] });
    const statusFrom = async (chain) => (await key.genosSend('hi', {}, { headers: byProxy(chain) })).status;
    expect(
      await Promise.all(['192.0.2.7, 10.9.1.1', '192.0.2.7, 198.51.100.1', 'nonsense'].map(statusFrom)),
    ).toEqual([200, 403, 403]);
  });

  test("a sandbox is not believed about its address, though it has a trusted proxy's", async () => {
    const key = await moim.agent(agent.workflowId, { allowedIps: ['192.0.2.0/24'] });
    const claimant = await moim.deploy(python`
      import os, httpx

      def run(data):
          headers = {"authorization": "Bearer ${key.token}", "x-forwarded-for": "192.0.2.7"}
          call = {"jsonrpc": "2.0", "id": 1, "method": "tasks/get", "params": {"id": "none"}}
          httpx.post("${moim.run.adminUrl}/api/admin/login", headers=headers, json={"name": "a", "password": "b"})
          urls = [os.environ["MOIM_GATEWAY_URL"] + path for path in ("/a2a/${key.cardId}", "/mcp/${key.workflowId}")]
          return " ".join(str(httpx.post(url, headers=headers, json=call).status_code) for url in urls)
    `);
    const statuses = textOf(await claimant.send('go'));
    const { entries } = await moim.admin('GET', 'audit?action=session.refuse');
    expect([statuses, entries[0].address]).toEqual(['403 403', '127.0.0.1']);
  });

  test('nor is a sandbox believed when it calls through the proxy', async () => {
    const key = await moim.agent(agent.workflowId, { allowedIps: ['192.0.2.0/24'] });
    expect((await key.genosSend('hi', {}, { headers: byProxy('192.0.2.7, 127.0.0.1') })).status).toBe(403);
  });

  test("gRPC believes X-Forwarded-For only with the proxy's key", async () => {
    const key = await moim.agent(agent.workflowId, { allowedIps: ['192.0.2.0/24'] });
    const client = await officialClient(key, 'GRPC');
    expect(await client.list({}, byProxy('192.0.2.7'))).toBeDefined();
    await expect(client.list({}, { 'x-forwarded-for': '192.0.2.7' })).rejects.toThrow('from this address');
  });

  test('a used data folder, a used port, a missing program or a wrong setting gets one line that says what to do', async () => {
    const fresh = ['--data-dir', 'fresh', '--port', '0'];
    const { port } = new URL(moim.run.adminUrl);
    expect(await refusal(['--data-dir', moim.dataDir])).toMatch(
      /^moim: Another "moim up" \(pid \d+\) is using .*--data-dir\.\n$/,
    );
    expect(await refusal([...fresh, '--admin-port', port])).toMatch(
      /^moim: Port \d+ is in use\. .*--admin-port\.\n$/,
    );
    expect(await refusal(fresh, { MOIM_POSTGRES: '/nowhere' })).toMatch(
      /^moim: PostgreSQL is not at \/nowhere\. Correct MOIM_POSTGRES, or unset it\.\n$/,
    );
    expect(await refusal(fresh, { MOIM_MAX_PARTS: 'many' })).toMatch(
      /^moim: .* does not start: MOIM_MAX_PARTS: expected a whole number.*\n$/,
    );
    expect(await refusal(fresh, { MOIM_TRUSTED_PROXIES: '127.0.0.1' })).toMatch(
      /^moim: .* does not start: MOIM_TRUSTED_PROXIES: .*MOIM_PROXY_KEY.*\n$/,
    );
    expect(stateOf(await agent.send('hi'))).toBe('input-required');
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
    'after %s and a new start, all data is there and no old process',
    async (signal) => {
      const { id } = await agent.send('pay');
      const [pids, { runtimeDir }] = [await everyProcess(moim, agent), moim];
      expect(pids.length).toBeGreaterThanOrEqual(8);
      const { status } = await moim.stop(signal);
      if (signal !== 'SIGKILL')
        expect([status, await survivors(pids), existsSync(join(moim.dataDir, 'run.json'))]).toEqual([
          0,
          [],
          false,
        ]);

      await moim.start();
      expect([await survivors(pids), existsSync(runtimeDir)]).toEqual([[], false]);
      agent = new Agent(moim.run.gatewayUrls, agent.name, agent.workflowId, agent.cardId, agent.token);
      expect(textOf(await agent.send('yes', { taskId: id }))).toBe('paid after yes');
    },
  );
});

test('without bubblewrap it says that sandboxes are not isolated, and still runs them', async () => {
  const moim = new Platform({ env: { MOIM_BWRAP: '' } });
  try {
    await Promise.all([moim.start(), moim.ledger.start()]);
    const agent = await moim.deploy(ECHO);
    expect([moim.up.output.stderr, moim.run.isolated]).toEqual([
      expect.stringContaining('NOT isolated'),
      false,
    ]);
    expect(textOf(await agent.send('hi'))).toBe('hi');
    const pids = await everyProcess(moim, agent);
    await moim.stop();
    expect(await survivors(pids)).toEqual([]);
  } finally {
    await moim.dispose();
  }
});

test.each(['gateway', 'admin-api', 'task-worker'])(
  '%s names every missing setting in a JSON line, and exits',
  (name) => {
    const { status, stdout } = spawnSync(process.execPath, [`dist/${name}/main.js`], {
      env: {},
      encoding: 'utf8',
    });
    expect([status, JSON.parse(stdout)]).toMatchObject([
      78,
      {
        level: 'fatal',
        service: name,
        msg: expect.stringMatching(/MOIM_DATABASE_URL is required.*MOIM_REDIS_URL/),
      },
    ]);
  },
);
