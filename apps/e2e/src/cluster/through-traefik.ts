/** HTTP, streams, gRPC and the console through Traefik, by the chart's Ingresses and then by its routes. */
import { request } from 'node:http';
import { type Agent, kubectl, type Release, renderChart, textOf, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { COUNTER, streamedText } from '@moim/testing/steps';
import { grpcCardUrlOf, officialClient } from '../a2a/official-client';
import { createGateway, installGatewayApi, startTraefik, type Traefik } from './traefik';

/** gRPC's is one that its client can resolve. */
export const HOSTS = { gateway: 'agents.example', grpc: 'localhost', adminApi: 'moim.example' };
const ADMIN_PREFIX = '/tools/moim';
export const ADMIN_URL = `http://${HOSTS.adminApi}${ADMIN_PREFIX}`;

/** Stands in for DNS, because `fetch` cannot set a host. What it passes on reaches Traefik with that name. */
const urlOf = ({ port }: Traefik, host: string) =>
  listen((incoming, response) => {
    const { method, url: path } = incoming;
    const outgoing = request(
      { host: '127.0.0.1', port, method, path, headers: { ...incoming.headers, host } },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.writeHead(502).end()));
  });

export function describeTraefik(moim: Release): void {
  /** Its key holds only for the address from which this machine calls Traefik. */
  let direct: Agent;

  async function expectAllToWork(traefik: Traefik, name: string): Promise<void> {
    const agent = direct.through(await urlOf(traefik, HOSTS.gateway));
    const adminUrl = await urlOf(traefik, HOSTS.adminApi);
    const cardUrl = grpcCardUrlOf(agent);
    await until(async () => (await fetch(cardUrl)).ok && (await fetch(`${adminUrl}${ADMIN_PREFIX}/`)).ok);

    const stream = await agent.stream('SendStreamingMessage', { message: agent.message(name) });
    await until(() => streamedText(stream.events) === '01234');
    moim.ledger.release(name);
    expect(streamedText(await stream.done)).toBe('0123456789');
    expect(textOf(await agent.send(name))).toBe('0123456789');
    expect((await direct.genosSend(name)).status).toBe(403);

    const card = (await (await fetch(cardUrl)).text()).replaceAll(
      `${HOSTS.grpc}:443`,
      `${HOSTS.grpc}:${traefik.port}`,
    );
    const client = await officialClient(agent, 'GRPC', await listen((_, response) => response.end(card)));
    await until(() => client.list({}).catch(() => false));
    expect(textOf(await client.send({ message: agent.message(name) }))).toBe('0123456789');
    const events = await Array.fromAsync(client.stream({ message: agent.message(name) }));
    expect(events.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED');

    const headers = { authorization: `Bearer ${moim.run.adminToken}` };
    const statusOf = async (prefix: string) =>
      (await fetch(`${adminUrl}${prefix}/api/admin/workflows`, { headers })).status;
    expect([await statusOf(ADMIN_PREFIX), await statusOf('')]).toEqual([200, 404]);
  }

  describe('through Traefik', () => {
    beforeAll(async () => {
      direct = await moim.agent((await moim.deploy(COUNTER)).workflowId, { allowedIps: ['127.0.0.1'] });
    });

    test('as an Ingress controller, HTTP, streams and gRPC work, and the console is under its path', async () => {
      const traefik = await startTraefik(moim, 'kubernetesingress');
      await expectAllToWork(traefik, 'ingress').finally(() => traefik.stop());
    });

    test('as a Gateway, the same holds', async () => {
      const parentRefs = [{ name: 'edge' }];
      const ingress = Object.fromEntries(
        Object.entries(HOSTS).map(([key, host]) => [key, { host, parentRefs }]),
      );
      const objects = await renderChart({ ingress, adminUrl: ADMIN_URL }, moim.namespace);
      const items = objects.filter(({ kind }) => kind.endsWith('Route'));
      await installGatewayApi();
      const traefik = await startTraefik(moim, 'kubernetesgateway');
      try {
        await createGateway(moim, traefik);
        await moim.kubectl(['apply', '--filename=-'], { apiVersion: 'v1', kind: 'List', items });
        await expectAllToWork(traefik, 'routes');
      } finally {
        await traefik.stop();
        await kubectl(['delete', 'gatewayclass', moim.namespace, '--ignore-not-found']);
      }
    });
  });
}
