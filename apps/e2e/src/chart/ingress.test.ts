import { renderChart } from '@moim/testing';
import { envOf, named, namesOf, ofKind, podsOf } from './rendered';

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
    name: 'moim-grpc-proxied',
    port: { name: 'grpc' },
  });
  expect(podsOf(objects).find(({ name }) => name === 'moim-gateway').containers[0].env).toContainEqual({
    name: 'MOIM_GRPC_PUBLIC_ADDRESS',
    value: 'grpc.example.com:443',
  });
});

test.each([true, false])(
  'with networkPolicy.enabled: %s, only the Service of gRPC asks Traefik for HTTP/2',
  async (enabled) => {
    const ingress = { gateway: { host: 'agents.example.com' }, grpc: { host: 'grpc.example.com' } };
    const objects = await renderChart({ ingress, networkPolicy: { enabled } });
    const schemes = ofKind(objects, 'Ingress').map(({ spec }) => {
      const { metadata } = named(objects, 'Service', spec.rules[0].http.paths[0].backend.service.name);
      return metadata.annotations['traefik.ingress.kubernetes.io/service.serversscheme'];
    });
    expect(schemes).toEqual([undefined, 'h2c']);
  },
);

test("the console's Ingress can have a class and annotations of its own, and takes adminUrl's path", async () => {
  const objects = await renderChart({
    adminUrl: 'https://tools.example.com/ai/moim/',
    ingress: {
      className: 'public',
      annotations: { scheme: 'public', team: 'platform' },
      gateway: { host: 'agents.example.com' },
      adminApi: { host: 'tools.example.com', className: 'internal', annotations: { scheme: 'internal' } },
    },
  });
  const shown = ofKind(objects, 'Ingress').map(({ metadata: { annotations }, spec }) => [
    spec.ingressClassName,
    annotations.scheme,
    annotations.team,
    spec.rules[0].http.paths[0].path,
  ]);
  expect(shown).toEqual([
    ['public', 'public', 'platform', '/'],
    ['internal', 'internal', 'platform', '/ai/moim'],
  ]);
});

test('an entrance with parentRefs is a route and no Ingress, and its address is HTTPS', async () => {
  const parentRefs = [{ name: 'edge', namespace: 'infra' }];
  const ingress = {
    gateway: { host: 'agents.example.com', parentRefs },
    grpc: { host: 'grpc.example.com', parentRefs },
    adminApi: { host: 'moim.example.com' },
  };
  const objects = await renderChart({ ingress });
  expect(['HTTPRoute', 'GRPCRoute', 'Ingress'].map((kind) => namesOf(ofKind(objects, kind)))).toEqual([
    ['moim-gateway'],
    ['moim-grpc'],
    ['moim-admin-api'],
  ]);
  expect(envOf(objects, 'moim-gateway').MOIM_PUBLIC_URL).toBe('https://agents.example.com');
});

test('every port of every Service has a name and a protocol, by which a mesh treats it', async () => {
  const services = ofKind(
    await renderChart({ ingress: { gateway: { host: 'agents.example.com' } } }),
    'Service',
  );
  const ports = services.flatMap(({ spec }) => spec.ports);
  expect(ports.filter(({ name, appProtocol }) => !name || !appProtocol)).toEqual([]);
  expect(ports.map(({ port }) => port)).toEqual(
    expect.arrayContaining([5432, 6379, 7070, 7170, 8080, 8081, 8090]),
  );
});
