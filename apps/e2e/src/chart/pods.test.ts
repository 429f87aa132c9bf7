import { renderChart } from '@moim/testing';
import { envOf, namesOf, ofKind, podNamed, podsOf } from './rendered';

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

test('the grace period of a service with callers covers its wait for load balancers, its drain and its closing', async () => {
  const objects = await renderChart();
  for (const service of ['gateway', 'admin-api']) {
    const { MOIM_DRAIN_DELAY, MOIM_DRAIN_TIMEOUT } = envOf(objects, `moim-${service}`);
    const [delay, drain] = [MOIM_DRAIN_DELAY, MOIM_DRAIN_TIMEOUT].map((text) =>
      Number(/^(\d+)s$/.exec(text)[1]),
    );
    const { terminationGracePeriodSeconds, containers } = podNamed(objects, `moim-${service}`);
    // The service waits by itself. A hook's time would come out of the grace period too.
    expect(containers[0].lifecycle).toBeUndefined();
    expect(delay).toBeGreaterThanOrEqual(containers[0].readinessProbe.periodSeconds);
    expect(terminationGracePeriodSeconds).toBeGreaterThan(delay + drain + 3);
  }
});
