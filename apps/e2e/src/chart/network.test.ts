import { renderChart } from '@moim/testing';
import ipaddr from 'ipaddr.js';
import { envOf, named, ofKind } from './rendered';

test('no rule, however wide, lets a sandbox reach a link-local address or one that is never allowed', async () => {
  const rules = ['0.0.0.0/0', '128.0.0.0/1', '169.0.0.0/8', '10.0.0.0/8'].map((cidr) => ({
    cidr,
    ports: [80, 443],
  }));
  const objects = await renderChart({
    networkPolicy: { allow: rules, tenants: { a: rules }, packageIndex: rules, never: ['10.9.0.0/24'] },
  });
  const blocks = ofKind(objects, 'NetworkPolicy')
    .flatMap(({ spec }) => spec.egress ?? [])
    .flatMap(({ to }) => to.flatMap(({ ipBlock }) => ipBlock ?? []));
  const opens = (address: string) => {
    const holds = (cidr: string) => ipaddr.parse(address).match(ipaddr.parseCIDR(cidr));
    return blocks.some(({ cidr, except = [] }) => holds(cidr) && !except.some(holds));
  };
  const addresses = ['169.254.169.254', '169.254.0.1', '10.9.0.1', '172.16.0.1', '169.1.0.1', '10.8.0.1'];
  expect(addresses.filter(opens)).toEqual(['169.1.0.1', '10.8.0.1']);
});

test.each([
  [{}, []],
  [{ adminApi: { service: { type: 'NodePort' } } }, ['0.0.0.0/0', '::/0']],
  [
    {
      adminApi: { service: { type: 'NodePort' } },
      networkPolicy: { adminFrom: ['10.1.0.0/16', 'fd00:1::/64'] },
    },
    ['10.1.0.0/16', 'fd00:1::/64'],
  ],
])('with the values %j, admin-api admits the ranges %j', async (values, ranges) => {
  const policy = ofKind(await renderChart(values), 'NetworkPolicy').find(
    ({ metadata }) => metadata.name === 'moim-admin-api',
  );
  expect(policy.spec.ingress[0].from.flatMap(({ ipBlock }) => ipBlock?.cidr ?? [])).toEqual(ranges);
});

test("the canary's ports admit everyone, so only a sandbox's own policies open or close them", async () => {
  const objects = await renderChart();
  const isCanary = ({ port }) => port >= 7170 && port <= 7172;
  const opened = (name: string) =>
    named(objects, 'NetworkPolicy', name).spec.egress.flatMap(({ ports }) =>
      ports.filter(isCanary).map(({ port }) => port),
    );
  expect([opened('moim-sandboxes'), opened('moim-package-index')]).toEqual([[7170], [7172]]);
  expect(named(objects, 'NetworkPolicy', 'moim-task-worker').spec.ingress).toContainEqual({
    ports: [7170, 7171, 7172].map((port) => ({ protocol: 'TCP', port })),
  });
  expect(envOf(objects, 'moim-task-worker')).toHaveProperty('MOIM_CANARY_ADDRESS');
});

test('without network policies no sandbox is probed', async () => {
  expect(JSON.stringify(await renderChart({ networkPolicy: { enabled: false } }))).not.toMatch(
    /canary|717\d/i,
  );
});

test.each([
  [{}, 'kube-system', { 'k8s-app': 'kube-dns' }, 53],
  [{ port: 1053 }, 'kube-system', { 'k8s-app': 'kube-dns' }, 1053],
  [{ namespace: 'dns', podLabels: { 'k8s-app': null, app: 'dns' } }, 'dns', { app: 'dns' }, 53],
])('with the DNS %j, sandboxes reach %s, %j and port %d', async (dns, namespace, podLabels, port) => {
  expect(
    named(await renderChart({ networkPolicy: { dns } }), 'NetworkPolicy', 'moim-sandboxes').spec.egress[0],
  ).toEqual({
    to: [
      {
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
        podSelector: { matchLabels: podLabels },
      },
    ],
    ports: ['UDP', 'TCP'].map((protocol) => ({ protocol, port })),
  });
});

test('an Ingress controller can be named by an IPv6 range', async () => {
  const objects = await renderChart({ networkPolicy: { ingressFrom: [{ cidr: 'fd00:1::/64' }] } });
  expect(named(objects, 'NetworkPolicy', 'moim-gateway').spec.ingress[1].from).toEqual([
    { ipBlock: { cidr: 'fd00:1::/64' } },
  ]);
});
