import { withoutPrefix } from './path-prefix';

const ROUTES = ['/api/admin/me?a=/moim', '/assets/index-1a.js', '/healthz', '/readyz', '/v1/traces'];

test.each(['', '/moim', '/tools/moim', '/api', '/api/admin', '/assets', '/v1', '/healthz'])(
  'under the prefix "%s", every route is reached both with it and without it',
  (prefix) => {
    const strip = (url: string) => withoutPrefix(prefix)({ url });
    expect(ROUTES.map(strip)).toEqual(ROUTES);
    expect(ROUTES.map((route) => strip(prefix + route))).toEqual(ROUTES);
  },
);

test.each([
  ['/moim', '/'],
  ['/moim?range=1h', '/?range=1h'],
  ['/moim/tasks', '/tasks'],
  ['/moimx/api/admin/me', '/moimx/api/admin/me'],
])('%s is routed as %s', (url, routed) => {
  expect(withoutPrefix('/moim')({ url })).toBe(routed);
});
