/**
 * The ways into a release, and whom it believes about a client's address. This machine is the Ingress controller.
 * Its pods have a user that their images do not know and the group 0, as OpenShift gives them.
 */
import { randomUUID } from 'node:crypto';
import { type Agent, python, Release, textOf, until } from '@moim/testing';
import { grpcCardUrlOf, officialClient } from '../a2a/official-client';
import { listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import { sourceOf } from '../environments/own-index';
import { describeScraping, METRICS_SECRET } from './scraping';
import { ADMIN_URL, describeTraefik, HOSTS } from './through-traefik';

const moim = new Release();
const CLIENT = '192.0.2.7';
const FORWARDED = { 'x-forwarded-for': CLIENT };
const podSecurityContext = { runAsUser: 1_000_620_000, runAsGroup: 0, fsGroup: 1_000_620_000 };
let limited: Agent;

/** The pod and port to which that Ingress leads. */
async function backendOf(name: string): Promise<string> {
  const get = async (...args: string[]) => JSON.parse(await moim.kubectl(['get', ...args, '--output=json']));
  const { service } = (await get(`ingress/moim-${name}`)).spec.rules[0].http.paths[0].backend;
  const { items } = await get('endpointslices', `--selector=kubernetes.io/service-name=${service.name}`);
  const [{ endpoints, ports }] = items;
  const [address] = endpoints.find(({ conditions }) => conditions.ready).addresses;
  return `${address}:${ports.find((port) => port.name === service.port.name).port}`;
}

beforeAll(async () => {
  await moim.prepare();
  await moim.kubectl(['create', 'secret', 'generic', METRICS_SECRET, `--from-literal=token=${randomUUID()}`]);
  await moim.apply({
    gateway: { replicas: 1 },
    taskWorker: { replicas: 1 },
    collector: { enabled: false },
    adminUrl: ADMIN_URL,
    ingress: Object.fromEntries(Object.entries(HOSTS).map(([key, host]) => [key, { host }])),
    networkPolicy: { allow: [moim.rule(moim.ledger.address.port)] },
    metrics: { existingSecret: METRICS_SECRET },
    podSecurityContext,
    sandbox: { podSecurityContext },
    // initdb wants a name for its user. OpenShift's runtime adds one, and containerd does not, so this is `nobody`.
    postgresql: { podSecurityContext: { runAsUser: 65_534 } },
  });
  await moim.connect();
  const mcp = { tools: [{ name: 'echo', description: 'Echoes' }] };
  const { workflowId } = await moim.deploy(ECHO, { manifest: { mcp } });
  limited = await moim.agent(workflowId, { allowedIps: [CLIENT] });
});
afterAll(() => moim.dispose());

test("through each Ingress, the client's own address counts", async () => {
  const proxied = limited.through(`http://${await backendOf('gateway')}`);
  const statusFrom = async (chain: string) =>
    (await proxied.genosSend('hi', {}, { headers: { 'x-forwarded-for': chain } })).status;
  expect([await statusFrom(CLIENT), await statusFrom(`${CLIENT}, 10.1.2.3`)]).toEqual([200, 403]);

  const card = await (await fetch(grpcCardUrlOf(limited))).text();
  const grpc = await backendOf('grpc');
  const cardUrl = await listen((_, response) => response.end(card.replaceAll(`${HOSTS.grpc}:443`, grpc)));
  const client = await officialClient(limited, 'GRPC', cardUrl);
  expect((await client.list({}, FORWARDED)).tasks).toHaveLength(1);
  await expect(client.list({})).rejects.toThrow('from this address');

  await fetch(`http://${await backendOf('admin-api')}/api/admin/login`, {
    method: 'POST',
    headers: FORWARDED,
    body: JSON.stringify({ name: 'nobody', password: 'wrong' }),
  });
  expect((await moim.admin('GET', 'audit?action=session.refuse')).entries).toMatchObject([
    { address: CLIENT },
  ]);
});

test('a client that comes directly is recorded by its IPv4 address, though the port is one of IPv6 too', async () => {
  await moim.admin('POST', 'tenants', { name: 'direct' });
  const [{ address }] = (await moim.admin('GET', 'audit?action=tenant.create')).entries;
  expect(address).toMatch(/^[\d.]+$/);
  const overIpv6 = `fetch('http://[::1]:8080/healthz').then(({ status }) => console.log(status))`;
  expect(await moim.kubectl(['exec', 'deploy/moim-gateway', '--', 'node', '--eval', overIpv6])).toBe('200\n');
});

test('a step with packages runs as a user that its image does not know', async () => {
  const step = python`
    import getpass, os, own

    def run(data):
        return f"{os.getuid()} {os.getgid()} {getpass.getuser()}"
  `;
  const files = { 'requirements.txt': './own', ...sourceOf('own/', { name: 'own', version: '1.0' }) };
  expect(textOf(await (await moim.deploy(step, { files })).send('who'))).toBe('1000620000 0 moim');
});

describeTraefik(moim);
describeScraping(moim);

test('a sandbox is believed on no port, though the operator trusts every address', async () => {
  await moim.apply({ settings: { MOIM_TRUSTED_PROXIES: '0.0.0.0/0' } });
  const backends = await Promise.all(['gateway', 'grpc', 'admin-api'].map(backendOf));
  const claimant = await moim.deploy(python`
    import json, os, socket, httpx

    def reaches(address):
        try:
            socket.create_connection(address.split(":"), timeout=3).close()
            return True
        except (TimeoutError, ConnectionRefusedError):
            return False

    def run(data):
        headers = {"authorization": "Bearer ${limited.token}", "x-forwarded-for": "${CLIENT}"}
        paths = ("/a2a/${limited.cardId}", "/mcp/${limited.workflowId}")
        statuses = [httpx.post(os.environ["MOIM_GATEWAY_URL"] + path, headers=headers, json={}).status_code for path in paths]
        return json.dumps([statuses, [reaches(each) for each in ${JSON.stringify(backends)}]])
  `);
  expect(JSON.parse(textOf(await claimant.send('go')))).toEqual([
    [403, 403],
    [false, false, false],
  ]);
});

test('once the controller is named, nobody else reaches its ports', async () => {
  await moim.apply({ networkPolicy: { ingressFrom: [{ namespace: 'edge', podLabels: {} }] } });
  const from = (address: string) =>
    moim
      .kubectl([
        ...['exec', 'deploy/moim-task-worker', '--', 'node', '--eval'],
        `fetch('http://${address}/healthz', { signal: AbortSignal.timeout(3000) }).then(() => console.log('open'), () => console.log('closed'))`,
      ])
      .then((output) => output.trim());
  for (const name of ['gateway', 'admin-api'])
    await until(async () => (await from(await backendOf(name))) === 'closed');
  expect([await from('moim-gateway:8080'), await from('moim-admin-api:8081')]).toEqual(['open', 'open']);
});
