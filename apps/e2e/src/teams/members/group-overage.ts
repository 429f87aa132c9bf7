import type { RequestListener } from 'node:http';
import { until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { ADMINS, entriesOf, machineOf, moim, provider, signIn } from './platform';

const idOf = (number: number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
const [PAYERS, MANY] = [idOf(1200), Array.from({ length: 1500 }, (_, number) => idOf(number))];

/** What Entra puts into the ID token in place of more than 200 groups. */
const POINTER = {
  _claim_names: { groups: 'src1' },
  _claim_sources: { src1: { endpoint: `${provider.graph}/retired/getMemberObjects` } },
};

const personOf = (name: string, claims: object) => ({
  idToken: { email: `${name}@example.com`, email_verified: true, ...claims },
});

const answering =
  (status: number, body: object = {}): RequestListener =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

/** Lists these in pages, to whoever has an access token that the provider knows. */
const listing =
  (ids: string[]): RequestListener =>
  async (request, response) => {
    const url = new URL(request.url, provider.graph);
    const { ok } = await fetch(`${provider.issuer}/me`, {
      headers: { authorization: request.headers.authorization },
    });
    if (!ok || url.pathname !== '/v1.0/me/transitiveMemberOf') return answering(400)(request, response);
    const from = Number(url.searchParams.get('$skiptoken'));
    const to = from + Number(url.searchParams.get('$top'));
    url.searchParams.set('$skiptoken', String(to));
    const value = ids.slice(from, to).map((id) => ({ '@odata.type': '#microsoft.graph.group', id }));
    answering(200, { value, '@odata.nextLink': to < ids.length ? url.href : undefined })(request, response);
  };

describe("Entra's group overage", () => {
  const ROLES = 'tenants/entra/roles';
  const tenantsOf = ({ tenants }) => tenants.map(({ name }) => name);

  // The roles that other tests give to groups by name are put aside meanwhile.
  beforeAll(async () => {
    await moim.sql(`update role_bindings set subject = 'aside-' || subject where subject like 'group:%'`);
    await moim.admin('POST', 'tenants', { name: 'entra' });
    await moim.admin('PUT', `${ROLES}/group:${PAYERS}`, { role: 'developer' });
  });
  afterAll(() => moim.sql(`update role_bindings set subject = regexp_replace(subject, '^aside-', '')`));

  test.each([
    ['_claim_names', POINTER],
    ['hasgroups', { hasgroups: true }],
  ])(
    'with %s, the groups come from every page of Graph, and one that is gone there is gone',
    async (name, claims) => {
      const person = personOf(`with${name}`, claims);
      provider.quirks.graph = listing([...MANY, ADMINS]);
      expect((await signIn(name, person)).administrator).toBe(true);

      provider.quirks.graph = listing(MANY);
      const me = await signIn(name, person);
      expect([me.administrator, tenantsOf(me), me.groupsProblem]).toEqual([false, ['entra'], undefined]);
    },
  );

  test.each<[string, RequestListener, string]>([
    ['refuses', answering(403), 'Add User.Read to MOIM_OIDC_SCOPES'],
    ['fails', answering(503), 'status 503'],
    ['garbles', answering(200, { value: 'none' }), 'gave no list'],
    ['drops', ({ socket }) => socket.resetAndDestroy(), `${provider.graph}: ECONNRESET`],
    ['loops', answering(200, { value: [{ id: PAYERS }], '@odata.nextLink': provider.graph }), '20 pages'],
  ])(
    'when Graph %s, no old role stays, and the member, the log and the audit log are told',
    async (name, graph, cause) => {
      expect(tenantsOf(await signIn(name, personOf(name, { groups: [PAYERS] })))).toEqual(['entra']);
      provider.quirks.graph = graph;
      const problem = expect.stringContaining(cause);
      expect(await signIn(name, personOf(name, POINTER))).toMatchObject({
        tenants: [],
        groupsProblem: problem,
      });
      expect(await entriesOf(`action=member.groups&target=${name}@example.com`)).toMatchObject([
        { details: { groups: [], problem } },
      ]);
      await until(() => moim.logs.includes(cause));

      provider.quirks.graph = listing([PAYERS]);
      const mended = await signIn(name, personOf(name, POINTER));
      expect([tenantsOf(mended), mended.groupsProblem]).toEqual([['entra'], undefined]);
    },
  );

  test('the access token goes to no server but Graph', async () => {
    let calls = 0;
    const other = await listen((_, response) => response.end(String(++calls)));
    provider.quirks.graph = answering(200, { value: [], '@odata.nextLink': other });
    const pointer = { ...POINTER, _claim_sources: { src1: { endpoint: other } } };
    const { groupsProblem } = await signIn('astray', personOf('astray', pointer));
    expect([calls, groupsProblem]).toEqual([0, expect.stringContaining('another server')]);
  });

  test('"moim login" says that a role which is given by a name cannot be matched', async () => {
    await moim.admin('PUT', `${ROLES}/group:Treasury`, { role: 'viewer' });
    provider.quirks.graph = listing([PAYERS]);
    const { output, exited } = moim.spawn(['login', moim.run.adminUrl], machineOf('named'));
    const [url] = await until(() => /http\S+(?=\n)/.exec(output.stderr));
    await provider.browse(url, 'named', personOf('named', POINTER));
    const outcome = await exited;
    await moim.admin('DELETE', `${ROLES}/group:Treasury`);
    expect(outcome).toMatchObject({ status: 0, stderr: expect.stringContaining('only their object IDs') });
    expect(tenantsOf(await moim.json(['whoami'], '', machineOf('named')))).toEqual(['entra']);
  });
});
