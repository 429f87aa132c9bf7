/** The tokens that Moim signs for steps and for external agents, and the keys that verify them. */
import type { IncomingHttpHeaders } from 'node:http';
import { type Agent, Issuer, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import { durable, keyOf, runsOn, scripted } from '../durable/scripted';
import { bareMessage, refusal, type Script, scriptedAgent, taskIn } from '../external/scripted-agent';
import { declare, declaring } from '../gitops/declaring';
import { allowAudiences, LEDGER, verifyToken } from './signed-tokens';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

const STEPS = scripted(python`
  import json, moim_runner.steps.context as context

  LEDGER = "${LEDGER}"

  async def get(name, data):
      try:
          return await moim.token(name.split()[1])
      except moim.TokenError as error:
          return f"{error.reason}: {error}"

  async def down(name, data):
      return (await moim.call("inner", f"get {LEDGER}")).text

  async def passing(name, data):
      yield {"event": "status", "data": context.current_turn.get().turn_pass}
      await moim.record("hold", ledger.hold, name)

  async def use(name, token=None):
      token = token or await moim.token(LEDGER)
      await ledger.note(f"{name} {token.count('.')}")
      print("sending", token)
      return {"echo": f"Bearer {token}"}

  async def peek(name):
      await use(name)

  async def everywhere(name, data):
      outside = await moim.token(LEDGER)
      await moim.record("read", peek, "in a record")
      await moim.effect("inside", use, "in an effect", undo=lambda name: use("in an undo"))
      echo = await moim.effect("given", use, "as an argument", outside)
      await moim.ask(json.dumps(echo))
      raise ValueError(f"refused: {outside}")

  async def kept(name, data):
      return await moim.record("token", moim.token, LEDGER)

  async def moved(name, data):
      await moim.effect("given", use, name, await moim.token(LEDGER))
      await moim.ask("Go on?")
      return await moim.token(LEDGER)
`);

const users = { issuers: ['bank', 'partner'] };
const ALLOWED = [{ audience: LEDGER, issuers: ['bank'] }];

let bank: Issuer;
let partner: Issuer;
let outer: Agent;
let inner: Agent;
let alice: string;
let stranger: string;

beforeAll(async () => {
  [bank, partner] = [await Issuer.at(moim), await Issuer.at(moim, 'partner')];
  stranger = await (await Issuer.at(moim, 'unlisted')).token('alice');
  alice = await bank.token('alice');
  await allowAudiences(moim, 'default', ALLOWED);
  inner = await moim.deploy(STEPS, durable({ name: 'inner', manifest: { users } }));
  const outerUsers = { issuers: [...users.issuers, 'unlisted'] };
  outer = await moim.deploy(STEPS, { name: 'outer', manifest: { users: outerUsers }, secrets: keyOf(inner) });
});

const answerTo = async (text: string, customer?: string, agent = outer) =>
  textOf(await (customer ? agent.forCustomer(customer) : agent).send(text));

const newToken = () => answerTo(`get ${LEDGER}`, alice);

/** A turn for alice that runs until the ledger releases it, with its pass. */
async function heldTurn(name: string) {
  const agent = inner.forCustomer(alice);
  const { id } = await agent.start(name);
  await ledger.reached(name);
  const pass = await until(async () => /customer\.[\w.-]+/.exec(JSON.stringify(await agent.get(id)))?.[0]);
  return { id, pass };
}

const askGateway = (pass: string, audience = LEDGER) =>
  fetch(`${moim.run.gatewayUrls[0]}/sandbox/tokens`, {
    method: 'POST',
    headers: { 'moim-turn': pass },
    body: JSON.stringify({ audience }),
  });

test('a token names the customer, their issuer and the agents, the current one outermost', async () => {
  const token = await answerTo('down', alice);
  const { payload } = await verifyToken(moim, token);
  const [{ id }] = await moim.sql(`select id from tasks where workflow_id = $1 order by id desc`, [
    inner.workflowId,
  ]);
  expect(payload).toEqual({
    iss: `${moim.run.gatewayUrls[0]}/tokens`,
    aud: LEDGER,
    sub: 'alice',
    sub_id: { format: 'iss_sub', iss: bank.url, sub: 'alice' },
    act: { sub: 'default/inner', act: { sub: 'default/outer' } },
    client_id: 'default/inner',
    task_id: id,
    jti: expect.any(String),
    iat: expect.any(Number),
    exp: Number(payload.iat) + 300,
  });
  await expect(verifyToken(moim, token, 'another')).rejects.toThrow('"aud"');
  expect((await outer.withToken(token).rpc('ListTasks', {})).status).toBe(401);
});

test('there is no token without a customer, for a namesake at another issuer, or for another audience', async () => {
  expect(await answerTo(`get ${LEDGER}`)).toMatch(/^NO_CUSTOMER: .*has none/);
  expect(await answerTo('down', stranger)).toMatch(/^NO_CUSTOMER: .*users\.issuers/);
  expect(await answerTo(`get ${LEDGER}`, await partner.token('alice'))).toMatch(
    /^ISSUER_NOT_ALLOWED: .*partner/,
  );
  expect(await answerTo('get payroll', alice)).toMatch(/^AUDIENCE_NOT_ALLOWED: .*payroll/);

  await moim.admin('POST', 'tenants', { name: 'hr' });
  await allowAudiences(moim, 'hr', [{ audience: 'payroll', issuers: ['bank'] }]);
  expect(await answerTo('get payroll', alice)).toMatch(/^AUDIENCE_NOT_ALLOWED/);
});

test('a test run gets none', async () => {
  expect((await moim.cli(['test', 'outer', `get ${LEDGER}`])).stdout).toContain('TEST_RUN');
});

test('a pass gives tokens up to a limit, and only while its turn runs', async () => {
  const agent = inner.forCustomer(alice);
  const [flooding, other] = [await heldTurn('passing flood'), await heldTurn('passing other')];
  const answers = await Promise.all(Array.from({ length: 301 }, () => askGateway(flooding.pass)));
  expect(answers.map(({ status }) => status).filter((status) => status !== 200)).toEqual([429]);
  expect((await askGateway(other.pass)).status).toBe(200);
  expect((await askGateway(other.pass, 'two words')).status).toBe(400);
  expect((await askGateway(`${other.pass}x`)).status).toBe(401);

  for (const name of ['passing flood', 'passing other']) ledger.release(name);
  await agent.settled(other.id);
  expect(await (await askGateway(other.pass)).json()).toMatchObject({ reason: 'TURN_ENDED' });
});

test('a durable run gets tokens everywhere, replays with new ones, and stores none', async () => {
  const agent = inner.forCustomer(alice);
  const asked = await agent.send('everywhere');
  expect(textOf(asked)).toBe('{"echo": "Bearer ***"}');
  const ended = await agent.send('yes', { taskId: asked.id });
  expect([stateOf(ended), textOf(ended)]).toEqual(['failed', expect.stringContaining('refused: ***')]);
  const places = ['in a record', 'in an effect', 'as an argument', 'in an undo'];
  expect(places.map((place) => ledger.count(`${place} 2`))).toEqual([1, 1, 1, 1]);

  const logged = async () => (await moim.workflowLogs(inner)).filter(({ text }) => text === 'sending ***');
  await until(async () => (await logged()).length >= places.length);
  const start = (await newToken()).slice(0, 40);
  for (const table of ['journal', 'runs', 'workflow_logs', 'spans'])
    expect(JSON.stringify(await moim.sql(`select row::text from ${table} row`))).not.toContain(start);
  expect(moim.logs).not.toContain(start);

  expect(await answerTo('kept', alice, inner)).toMatch(/holds a token.*Call moim\.token where/);
});

test('a run that has asked for a token can be moved to another revision', async () => {
  const agent = inner.forCustomer(alice);
  const { id } = await agent.send('moved');
  await runsOn(moim).suspended(id);
  await moim.rollOut(`${STEPS}\n# Changed`, durable({ name: 'inner', manifest: { users } }));
  await moim.json(['tasks', 'move', 'inner', id]);
  await verifyToken(moim, textOf(await agent.send('yes', { taskId: id })));
  expect(ledger.count('moved 2')).toBe(1);
});

test('a new key is published before it signs, and a withdrawn one verifies nothing', async () => {
  const kidOf = (token: string) => decodeProtectedHeader(token).kid;
  const published = async () => {
    const { keys } = await (await fetch(`${moim.run.gatewayUrls[0]}/tokens/jwks.json`)).json();
    expect(keys.flatMap(Object.keys)).not.toContain('d');
    return keys.map(({ kid }) => kid);
  };
  const rotate = async () => {
    const keys = await moim.json(['signing-keys', 'rotate', 'tokens']);
    const { id } = keys.find(({ state }) => state === 'next');
    await until(async () => (await published()).includes(id));
    return id;
  };
  const first = await newToken();
  await moim.admin('DELETE', `signing-keys/${await rotate()}`);
  const { keys } = await moim.admin('GET', 'signing-keys');
  expect(keys.find(({ id }) => id === kidOf(first))).toMatchObject({ state: 'signing', signsUntil: null });

  const next = await rotate();
  expect(kidOf(await newToken())).toBe(kidOf(first));
  await moim.sql(
    `update signing_keys set signs_from = signs_from - interval '2h', signs_until = signs_until - interval '2h'`,
  );
  await until(async () => kidOf(await newToken()) === next);
  const second = await newToken();
  for (const token of [first, second]) await verifyToken(moim, token);

  await moim.json(['signing-keys', 'withdraw', next]);
  await until(async () => !(await published()).includes(next));
  await expect(verifyToken(moim, second)).rejects.toThrow('no applicable key');
  const third = await newToken();
  await verifyToken(moim, third);
  expect([kidOf(first), next]).not.toContain(kidOf(third));
  expect(await moim.placesOf('PRIVATE KEY')).toEqual([]);
});

test('an administrator sets audiences by command or by declaration, and the audit log has it', async () => {
  const { apply, tryApply, auditLog } = declaring(moim);
  const audiencesOf = async () => (await moim.json(['audiences', 'list', 'loans'])).audiences;
  const declared = (audiences: object[]) => [declare('Tenant', 'loans', { audiences })];
  await apply(declared(ALLOWED), 'platform');
  expect(await audiencesOf()).toEqual(ALLOWED);

  const refusalOf = async (...args: string[]) => (await moim.cli(['audiences', ...args])).stderr;
  expect(await refusalOf('add', 'loans', 'scoring')).toContain('Say with --issuer');
  expect(await refusalOf('add', 'loans', 'scoring', '--issuer', 'bnak')).toContain(
    'bnak, which is not registered',
  );
  await moim.json(['audiences', 'add', 'loans', 'scoring', '--issuer', 'partner', 'bank']);
  await moim.json(['audiences', 'remove', 'loans', LEDGER]);
  expect(await audiencesOf()).toEqual([{ audience: 'scoring', issuers: ['bank', 'partner'] }]);
  expect((await moim.admin('PUT', 'tenants/loans/audiences', { audiences: [] })).status).toBe(409);

  expect((await tryApply(declared([...ALLOWED, ...ALLOWED]), 'platform')).stderr).toContain('twice');
  expect(await apply(declared([]), 'platform')).toContain('audiences[scoring]');
  expect(await audiencesOf()).toEqual([]);
  const entries = (await auditLog()).filter(
    ({ action, tenant }) => action === 'audience.set' && tenant === 'loans',
  );
  expect(entries.map(({ details }) => details.audiences.length)).toEqual([0, 1, 2, 1]);
});

describe('an external agent', () => {
  let registered = 0;
  const taking = { users: { audience: LEDGER, issuers: ['bank'] } };

  async function connect(script: Script, settings: object = taking, tenant = 'default') {
    const seen: IncomingHttpHeaders[] = [];
    const far = await scriptedAgent(script, ({ method, headers }) => method === 'POST' && seen.push(headers));
    const name = `far-${++registered}`;
    const { id } = await moim.admin('PUT', `tenants/${tenant}/external-agents/${name}`, {
      cardUrl: far.url,
      ...settings,
    });
    return { far, name, seen, agent: await moim.agent(id) };
  }
  const bearerIn = ({ authorization = '' }: IncomingHttpHeaders) => authorization.replace('Bearer ', '');
  const hello = { SendMessage: () => bareMessage('hello') };

  test('gets a new token with each call for a customer, also with a cancellation, and can ask for no other', async () => {
    const { name, seen, agent } = await connect({
      SendMessage: () => taskIn('WORKING'),
      GetTask: () => taskIn('INPUT_REQUIRED', 'Sure?').task,
      CancelTask: () => taskIn('CANCELED').task,
    });
    const customer = agent.forCustomer(alice);
    const { id } = await customer.send('hi');
    await customer.cancel(id);
    await until(() => seen.length === 3);
    const payloads = await Promise.all(
      seen.map(async (each) => (await verifyToken(moim, bearerIn(each))).payload),
    );
    for (const payload of payloads)
      expect(payload).toMatchObject({ sub: 'alice', task_id: id, act: { sub: `default/${name}` } });
    expect(new Set(payloads.map(({ jti }) => jti)).size).toBe(3);
    expect((await askGateway(String(seen[0]['moim-turn']))).status).toBe(401);

    await agent.send('hi');
    expect(seen[3].authorization).toBeUndefined();
  });

  test('gets it beside its own credential, and none unless it is registered for one', async () => {
    const { far, name, seen, agent } = await connect(hello, { credential: 'static' });
    const send = () => agent.forCustomer(alice).send('hi');
    const register = (...flags: string[]) => moim.json(['agents', 'register', name, far.url, ...flags]);
    const { pass } = await heldTurn('passing on');
    await agent.send('hi', {}, { headers: { 'moim-turn': pass } });
    ledger.release('passing on');
    await register('--audience', LEDGER, '--issuer', 'bank', '--require-customer');
    await until(async () => (await agent.rpc('ListTasks', {})).status === 401);
    await send();
    await register('--header', 'x-api-key');
    await send();
    const subjectIn = (token?: unknown) => token && decodeJwt(String(token)).sub;
    expect([seen[0].authorization, seen[0]['moim-user-token']]).toEqual(['Bearer static', undefined]);
    expect([seen[1].authorization, subjectIn(seen[1]['moim-user-token'])]).toEqual([
      'Bearer static',
      'alice',
    ]);
    expect([seen[2]['x-api-key'], subjectIn(bearerIn(seen[2]))]).toEqual(['static', 'alice']);
  });

  test('cannot redirect a call that has a token, nor quote the token into the task', async () => {
    let followed = 0;
    const location = await listen((_, response) => response.end(String(++followed)));
    const { seen, agent } = await connect({
      SendMessage: (_, count) =>
        count === 1
          ? (response) => response.writeHead(307, { location }).end()
          : refusal(401, -32000, `${bearerIn(seen[1])} is wrong`),
    });
    const send = async () => textOf(await agent.forCustomer(alice).send('hi'));
    expect([await send(), followed]).toEqual([expect.stringContaining('a redirect'), 0]);
    expect(await send()).toContain('(*** is wrong)');
  });

  test('needs an audience that its tenant may name, at its registration and at each turn', async () => {
    await moim.admin('POST', 'tenants', { name: 'cards' });
    const refused = await moim.admin('PUT', 'tenants/cards/external-agents/x', {
      cardUrl: bank.url,
      ...taking,
    });
    expect(refused).toMatchObject({ status: 403, code: 'audience-not-allowed' });

    await allowAudiences(moim, 'cards', ALLOWED);
    const { seen, agent } = await connect(hello, taking, 'cards');
    await allowAudiences(moim, 'cards', []);
    const task = await agent.forCustomer(alice).send('hi');
    expect([stateOf(task), textOf(task), seen]).toEqual([
      'failed',
      expect.stringContaining('may not name'),
      [],
    ]);
  });
});
