import { renderChart } from '@moim/testing';
import { podsOf, read } from './rendered';

const allow = (cidr: string) => ({ networkPolicy: { allow: [{ cidr, ports: [443] }] } });
test.each([
  [{ gatway: {} }, 'gatway'],
  [{ gateway: { replicas: 'two' } }, '/gateway/replicas'],
  [{ gateway: { replicas: 3, maxReplicas: 2 } }, 'gateway.maxReplicas'],
  [{ gateway: { service: { nodePort: 30080 } } }, 'gateway.service.nodePort'],
  [{ grpc: { nodePort: 30090 } }, 'grpc.nodePort'],
  [{ grpc: { publicAddress: 'https://grpc.example.com' } }, '/grpc/publicAddress'],
  [{ publicUrl: 'agents.example.com' }, '/publicUrl'],
  [{ settings: { MOIM_LEASE: 10 } }, '/settings/MOIM_LEASE'],
  [{ settings: { MOIM_MAX_PART: 1 } }, 'MOIM_MAX_PART'],
  [{ settings: { MOIM_MODEL_PRICES: { currency: 'USD', models: { a: { input: 1 } } } } }, 'output'],
  [{ sandbox: { namespace: 'moim' } }, 'sandbox.namespace'],
  [{ s3: { url: 'https://blobs' } }, '/s3/url'],
  [{ sandbox: { images: { gpu: {} } } }, '/sandbox/images/gpu'],
  [{ caBundle: 'ca.pem' }, '/caBundle'],
  [{ packageIndex: { url: 'https://index.example.com', existingSecret: 'index' } }, 'packageIndex'],
  [{ packageIndex: { url: 'https://index.example.com' } }, 'networkPolicy.packageIndex'],
  [{ sandbox: { createNamespace: false } }, 'networkPolicy.never'],
  [allow('10.0.0.256/32'), '/networkPolicy/allow/0'],
  [allow('169.254.169.254/32'), 'networkPolicy.allow: 169.254.169.254/32 is in 169.254.0.0/16'],
  [allow('10.0.0.0/8'), 'networkPolicy.never'],
  [
    { networkPolicy: { tenants: { b: [{ cidr: '10.0.0.1/32', ports: [7171] }] } } },
    'networkPolicy.tenants.b: port 7171',
  ],
  [{ adminUrl: 'https://tools.example.com/moim?tab=1' }, '/adminUrl'],
  [{ podLabels: { 'app.kubernetes.io/component': 'gateway' } }, 'app.kubernetes.io/component'],
  [{ sandbox: { podLabels: { 'moim/installing': 'true' } } }, 'moim/installing'],
  [{ podSecurityContext: { runAsUser: 0 } }, '/podSecurityContext/runAsUser'],
  [{ extraEnv: [{ name: 'PORT', value: 1 }] }, '/extraEnv/0/value'],
  [{ sandbox: { drainSeconds: 1 } }, '/sandbox/drainSeconds'],
  [
    { sandbox: { serviceAccounts: { a: { name: 'one' }, b: { name: 'one' } } } },
    'serviceAccounts.b: the account one is that of a',
  ],
  [{ sandbox: { serviceAccounts: { a: { name: 'default' } } } }, 'is that of every other tenant'],
  [{ ingress: { grpc: { parentRefs: [{ name: 'edge' }] } } }, 'ingress.grpc.host'],
  [
    { ingress: { grpc: { host: 'a.example', tlsSecret: 'tls', parentRefs: [{ name: 'edge' }] } } },
    'Remove className and tlsSecret',
  ],
])('the values %j are refused by name', async (values, key) => {
  await expect(renderChart(values)).rejects.toThrow(key);
});

test('the price table reaches admin-api as JSON', async () => {
  const prices = {
    currency: 'KRW',
    models: { 'gpt-4.1': { input: 0.000001, output: '2.50', cacheRead: 1e6 } },
  };
  const pods = podsOf(await renderChart({ settings: { MOIM_MODEL_PRICES: prices } }));
  const { env } = pods.find(({ name }) => name === 'moim-admin-api').containers[0];
  expect(JSON.parse(env.find(({ name }) => name === 'MOIM_MODEL_PRICES').value)).toEqual(prices);
});

test('a large number reaches a service in digits', async () => {
  const pods = podsOf(await renderChart({ settings: { MOIM_MAX_BACKLOG: 1_000_000 } }));
  expect(pods.find(({ name }) => name === 'moim-gateway').containers[0].env).toContainEqual({
    name: 'MOIM_MAX_BACKLOG',
    value: '1000000',
  });
});

test('the chart sets or takes every documented setting, but for those of one machine', async () => {
  const variables = (text: string) => new Set(text.match(/MOIM_[A-Z_]*[A-Z]/g));
  const documented = variables(read('docs/settings.md').replace(/### The local driver[^]*?(?=\n## )/, ''));
  const set = variables(
    ['_environment.tpl', 'egress/_rules.tpl', 'network/_proxies.tpl', 'services.yaml']
      .map((name) => read(`charts/moim/templates/${name}`))
      .join(),
  );
  const taken = variables(read('charts/moim/values.schema.json'));
  expect([...taken.difference(documented)]).toEqual([]);
  expect([...documented.difference(set).difference(taken)]).toEqual([
    'MOIM_PORT',
    'MOIM_GRPC_PORT',
    'MOIM_METRICS_HOST',
  ]);
});
