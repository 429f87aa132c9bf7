/** What the chart makes of rules that name a host, and of a company's proxy. */
import { renderChart } from '@moim/testing';

const MODELS = { host: 'models.example.com' };
const COMPANY = { url: 'http://10.9.9.9:3128' };

const named = (objects: any[], kind: string, name: string) =>
  objects.find((each) => each.kind === kind && each.metadata.name === `moim-${name}`);
const variablesOf = ({ spec, template = spec.template }: any) =>
  Object.fromEntries(template.spec.containers[0].env.map(({ name, value }) => [name, value]));

test('without such a rule there is no egress proxy', async () => {
  expect(JSON.stringify(await renderChart())).not.toMatch(/egress-proxy|MOIM_EGRESS/);
});

test('only the egress proxy may go where a host leads, and it is given no secret', async () => {
  const core = { host: 'core.bank.internal', within: '10.20.0.0/24', ports: [8443] };
  const objects = await renderChart({
    proxy: COMPANY,
    networkPolicy: {
      tenants: { a: [core], b: [MODELS] },
      packageIndex: [],
      proxy: [{ cidr: '10.9.9.9/32', ports: [3128] }],
      never: ['10.20.0.1/32'],
    },
  });
  const policies = objects.filter(({ kind }) => kind === 'NetworkPolicy');
  const opening = (text: string) =>
    policies.filter(({ spec }) => JSON.stringify(spec).includes(text)).map(({ metadata }) => metadata.name);
  for (const range of ['10.20.0.0/24', '10.9.9.9/32', '0.0.0.0/0'])
    expect(opening(range)).toEqual(['moim-egress-proxy']);

  const proxy = named(objects, 'Deployment', 'egress-proxy');
  expect([proxy.metadata.namespace, JSON.stringify(proxy).includes('secretKeyRef')]).toEqual([
    'moim-sandboxes',
    false,
  ]);
  expect(JSON.parse(variablesOf(named(objects, 'Deployment', 'gateway')).MOIM_EGRESS_RULES).tenants).toEqual({
    a: [{ host: core.host, cidr: core.within, except: ['10.20.0.1/32'], ports: [8443] }],
    b: [{ ...MODELS, ports: [443] }],
  });
  expect(JSON.stringify(named(objects, 'PodTemplate', 'sandbox'))).not.toContain(COMPANY.url);
  for (const name of ['gateway', 'admin-api', 'task-worker', 'egress-proxy'])
    expect(variablesOf(named(objects, 'Deployment', name)).MOIM_OUTBOUND_PROXY).toBe(COMPANY.url);
});

test.each([
  [{ networkPolicy: { allow: [{ host: 'https://models.example.com' }] } }, '/networkPolicy/allow/0/host'],
  [{ networkPolicy: { allow: [{ host: '10.0.0.1' }] } }, '/networkPolicy/allow/0/host'],
  [{ networkPolicy: { allow: [{ ...MODELS, within: '169.254.0.0/24' }] } }, 'no sandbox may reach'],
  [{ networkPolicy: { allow: [MODELS], enabled: false } }, 'networkPolicy.enabled: must be true'],
  [{ networkPolicy: { allow: [MODELS], packageIndex: [] }, proxy: COMPANY }, 'networkPolicy.proxy: must say'],
])('%j is refused', async (values, cause) => {
  await expect(renderChart(values)).rejects.toThrow(cause);
});
