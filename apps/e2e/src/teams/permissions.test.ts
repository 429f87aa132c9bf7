/** Every route of the OpenAPI document, called by everybody. */
import { randomUUID } from 'node:crypto';
import { type Agent, useSharedPlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { ROUTES_BY_NEED } from './routes-by-need';

const moim = useSharedPlatform();

const VIEWER = 'tenant member workflow secret key grant task a2a_agent'
  .split(' ')
  .map((type) => `${type}:read`);
const DEVELOPER = [
  ...VIEWER,
  ...'workflow:write secret:write key:write log:read task:cancel a2a_agent:call a2a_agent:write'.split(' '),
];
const OWNER = [
  ...DEVELOPER,
  ...'workflow:delete grant:write conversation:read conversation:erase audit:read'.split(' '),
  ...'token:read token:write member:write doubt:resolve webhook:write'.split(' '),
];
const FOR_ANYONE = ['signed-in', 'none'];

/** The tenant whose objects the routes are called on. Nobody outside it may ever read this word. */
const TENANT = 'hidden-team';
const inTenant = { tenant: TENANT, a2a: { listed: false }, calls: ['live'] };

interface Route {
  method: string;
  path: string;
  name?: string;
  need: string;
}

const routesOf = ({ paths }): Route[] =>
  Object.entries<object>(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path: path.replace('/api/admin/', ''),
      name: operation.operationId,
      need: operation['x-permission'],
    })),
  );

const undeclared = (all: Route[]) =>
  all.filter(({ need }) => ![...OWNER, ...FOR_ANYONE, 'administrator'].includes(need));

let routes: Route[];
let live: Agent;
let taskId: string;
const tokens: Record<string, string> = {};

beforeAll(async () => {
  routes = routesOf(await moim.admin('GET', 'openapi.json'));
  for (const name of [TENANT, 'others']) await moim.admin('POST', 'tenants', { name });
  for (const role of ['owner', 'developer', 'viewer'])
    tokens[role] = await moim.member(role, { [TENANT]: role });
  tokens.stranger = await moim.member('stranger', { others: 'owner' });
  tokens.nobody = await moim.member('nobody');
  tokens.administrator = await moim.member('administrator');
  await moim.admin('PUT', 'members/administrator', { administrator: true });
  tokens.ci = (await moim.admin('POST', `tenants/${TENANT}/tokens`, { name: 'ci' })).token;
  live = await moim.deploy(ECHO, { name: 'live', manifest: inTenant });
  taskId = (await live.send('hi')).id;
});

const save = async (manifest: object = inTenant) =>
  (await moim.admin('POST', 'revisions', moim.upload(ECHO, { manifest }))).workflowId;

/** Objects that exist. A route that is let through may destroy its workflow, so each call has a new one. */
const EXISTING = {
  tenant: () => TENANT,
  workflowId: () => save(),
  taskId: () => taskId,
  card: () => live.cardId,
  grantId: async () => (await save(), (await moim.admin('GET', 'grants')).grants.at(-1).id),
};
const MISSING = {
  tenant: () => 'no-team',
  workflowId: () => 999_999,
  card: () => 999_999,
  revision: () => 99,
  name: () => 'NO_NAME',
  subject: () => 'member:no-name',
};

async function call(token: string | null, { method, path }: Route, objects: object = EXISTING) {
  for (const [place, name] of [...path.matchAll(/{(\w+)}/g)])
    path = path.replace(place, await (objects[name] ?? MISSING[name] ?? randomUUID)());
  return moim.as(token)(method, path, method === 'GET' ? undefined : {});
}

const namesAnObject = ({ path }: Route) => Object.keys(EXISTING).some((name) => path.includes(`{${name}}`));

test('every route declares a permission, and one that does not is found', async () => {
  expect(routes.length).toBeGreaterThan(60);
  expect(undeclared(routes)).toEqual([]);
  expect(undeclared(routesOf({ paths: { '/api/admin/new': { get: {} } } }))).toHaveLength(1);
});

test('each declares the permission that it is meant to', () => {
  const meant = Object.entries(ROUTES_BY_NEED).flatMap(([need, names]) =>
    names.map((name) => `${name}: ${need}`),
  );
  expect(routes.map(({ name, need }) => `${name}: ${need}`).sort()).toEqual(meant.sort());
});

test('every permission guards a route, and none of a viewer guards one that changes anything', () => {
  expect(OWNER.filter((permission) => !routes.some(({ need }) => need === permission))).toEqual([]);
  expect(routes.filter(({ method, need }) => method !== 'GET' && VIEWER.includes(need))).toEqual([]);
});

test('without a credential, or with an Auth Key, only the routes for signing in answer', async () => {
  const unlisted = ['openapi.json', 'other', 'login/../workflows'].map((path) => ({
    method: 'GET',
    path,
    need: '',
  }));
  for (const route of [...routes, ...unlisted]) {
    const isOpen = route.need === 'none' && /^(login|oidc)(\/|$)/.test(route.path);
    for (const token of [null, live.token])
      expect([route, (await call(token, route, MISSING)).status === 401]).toEqual([route, !isOpen]);
  }
});

test.each([
  ['viewer', VIEWER],
  ['developer', DEVELOPER],
  ['ci', DEVELOPER],
  ['owner', OWNER],
  ['administrator', [...OWNER, 'administrator']],
])(
  'the %s gets through where that role allows, and is told what is missing elsewhere',
  async (who, allowed) => {
    for (const route of routes) {
      const answer = await call(tokens[who], route);
      if ([...allowed, ...FOR_ANYONE].includes(route.need)) {
        expect([route, String(answer.status)]).toEqual([
          route,
          expect.stringMatching(/^(20\d|400|404|409)$/),
        ]);
        expect([route, answer.message ?? '']).not.toEqual([
          route,
          expect.stringMatching(/no such (workflow|tenant|task|grant)/),
        ]);
      } else {
        expect([route, answer]).toEqual([
          route,
          {
            status: 403,
            message: expect.stringContaining(route.need),
            code: expect.stringMatching(/^needs-/),
            values: expect.any(Object),
          },
        ]);
      }
    }
  },
);

test.each(['stranger', 'nobody'])(
  "for the %s, the tenant's objects answer exactly as missing ones",
  async (who) => {
    for (const route of routes) {
      const answer = await call(tokens[who], route);
      expect([route, JSON.stringify(answer).includes(TENANT)]).toEqual([route, false]);
      if (!namesAnObject(route)) continue;
      expect([route, answer]).toEqual([route, await call(tokens[who], route, MISSING)]);
      expect([route, [403, 404].includes(answer.status)]).toEqual([route, true]);
    }
  },
);

test("nor does another tenant's object show when it is named in a body, a query or under one's own workflow", async () => {
  const stranger = moim.as(tokens.stranger);
  const own = `workflows/${await save({ tenant: 'others' })}`;
  const { latestDeployment } = await moim.describe(live);
  const [key] = (await moim.admin('GET', `workflows/${live.workflowId}/keys`)).keys;
  const [token] = (await moim.admin('GET', `tenants/${TENANT}/tokens`)).tokens;
  const [session] = (await moim.as(tokens.owner)('GET', 'me/sessions')).sessions;
  const { contextId } = await live.get(taskId);
  const attempts: [string | number, (id) => Promise<object>][] = [
    [
      TENANT,
      (tenant) => stranger('POST', 'deployments', moim.upload(ECHO, { name: 'x', manifest: { tenant } })),
    ],
    [TENANT, (tenant) => stranger('GET', `audit?tenant=${tenant}`)],
    [taskId, (task) => stranger('POST', 'erasures', { task })],
    [contextId, (conversation) => stranger('POST', 'erasures', { conversation })],
    [key.caller, (caller) => stranger('POST', 'erasures', { caller })],
    [live.workflowId, (id) => stranger('POST', 'erasures', { caller: key.caller, workflowIds: [id] })],
    [latestDeployment.id, (id) => stranger('GET', `${own}/deployments/${id}`)],
    [key.id, (id) => stranger('DELETE', `${own}/keys/${id}`)],
    [taskId, (id) => stranger('GET', `tasks?id=${id}`)],
    [taskId, (id) => stranger('GET', `${own}/logs?taskId=${id}`)],
    [token.id, (id) => stranger('DELETE', `tenants/others/tokens/${id}`)],
    [session.id, (id) => stranger('DELETE', `me/sessions/${id}`)],
  ];
  for (const [existing, attempt] of attempts) {
    const missing = typeof existing === 'number' ? 999_999 : randomUUID();
    const answerFor = async (id) => JSON.stringify(await attempt(id)).replaceAll(id, 'ID');
    expect(await answerFor(existing)).toBe(await answerFor(missing));
  }
  expect((await live.get(taskId)).id).toBe(taskId);
});

test('a role can be adjusted: without a2a_agent there is no agent list, and conversations can be allowed', async () => {
  const standing = { role: 'viewer', added: ['conversation:read'], withheld: ['a2a_agent:read'] };
  const auditor = moim.as(await moim.member('auditor', { [TENANT]: standing }));
  expect((await auditor('GET', 'agents')).status).toBe(403);
  expect((await auditor('GET', `tasks/${taskId}`)).task.history[0].parts).toEqual([{ text: 'hi' }]);
  expect((await moim.admin('GET', 'audit?actor=auditor&action=conversation')).entries).toMatchObject([
    { action: 'conversation.read', target: `${TENANT}/live`, details: { task: taskId } },
  ]);
});

test('without conversation:read there is no side way to what callers have said', async () => {
  const developer = moim.as(tokens.developer);
  const under = `workflows/${live.workflowId}`;
  expect((await developer('GET', `tasks?id=${taskId}`)).tasks).toMatchObject([{ contextId: null }]);
  const get = { jsonrpc: '2.0', id: 1, method: 'tasks/get', params: { id: taskId } };
  expect((await developer('POST', `a2a/${live.cardId}`, get)).error.code).toBe(-32001);

  expect((await developer('POST', `${under}/keys`, { caller: 'app' })).status).toBe(201);
  const [{ id }] = (await developer('GET', `${under}/keys`)).keys;
  for (const caller of ['app', id])
    expect((await developer('POST', `${under}/keys`, { caller })).message).toContain('conversation:read');
  expect((await moim.as(tokens.owner)('POST', `${under}/keys`, { caller: 'app' })).status).toBe(201);
});

test('nobody hands out, or takes away, more than they have', async () => {
  const standing = { role: 'developer', added: ['member:write', 'token:write'] };
  const lead = moim.as(await moim.member('lead', { [TENANT]: standing }));
  const under = `tenants/${TENANT}`;
  expect((await lead('PUT', `${under}/roles/group:friends`, { role: 'owner' })).status).toBe(403);
  expect((await lead('DELETE', `${under}/roles/member:owner`)).status).toBe(403);
  expect((await lead('POST', `${under}/tokens`, { name: 'x', permissions: ['audit:read'] })).status).toBe(
    403,
  );
  expect((await lead('PUT', `${under}/roles/group:friends`, { role: 'developer' })).status).toBe(200);
});

test('a token has only its scope, makes no tokens, and ends when it expires or is revoked', async () => {
  const create = (body: object) =>
    moim.as(tokens.owner)('POST', `tenants/${TENANT}/tokens`, { name: 'job', ...body });
  const scoped = await create({ permissions: ['workflow:write'] });
  const job = moim.as(scoped.token);
  expect((await job('GET', 'me')).tenants).toMatchObject([
    { name: TENANT, permissions: ['workflow:read', 'workflow:write'] },
  ]);
  const withSecret = moim.upload(ECHO, { secrets: { A: 'b' } });
  expect((await job('POST', 'deployments', withSecret)).message).toContain('secret:write');
  expect((await create({ permissions: ['token:write'] })).message).toContain('is for people');
  expect((await create({ expiresAt: '2999-01-01T00:00:00Z' })).message).toContain('366 days');
  expect(await moim.placesOf(scoped.token)).toEqual([]);

  await moim.admin('DELETE', `tenants/${TENANT}/tokens/${scoped.id}`);
  expect((await job('GET', 'me')).status).toBe(401);
  const aging = await create({});
  expect((await moim.as(aging.token)('GET', 'me')).status).toBe(200);
  await moim.sql('update tokens set expires_at = now() where id = $1', [aging.id]);
  expect((await moim.as(aging.token)('GET', 'me')).status).toBe(401);
});
