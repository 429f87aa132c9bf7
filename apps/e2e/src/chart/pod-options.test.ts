import { renderChart } from '@moim/testing';
import { envOf, named, ofKind, podNamed, podsOf } from './rendered';

const SERVICES = ['moim-gateway', 'moim-admin-api', 'moim-task-worker'];
const affinityFor = (pool: string) => ({
  nodeAffinity: {
    preferredDuringSchedulingIgnoredDuringExecution: [
      { weight: 1, preference: { matchExpressions: [{ key: 'pool', operator: 'In', values: [pool] }] } },
    ],
  },
});

test("the operator's options reach every pod but the sandboxes, which have their own", async () => {
  const optionsFor = (owner: string) => ({
    podLabels: { owner },
    podAnnotations: { note: `${owner}: {{ 값 }}` },
    affinity: affinityFor(owner),
    priorityClassName: owner,
    podSecurityContext: { supplementalGroups: [owner.length] },
  });
  const pods = podsOf(await renderChart({ ...optionsFor('platform'), sandbox: optionsFor('tenants') }));
  expect(pods.length).toBeGreaterThan(8);
  for (const pod of pods) {
    const { podLabels, podAnnotations, podSecurityContext, ...rest } = optionsFor(
      pod.name === 'moim-sandbox' ? 'tenants' : 'platform',
    );
    expect(pod).toMatchObject({
      ...rest,
      labels: { ...podLabels, 'app.kubernetes.io/name': 'moim' },
      annotations: podAnnotations,
      securityContext: { ...podSecurityContext, runAsNonRoot: true },
    });
  }
});

test("a component's labels are added to the shared ones, and its placement replaces theirs", async () => {
  const objects = await renderChart({
    podLabels: { team: 'platform', tier: 'back' },
    nodeSelector: { pool: 'shared' },
    gateway: { podLabels: { tier: 'front' }, nodeSelector: { edge: 'true' } },
    postgresql: { nodeSelector: {} },
  });
  const placed = ['moim-gateway', 'moim-admin-api', 'moim-postgresql'].map((name) => podNamed(objects, name));
  expect(placed.map(({ labels, nodeSelector }) => [labels.team, labels.tier, nodeSelector])).toEqual([
    ['platform', 'front', { edge: 'true' }],
    ['platform', 'back', { pool: 'shared' }],
    ['platform', 'back', undefined],
  ]);
});

test("extraEnv replaces a variable of the same name, and the services' never reaches a sandbox", async () => {
  const fromVault = { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'vault', key: 'token' } } };
  const objects = await renderChart({
    extraEnv: [fromVault, { name: 'TZ', value: 'UTC' }, { name: 'MOIM_HOST', value: '0.0.0.0' }],
    gateway: { extraEnv: [{ name: 'TZ', value: 'Asia/Seoul' }] },
    sandbox: { extraEnv: [{ name: 'LANG', value: '0123' }] },
  });
  const shown = [...SERVICES, 'moim-sandbox'].map((name) => envOf(objects, name));
  expect(shown.map(({ TOKEN, TZ, MOIM_HOST, LANG }) => [TOKEN?.name, TZ, MOIM_HOST, LANG])).toEqual([
    ['vault', 'Asia/Seoul', '0.0.0.0', undefined],
    ['vault', 'UTC', '0.0.0.0', undefined],
    ['vault', 'UTC', '0.0.0.0', undefined],
    [undefined, undefined, undefined, '0123'],
  ]);
  expect(podNamed(objects, 'moim-gateway').containers[0].env).toHaveLength(Object.keys(shown[0]).length);
});

test("each service has an account of its own, with the operator's annotations", async () => {
  const annotations = { 'eks.amazonaws.com/role-arn': 'arn:aws:iam::111122223333:role/moim' };
  const objects = await renderChart({ serviceAccountAnnotations: annotations });
  for (const name of SERVICES) {
    expect(podNamed(objects, name)).toMatchObject({ serviceAccountName: name, serviceAccount: name });
    expect(ofKind(objects, 'ServiceAccount').filter(({ metadata }) => metadata.name === name)).toMatchObject([
      { metadata: { annotations } },
    ]);
  }
});

test("a tenant's account is made among the sandboxes, and leaves the pod that all tenants share as it was", async () => {
  const serviceAccounts = {
    'team-b': { name: 'payments', annotations: { role: 'b' } },
    'team-c': { name: 'ours', create: false },
  };
  const objects = await renderChart({ sandbox: { serviceAccounts } });
  expect(
    ofKind(objects, 'ServiceAccount').filter(({ metadata }) => metadata.namespace === 'moim-sandboxes'),
  ).toMatchObject([
    { metadata: { name: 'payments', annotations: { role: 'b' } }, automountServiceAccountToken: false },
  ]);
  expect(podNamed(objects, 'moim-sandbox')).toEqual(podNamed(await renderChart(), 'moim-sandbox'));
});

test("replicas spread over the operator's node labels, and a sandbox only among those of its deployment", async () => {
  const spreadOver = ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'];
  const objects = await renderChart({ spreadOver });
  for (const [name, key] of [
    ['moim-gateway', 'pod-template-hash'],
    ['moim-sandbox', 'moim/deployment'],
  ]) {
    expect(podNamed(objects, name).topologySpreadConstraints).toMatchObject(
      spreadOver.map((topologyKey) => ({
        topologyKey,
        matchLabelKeys: [key],
        whenUnsatisfiable: 'ScheduleAnyway',
      })),
    );
  }
});

test('on OpenShift no pod names a user or a group, and sandboxes reach its DNS', async () => {
  const objects = await renderChart({}, 'moim', '--api-versions=security.openshift.io/v1');
  expect(JSON.stringify(podsOf(objects))).not.toMatch(/runAsUser|runAsGroup|fsGroup/);
  expect(named(objects, 'NetworkPolicy', 'moim-sandboxes').spec.egress[0]).toMatchObject({
    to: [{ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'openshift-dns' } } }],
    ports: [
      { protocol: 'UDP', port: 5353 },
      { protocol: 'TCP', port: 5353 },
    ],
  });
});
