import { renderChart } from '@moim/testing';
import { envOf, named, ofKind } from './rendered';

describe("a client's address", () => {
  const ingress = {
    gateway: { host: 'agents.example.com' },
    grpc: { host: 'grpc.example.com' },
    adminApi: { host: 'moim.example.com' },
  };
  const proxyPortsOf = (objects: any[]) => {
    const [gateway, admin] = [envOf(objects, 'moim-gateway'), envOf(objects, 'moim-admin-api')];
    return [gateway.MOIM_PROXY_PORT, gateway.MOIM_GRPC_PROXY_PORT, admin.MOIM_PROXY_PORT].map(Number);
  };

  test('comes from each Ingress, by a port that no node exposes and no rule can open to a sandbox', async () => {
    const service = { type: 'LoadBalancer' };
    const objects = await renderChart({ ingress, gateway: { service }, adminApi: { service } });
    const targets = ofKind(objects, 'Ingress').map(({ spec }) => {
      const { name, port } = spec.rules[0].http.paths[0].backend.service;
      const { type, ports } = named(objects, 'Service', name).spec;
      return [type, ports.find((each) => each.name === port.name).port];
    });
    const ports = proxyPortsOf(objects);
    expect(targets).toEqual(ports.map((port) => ['ClusterIP', port]));
    expect(named(objects, 'NetworkPolicy', 'moim-admin-api').spec.ingress).toContainEqual(
      expect.objectContaining({ ports: expect.arrayContaining([{ protocol: 'TCP', port: ports[2] }]) }),
    );
    for (const port of ports) {
      const rules = [{ namespace: 'moim', podLabels: {}, ports: [443, port] }];
      for (const networkPolicy of [{ allow: rules }, { tenants: { a: rules } }, { packageIndex: rules }])
        await expect(renderChart({ ingress, networkPolicy })).rejects.toThrow(`port ${port}`);
    }
  });

  test('is taken only from the Ingress controller, once the operator has named it', async () => {
    const ingressFrom = [{ namespace: 'edge', podLabels: { app: 'nginx' } }, { cidr: '10.1.0.0/24' }];
    const objects = await renderChart({ networkPolicy: { ingressFrom } });
    const [http, grpc, admin] = proxyPortsOf(objects);
    const peersOf = (name: string, port: number) =>
      named(objects, 'NetworkPolicy', name)
        .spec.ingress.filter(({ ports }) => ports.some((each) => each.port === port))
        .flatMap(({ from = ['anyone'] }) => from);
    const controller = [
      {
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'edge' } },
        podSelector: { matchLabels: { app: 'nginx' } },
      },
      { ipBlock: { cidr: '10.1.0.0/24' } },
    ];
    expect(peersOf('moim-admin-api', admin)).toEqual(controller);
    expect([http, grpc, 8080, 8090].map((port) => peersOf('moim-gateway', port))).toEqual([
      controller,
      controller,
      ['anyone'],
      ['anyone'],
    ]);
  });

  test.each([{}, { ingress, networkPolicy: { enabled: false } }])(
    'is taken on no port with the values %j',
    async (values) => {
      expect(JSON.stringify(await renderChart(values))).not.toMatch(/PROXY_PORT|proxied/);
    },
  );

  test("needs the proxy's key where no policy holds sandboxes back, and no worker gets that key", async () => {
    const values = { networkPolicy: { enabled: false }, settings: { MOIM_TRUSTED_PROXIES: '10.244.0.0/16' } };
    for (const unproven of [values, { settings: values.settings }, { ...values, ingress }])
      await expect(renderChart(unproven)).rejects.toThrow('proxyKey.existingSecret');
    const objects = await renderChart({ ...values, proxyKey: { existingSecret: 'edge' } });
    expect(
      ['moim-gateway', 'moim-admin-api', 'moim-task-worker'].map(
        (name) => envOf(objects, name).MOIM_PROXY_KEY,
      ),
    ).toEqual([{ name: 'edge', key: 'key' }, { name: 'edge', key: 'key' }, undefined]);
  });
});
