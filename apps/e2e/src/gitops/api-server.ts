/** As much of the Kubernetes API as the controller uses, so that a test can take it away. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { until } from '@moim/testing';
import type { declare } from './declaring';

type Declared = ReturnType<typeof declare>;

export class ApiServer {
  isReachable = true;
  private resources: (Declared & { status?: any })[] = [];
  private readonly readings = new Map<string, number>();
  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
    const [namespace, plural, name] = pathname.split('/namespaces/')[1].split('/');
    if (plural === 'tenants' || plural === 'tenantroles')
      if (!name) this.readings.set(namespace, (this.readings.get(namespace) ?? 0) + 1);
    if (!this.isReachable) return void request.socket.destroy();
    if (plural === 'secrets') return void response.writeHead(404).end();
    void this.answer(request, namespace, plural, name).then((body) =>
      response.setHeader('content-type', 'application/json').end(JSON.stringify(body)),
    );
  });

  async start(kubeconfig: string): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const server = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    const config = {
      // The client takes plain HTTP only with this.
      clusters: [{ name: 'mock', cluster: { server, 'insecure-skip-tls-verify': true } }],
      users: [{ name: 'mock', user: {} }],
      contexts: [{ name: 'mock', context: { cluster: 'mock', user: 'mock' } }],
      'current-context': 'mock',
    };
    writeFileSync(kubeconfig, JSON.stringify(config));
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** They take the place of all that the namespace has. */
  set(namespace: string, declared: Declared[]): void {
    const stamp = { namespace, generation: 1, resourceVersion: '1' };
    this.resources = [
      ...this.resources.filter(({ metadata }) => metadata.namespace !== namespace),
      ...declared.map((each) => ({ ...each, metadata: { ...each.metadata, ...stamp } })),
    ];
  }

  untilReason(name: string, reason: string) {
    return until(() =>
      this.resources.some(
        ({ metadata, status }) => metadata.name === name && status?.conditions[0].reason === reason,
      ),
    );
  }

  /** Resolves once that many readings have begun and ended, well or not. */
  untilRead(namespace: string, times: number) {
    const goal = (this.readings.get(namespace) ?? 0) + times;
    return until(() => (this.readings.get(namespace) ?? 0) > goal);
  }

  private async answer(request: IncomingMessage, namespace: string, plural?: string, name?: string) {
    const items = this.resources.filter(
      ({ kind, metadata }) => metadata.namespace === namespace && `${kind.toLowerCase()}s` === plural,
    );
    if (name === undefined) return { items, metadata: {} };
    const [, { value }] = (await json(request)) as { value: unknown }[];
    for (const each of items) if (each.metadata.name === name) each.status = value;
    return {};
  }
}
