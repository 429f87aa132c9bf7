/** The chart and the Compose file as they render. What they do on real pods is in `cluster/`. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CONTRACT_VERSION } from '@moim/telemetry';
import { renderChart } from '@moim/testing';
import ipaddr from 'ipaddr.js';
import { parse } from 'yaml';

const read = (path: string) => readFileSync(path, 'utf8');
const ofKind = (objects: any[], kind: string) => objects.filter((each) => each.kind === kind);
const namesOf = (objects: any[]) => objects.map(({ metadata }) => metadata.name);
const podsOf = (objects: any[]) =>
  objects.flatMap(({ kind, metadata, spec, template }) => {
    const pod = kind === 'Pod' ? spec : (template ?? spec?.template)?.spec;
    return pod ? [{ name: metadata.name.replace(/-[\da-f]{8}$/, ''), ...pod }] : [];
  });

test('every pod is confined and bounded, and only two can speak to the Kubernetes API', async () => {
  const pods = podsOf(await renderChart());
  expect(pods).toHaveLength(9);
  for (const { name, securityContext, containers } of pods) {
    expect(securityContext).toMatchObject({ runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } });
    expect(containers).toHaveLength(1);
    expect(containers[0].securityContext).toEqual({
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    });
    // A sandbox gets its limits from its workflow.
    if (name !== 'moim-sandbox') expect(containers[0].resources.limits.memory).toMatch(/^\d+[MG]i$/);
  }
  const withToken = pods.filter((pod) => pod.automountServiceAccountToken !== false);
  expect(withToken.map(({ name }) => name).sort()).toEqual(['moim-keys', 'moim-task-worker']);
});

test('it renders the same twice, with no Secret and no right beyond a namespace', async () => {
  const objects = await renderChart();
  expect(await renderChart()).toEqual(objects);
  expect(objects.filter(({ kind }) => /^(Secret|ClusterRole)/.test(kind))).toEqual([]);
});

test('the gateway, which faces callers, holds neither the encryption key nor the admin token', async () => {
  const gateway = podsOf(await renderChart()).find(({ name }) => name === 'moim-gateway');
  expect(gateway.containers[0].env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef.key ?? [])).toEqual([
    'postgresql-password',
    'valkey-password',
    'service-key',
    'previous-service-key',
    'telemetry-token',
  ]);
});

test('each service has a disruption budget, and an autoscaler owns its count once it has a maximum', async () => {
  const objects = await renderChart({ gateway: { replicas: 3, maxReplicas: 9 } });
  expect(namesOf(ofKind(objects, 'PodDisruptionBudget'))).toEqual([
    'moim-gateway',
    'moim-admin-api',
    'moim-task-worker',
  ]);
  expect(ofKind(objects, 'HorizontalPodAutoscaler')).toMatchObject([
    { spec: { scaleTargetRef: { name: 'moim-gateway' }, minReplicas: 3, maxReplicas: 9 } },
  ]);
  const gateway = ofKind(objects, 'Deployment').find(({ metadata }) => metadata.name === 'moim-gateway');
  expect(gateway.spec).not.toHaveProperty('replicas');
});

test("an Ingress does not buffer, and takes the operator's annotations", async () => {
  const ingress = { gateway: { host: 'agents.example.com' }, annotations: { owner: 'a: b' } };
  expect(ofKind(await renderChart({ ingress }), 'Ingress')).toMatchObject([
    { metadata: { annotations: { 'nginx.ingress.kubernetes.io/proxy-buffering': 'off', owner: 'a: b' } } },
  ]);
});

test('gRPC has an Ingress of its own, whose address the cards offer', async () => {
  const objects = await renderChart({ ingress: { grpc: { host: 'grpc.example.com', tlsSecret: 'tls' } } });
  const [{ metadata, spec }] = ofKind(objects, 'Ingress');
  expect(metadata.annotations['nginx.ingress.kubernetes.io/backend-protocol']).toBe('GRPC');
  expect(spec.rules[0].http.paths[0].backend.service).toEqual({
    name: 'moim-gateway-proxied',
    port: { name: 'grpc' },
  });
  expect(podsOf(objects).find(({ name }) => name === 'moim-gateway').containers[0].env).toContainEqual({
    name: 'MOIM_GRPC_PUBLIC_ADDRESS',
    value: 'grpc.example.com:443',
  });
});

describe("a client's address", () => {
  const ingress = {
    gateway: { host: 'agents.example.com' },
    grpc: { host: 'grpc.example.com' },
    adminApi: { host: 'moim.example.com' },
  };
  const named = (objects: any[], kind: string, name: string) =>
    ofKind(objects, kind).find(({ metadata }) => metadata.name === name);
  const envOf = (objects: any[], name: string) => {
    const { env } = podsOf(objects).find((pod) => pod.name === name).containers[0];
    return Object.fromEntries(env.map((each) => [each.name, each.value ?? each.valueFrom.secretKeyRef]));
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

test('only the gateway holds the keys that sign cards', async () => {
  const pods = podsOf(await renderChart({ cardSigning: { existingSecret: 'signing' } }));
  const holders = pods.filter((pod) => JSON.stringify(pod).includes('"signing"'));
  expect(holders.map(({ name }) => name)).toEqual(['moim-gateway']);
});

test("only admin-api holds the identity provider's secret, and is sent back to its Ingress", async () => {
  const oidc = {
    issuer: 'https://id.example',
    clientId: 'moim',
    existingSecret: 'sso',
    adminGroup: '플랫폼',
  };
  const pods = podsOf(
    await renderChart({ oidc, ingress: { adminApi: { host: 'moim.example', tlsSecret: 'tls' } } }),
  );
  const holders = pods.filter((pod) => JSON.stringify(pod).includes('client-secret'));
  expect(holders.map(({ name }) => name)).toEqual(['moim-admin-api']);
  expect(
    Object.fromEntries(holders[0].containers[0].env.map(({ name, value }) => [name, value])),
  ).toMatchObject({
    MOIM_ADMIN_URL: 'https://moim.example',
    MOIM_OIDC_ISSUER: 'https://id.example',
    MOIM_OIDC_ADMIN_GROUP: '플랫폼',
  });
  await expect(renderChart({ oidc: { ...oidc, clientId: '' } })).rejects.toThrow('oidc.clientId');
});

test('a private registry and its Secret reach every pod, and the runtime class only sandboxes', async () => {
  const pods = podsOf(
    await renderChart({
      images: { registry: 'registry.example.com/mirror/', pullSecrets: ['pull'] },
      sandbox: { runtimeClassName: 'gvisor' },
    }),
  );
  for (const { name, containers, imagePullSecrets, runtimeClassName } of pods) {
    expect(containers[0].image).toMatch(/^registry\.example\.com\/mirror\/[a-z]+\/[a-z-]+:[\d.]+$/);
    expect(imagePullSecrets).toEqual([{ name: 'pull' }]);
    expect(runtimeClassName).toBe(name === 'moim-sandbox' ? 'gvisor' : undefined);
  }
});

test("each of the operator's images is a pod template with its own settings, as confined as the usual one", async () => {
  const gpu = {
    image: 'example.com/cuda:1',
    runtimeClassName: 'nvidia',
    resources: { 'nvidia.com/gpu': 1 },
    nodeSelector: { pool: 'gpu' },
  };
  const pods = podsOf(
    await renderChart({
      sandbox: { nodeSelector: { zone: 'a' }, images: { gpu, ocr: { image: 'example.com/ocr:1' } } },
    }),
  );
  const [usual, withGpu, withOcr, worker] = ['sandbox', 'sandbox-gpu', 'sandbox-ocr', 'task-worker'].map(
    (wanted) => pods.find(({ name }) => name === `moim-${wanted}`),
  );
  const [container] = usual.containers;
  expect(withOcr).toEqual({
    ...usual,
    name: 'moim-sandbox-ocr',
    containers: [{ ...container, image: 'example.com/ocr:1' }],
  });
  expect(withGpu).toEqual({
    ...usual,
    name: 'moim-sandbox-gpu',
    runtimeClassName: 'nvidia',
    nodeSelector: { pool: 'gpu' },
    containers: [
      { ...container, image: gpu.image, resources: { ...container.resources, limits: gpu.resources } },
    ],
  });
  expect(worker.containers[0].env).toContainEqual({ name: 'MOIM_SANDBOX_IMAGES', value: 'gpu,ocr' });
});

test("the services hold the blob store's credentials, and no sandbox does", async () => {
  const pods = podsOf(await renderChart({ s3: { url: 's3://blobs/moim', existingSecret: 'our-s3' } }));
  const holders = pods.filter((pod) => /our-s3|s3:\/\/blobs/.test(JSON.stringify(pod)));
  expect(holders.map(({ name }) => name).sort()).toEqual([
    'moim-admin-api',
    'moim-gateway',
    'moim-task-worker',
  ]);
});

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
  [{ adminApi: { service: { type: 'NodePort' } } }, ['0.0.0.0/0']],
  [
    { adminApi: { service: { type: 'NodePort' } }, networkPolicy: { adminFrom: ['10.1.0.0/16'] } },
    ['10.1.0.0/16'],
  ],
])('with the values %j, admin-api admits the ranges %j', async (values, ranges) => {
  const policy = ofKind(await renderChart(values), 'NetworkPolicy').find(
    ({ metadata }) => metadata.name === 'moim-admin-api',
  );
  expect(policy.spec.ingress[0].from.flatMap(({ ipBlock }) => ipBlock?.cidr ?? [])).toEqual(ranges);
});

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
])('the values %j are refused by name', async (values, key) => {
  await expect(renderChart(values)).rejects.toThrow(key);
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
    ['_environment.tpl', 'network/_proxies.tpl', 'services.yaml']
      .map((name) => read(`charts/moim/templates/${name}`))
      .join(),
  );
  const taken = variables(read('charts/moim/values.schema.json'));
  expect([...taken.difference(documented)]).toEqual([]);
  expect([...documented.difference(set).difference(taken)]).toEqual([
    'MOIM_HOST',
    'MOIM_PORT',
    'MOIM_GRPC_PORT',
    'MOIM_METRICS_HOST',
    'MOIM_METRICS_TOKEN',
  ]);
});

const THEIRS = 'https://otlp.example.com';
test.each([
  [{}, ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'METRICS_ENDPOINT', 'METRICS_HEADERS']],
  [{ collector: { enabled: false } }, ['MOIM_SPAN_INDEX_URL']],
  [{ settings: { OTEL_EXPORTER_OTLP_ENDPOINT: THEIRS } }, ['MOIM_SPAN_INDEX_URL', 'ENDPOINT']],
  [
    { settings: { OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: THEIRS } },
    ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'METRICS_ENDPOINT'],
  ],
  [
    { settings: { OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: THEIRS, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' } },
    ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'TRACES_PROTOCOL', 'METRICS_ENDPOINT', 'PROTOCOL'],
  ],
])(
  "with the values %j spans reach the index, and the token no one else's collector",
  async (values, names) => {
    const { env } = podsOf(await renderChart(values)).find(({ name }) => name === 'moim-gateway')
      .containers[0];
    expect(
      env.flatMap(({ name }) => /(?<=^OTEL_EXPORTER_OTLP_).*|^MOIM_SPAN_INDEX_URL/.exec(name) ?? []),
    ).toEqual(names);
  },
);

test('the chart records the version of the telemetry contract', () => {
  expect(parse(read('charts/moim/Chart.yaml')).annotations['moim/telemetry-contract']).toBe(CONTRACT_VERSION);
});

describe('Compose', () => {
  const keys = ['SERVICE_KEY', 'SANDBOX_KEY', 'ENCRYPTION_KEY', 'ADMIN_TOKEN', 'TELEMETRY_TOKEN'].map(
    (name) => `MOIM_${name}`,
  );
  const config = (given: string[]) =>
    JSON.parse(
      execFileSync(process.env.MOIM_TEST_COMPOSE, ['--env-file=/dev/null', 'config', '--format=json'], {
        env: Object.fromEntries(
          [...given, 'POSTGRESQL_PASSWORD', 'VALKEY_PASSWORD'].map((name) => [name, 'x']),
        ),
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    );

  test('publishes only on loopback, and runs the images and versions that the chart does', () => {
    const { services } = config(keys);
    const { images } = parse(read('charts/moim/values.yaml'));
    const ports = Object.values<any>(services).flatMap((service) => service.ports ?? []);
    expect(new Set(ports.map((port) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
    for (const name of ['postgresql', 'valkey', 'collector'])
      expect(images[name]).toContain(`/${services[name].image}`);

    const { version } = JSON.parse(read('package.json'));
    expect(parse(read('charts/moim/Chart.yaml'))).toMatchObject({ version, appVersion: version });
    expect([images.services, images.sandbox].map((image) => image.split(':')[1])).toEqual([version, version]);
  });

  test("the collector has the chart's configuration, and no sandbox is on a network with a viewer", async () => {
    const { services } = config(keys);
    const { data } = ofKind(await renderChart(), 'ConfigMap').find(
      ({ metadata }) => metadata.name === 'moim-collector',
    );
    const [{ source }] = services.collector.volumes;
    expect(Object.keys(data)).toEqual(['allow-list.yaml', 'config.yaml']);
    for (const [name, text] of Object.entries(data)) expect(text).toBe(read(`${source}/${name}`));
    const networksOf = (name: string) => Object.keys(services[name].networks);
    expect(['task-worker', 'jaeger', 'prometheus', 'grafana'].map(networksOf)).toEqual([
      ['default'],
      ['viewers'],
      ['viewers'],
      ['viewers'],
    ]);
    for (const name of ['jaeger', 'prometheus', 'grafana'])
      expect(read('deploy/monitoring/viewers.yaml')).toContain(`image: ${services[name].image}\n`);
  });

  test("gives the proxy's key to no worker, and opens no port that would believe a sandbox", () => {
    const { services } = config([...keys, 'MOIM_PROXY_KEY']);
    const closed = { MOIM_PROXY_KEY: 'x', MOIM_PROXY_PORT: '' };
    expect(services.gateway.environment).toMatchObject({ ...closed, MOIM_GRPC_PROXY_PORT: '' });
    expect(services['admin-api'].environment).toMatchObject(closed);
    expect(services['task-worker'].environment).not.toHaveProperty('MOIM_PROXY_KEY');
  });

  test('asks for a token on every metrics port, and feeds Prometheus through the collector', () => {
    const { services } = config(keys);
    for (const name of ['gateway', 'admin-api', 'task-worker'])
      expect(services[name].environment).toMatchObject({
        MOIM_METRICS_TOKEN: 'x',
        OTEL_METRIC_EXPORT_INTERVAL: '15000',
      });
    expect(services.collector.environment.PROMETHEUS_METRICS).toBe('otlp_http/prometheus');
    expect(services.collector.networks.viewers.aliases).toEqual(['moim-metrics']);
    expect(services.prometheus.command).toContain('--web.enable-otlp-receiver');
  });

  test('gives every service the previous service key', () => {
    const { services } = config([...keys, 'MOIM_PREVIOUS_SERVICE_KEY']);
    for (const name of ['gateway', 'admin-api', 'task-worker'])
      expect(services[name].environment.MOIM_PREVIOUS_SERVICE_KEY).toBe('x');
  });

  test('has no default key', () => {
    for (const key of keys) expect(() => config(keys.filter((each) => each !== key))).toThrow(key);
  });
});
