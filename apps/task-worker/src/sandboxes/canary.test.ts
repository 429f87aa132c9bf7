/** A real runner's probe. The cluster's tests have real policies, and these have what a cluster will not do at will. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { resolve } from 'node:path';
import { freePort, until } from '@moim/testing';
import { localDriverSettings } from '../driver-settings/local';
import { openCanary } from './canary';
import { LocalDriver } from './local/local-driver';
import { Sandbox } from './sandbox';

const host = '127.0.0.1';
const folder = mkdtempSync('/tmp/moim-test-');
const deploymentId = randomUUID();
const ports = new Map<string, number>();
let driver: LocalDriver, sandbox: Sandbox, servers: Server[];

beforeAll(async () => {
  servers = await openCanary(host, { allowed: 0, forbidden: 0, index: 0 });
  // A mesh's sidecar accepts every connection, and only then finds that it leads nowhere.
  for (const onConnection of [(socket: Socket) => socket.resume(), (socket: Socket) => socket.destroy()]) {
    servers.push(createServer((socket) => onConnection(socket.on('error', () => undefined))).listen(0, host));
    await once(servers.at(-1), 'listening');
  }
  for (const [index, name] of ['allowed', 'greeting', 'also greeting', 'silent', 'hanging up'].entries())
    ports.set(name, (servers[index].address() as AddressInfo).port);
  ports.set('refusing', await freePort());

  const settings = { ...process.env, MOIM_SANDBOX_DIR: folder, MOIM_RUNNER_DIR: resolve('apps/sandbox') };
  driver = await LocalDriver.create(localDriverSettings.parse(settings));
  const credential = 'the credential';
  const size = { replicas: 1, milliCpu: 1000, memoryBytes: 2 ** 28, drainMs: 0 };
  await driver.ensure({
    deploymentId,
    tenant: 'a',
    workflow: 'b',
    image: undefined,
    credential,
    installs: false,
    ...size,
  });
  const ignore = () => undefined;
  const options = { credential, maxFrameBytes: 2 ** 20, onChange: ignore, onLogs: ignore, onOrphans: ignore };
  sandbox = new Sandbox((await driver.list()).sandboxes[0], options);
  await until(() => sandbox.status);
});

afterAll(async () => {
  sandbox.close();
  await driver.remove(deploymentId);
  for (const server of servers) server.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test.each([
  ['allowed', ['refusing', 'silent', 'hanging up'], 'confined'],
  ['allowed', ['silent', 'greeting'], 'open'],
  ['silent', ['refusing'], 'unreachable'],
])(
  'when the allowed port is %s and the forbidden ones are %j, a sandbox is %s',
  async (allowed, forbidden, finding) => {
    sandbox.startProbe({
      type: 'probe',
      phase: 'empty',
      host,
      allowed: ports.get(allowed),
      forbidden: forbidden.map((name) => ports.get(name)),
    });
    await until(() => !sandbox.probe.isUnderWay);
    expect(sandbox.probe.finding).toBe(finding);
  },
);
