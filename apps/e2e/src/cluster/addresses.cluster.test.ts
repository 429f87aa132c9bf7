/** Whom the chart believes about a client's address. This machine stands in for the Ingress controller. */
import { type Agent, python, Release, textOf, until } from '@moim/testing';
import { officialClient } from '../a2a/official-client';
import { listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';

const moim = new Release();
const CLIENT = '192.0.2.7';
const FORWARDED = { 'x-forwarded-for': CLIENT };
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
  await moim.apply({
    gateway: { replicas: 1 },
    taskWorker: { replicas: 1 },
    collector: { enabled: false },
    ingress: {
      gateway: { host: 'agents.example' },
      grpc: { host: 'grpc.example' },
      adminApi: { host: 'moim.example' },
    },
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

  const card = await (await fetch(`${limited.url}.well-known/agent-card.json`)).text();
  const grpc = await backendOf('grpc');
  const cardUrl = await listen((_, response) => response.end(card.replaceAll('grpc.example:443', grpc)));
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
