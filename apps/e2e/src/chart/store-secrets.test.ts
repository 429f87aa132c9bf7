import { renderChart } from '@moim/testing';

test("the services alone get an external store's Secret as files, for the certificates that its URL names", async () => {
  const objects = await renderChart({ postgresql: { existingSecret: 'our-database' } });
  const mounts = objects.flatMap(({ metadata, spec, template }) => {
    const pod = (spec?.template ?? template)?.spec;
    const volume = pod?.volumes?.find(({ secret }) => secret?.secretName === 'our-database');
    const mount = volume && pod.containers[0].volumeMounts.find(({ name }) => name === volume.name);
    return mount ? `${metadata.name} ${mount.mountPath}` : [];
  });
  expect(mounts.sort()).toEqual(
    ['admin-api', 'gateway', 'task-worker'].map((service) => `moim-${service} /etc/moim/postgresql`),
  );
});
