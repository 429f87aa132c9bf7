import { renderChart } from '@moim/testing';

const OWN_NAMESPACE = { sandbox: { createNamespace: false }, networkPolicy: { never: ['192.0.2.1/32'] } };

const clusterWide = (objects: any[]) =>
  objects.filter(({ kind }) => /^(Cluster|CustomResource|Namespace)/.test(kind));

test('the controller gets no cluster-wide right, and what releases share outlives each of them', async () => {
  const shared = clusterWide(await renderChart({ gitops: { enabled: true }, ...OWN_NAMESPACE }));
  expect(shared.map(({ kind }) => kind).sort()).toEqual([
    'ClusterRole',
    ...Array(5).fill('CustomResourceDefinition'),
  ]);
  for (const { metadata } of shared) expect(metadata.annotations['helm.sh/resource-policy']).toBe('keep');
});

test('a release with the controller and without the CRDs needs no cluster rights', async () => {
  const objects = await renderChart({
    gitops: { enabled: true, crds: false },
    ...OWN_NAMESPACE,
  });
  expect(clusterWide(objects)).toEqual([]);
  const { spec } = objects.find(
    ({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'moim-admin-api',
  ).spec.template;
  const accounts = objects.filter(
    ({ kind, metadata }) => kind === 'ServiceAccount' && metadata.name === spec.serviceAccountName,
  );
  expect([accounts.length, spec.automountServiceAccountToken]).toEqual([1, true]);
});
