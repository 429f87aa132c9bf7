/** A PostgreSQL that hangs, and one that only takes long: directly, and behind PgBouncer. */
import { randomUUID } from 'node:crypto';
import { Database } from '@moim/database';
import { type Agent, textOf, until } from '@moim/testing';
import { upload } from '@moim/testing/files';
import { HELD } from '@moim/testing/steps';
import { sql } from 'kysely';
import pg from 'pg';
import { officialClient } from '../a2a/official-client';
import { Postgres, startPgBouncer } from './postgres';
import { Services } from './services';
import { startPlainValkey } from './valkey';

const moim = new Services();
const { ledger } = moim;
let postgres: Postgres;
let urls: string[];
let held: Agent;
let fronts: { agent: Agent; gatewayUrl: string; adminUrl: string }[];

beforeAll(async () => {
  postgres = await Postgres.start();
  const pooled = await startPgBouncer(postgres, {
    moim: 'pool_mode=transaction',
    apart: 'dbname=moim pool_mode=transaction',
  });
  urls = [postgres.url, pooled('apart')];
  await moim.start({ MOIM_DATABASE_URL: postgres.url, MOIM_REDIS_URL: await startPlainValkey() });
  const behindPooler = (name: string) => moim.addListening(name, { MOIM_DATABASE_URL: pooled('moim') });
  const [gateway, admin] = await Promise.all(['gateway', 'admin-api'].map(behindPooler));
  const inputSchema = { type: 'object', properties: { question: { type: 'string' } } };
  held = await moim.deploy(HELD, { manifest: { mcp: { tools: [{ name: 'hold', inputSchema }] } } });
  ledger.release('free');
  fronts = [
    { agent: held, gatewayUrl: moim.run.gatewayUrls[0], adminUrl: moim.run.adminUrl },
    { agent: held.through(gateway.url), gatewayUrl: gateway.url, adminUrl: admin.url },
  ];
});
afterAll(() => moim.dispose());

const opened: Database[] = [];
afterEach(() => Promise.all(opened.splice(0).map((each) => each.close())));

/** One for each way. Each has a name of its own, as a service has. */
const open = (failsOnHang = true) =>
  urls.map((url) => {
    opened.push(new Database(url, 2, () => undefined, `moim test-${opened.length}`, { failsOnHang }));
    return opened.at(-1);
  });

const failureOf = (call: Promise<unknown>) =>
  call.then(
    () => 'no failure',
    ({ message }) => message,
  );

const untilEachAnswers = (databases: Database[]) =>
  Promise.all(databases.map((each) => until(async () => (await failureOf(each.ping())) === 'no failure')));

async function callTool(agent: Agent, _meta: object) {
  const params = { name: 'hold', arguments: { question: 'free' }, _meta };
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
  const answer = await agent.fetch(body, { path: `/mcp/${agent.workflowId}`, headers });
  return { status: answer.status, retryAfter: answer.headers.get('retry-after'), text: await answer.text() };
}

/** Calls of every binding and of the admin API, each of which resolves to its status. */
async function callsAt({ agent, gatewayUrl, adminUrl }: (typeof fronts)[number]) {
  const grpc = await officialClient(agent, 'GRPC');
  const statusOf = async (answer: Promise<{ status: number }>) => (await answer).status;
  const send =
    (path: string, body: () => object, headers = {}) =>
    () =>
      statusOf(agent.fetch(body(), { path, headers: { 'content-type': 'application/json', ...headers } }));
  const params = () => ({ message: agent.message('free') });
  const rpc = (method: string, given: () => object) => () => ({
    jsonrpc: '2.0',
    id: 1,
    method,
    params: given(),
  });
  const [a2a, v1] = [`/a2a/${agent.cardId}`, { 'a2a-version': '1.0' }];
  const admin = { headers: { authorization: `Bearer ${moim.run.adminToken}` } };
  return {
    'JSON-RPC': send(a2a, rpc('SendMessage', params), v1),
    'a stream': send(a2a, rpc('SendStreamingMessage', params), v1),
    'a read': send(
      a2a,
      rpc('ListTasks', () => ({})),
      v1,
    ),
    REST: send(`${a2a}/message:send`, params, v1),
    GenOS: () => statusOf(agent.genosSend('free')),
    MCP: async () => {
      const { status, text } = await callTool(agent, { 'moim/messageId': randomUUID() });
      return status === 200 && !text.includes('finished free') ? text : status;
    },
    gRPC: () =>
      grpc.send(params()).then(
        () => 200,
        (error) => (/does not answer/.test(error.message) ? 503 : error),
      ),
    'an upload': async () => {
      const { status } = await upload(agent, 'a.txt', 'a');
      return status === 201 ? 200 : status;
    },
    "the gateway's readiness": () => statusOf(fetch(`${gatewayUrl}/readyz`)),
    "admin-api's readiness": () => statusOf(fetch(`${adminUrl}/readyz`)),
    'the admin API': () => statusOf(fetch(`${adminUrl}/api/admin/workflows`, admin)),
  };
}

test('while it hangs every call gets 503, and afterwards calls and the running turn go on', async () => {
  const calls = await Promise.all(fronts.map(callsAt));
  const callAll = () =>
    Promise.all(
      calls.flatMap((each, way) =>
        Object.entries(each).map(async ([name, call]) => ({ way, name, status: await call() })),
      ),
    );
  const allBut = async (status: number) => (await callAll()).filter((each) => each.status !== status);
  expect(await allBut(200)).toEqual([]);
  const waiting = held.send('through the hang');
  await ledger.reached('through the hang');

  await postgres.whilePaused('all', async () => {
    ledger.release('through the hang');
    // The first round meets open connections. In the second, none is left.
    for (const round of [1, 2]) expect([round, await allBut(503)]).toEqual([round, []]);
  });
  expect(moim.logs).toContain('PostgreSQL has not answered for 5 s');
  await until(async () => (await allBut(200)).length === 0);
  expect([textOf(await waiting), ledger.count('through the hang')]).toEqual(['finished through the hang', 1]);
});

test('a hang fails statements on old and new connections and in the queue, but a worker waits it out', async () => {
  const [used, unused, patient] = [open(), open(), open(false)];
  await untilEachAnswers([...used, ...patient]);
  let waited: Promise<string[]>;
  const failures = await postgres.whilePaused('all', () => {
    waited = Promise.all(patient.map((each) => failureOf(each.ping())));
    const many = (database: Database) => Array.from({ length: 20 }, () => failureOf(database.ping()));
    return Promise.all([...used, ...unused].flatMap(many));
  });
  for (const failure of failures) expect(failure).toMatch(/has not answered for 5 s|no answer/);
  expect(await waited).toEqual(['no failure', 'no failure']);
  await untilEachAnswers([...used, ...unused]);
});

test('a connection that has gone silent is ended, though the server answers on new ones', async () => {
  const [database] = open(false);
  await Promise.all([database.ping(), database.ping()]);
  await postgres.whilePaused('sessions', async () => {
    expect(await failureOf(database.ping())).toBe('a connection to PostgreSQL has gone silent');
    await database.ping();
  });
});

async function setStandby(name: string) {
  await postgres.sql(`alter system set synchronous_standby_names = '${name}'`);
  await postgres.sql('select pg_reload_conf()');
}

test('a tool call whose commit hangs gets 503 if a retry is safe, and otherwise the id of its task', async () => {
  const waiters = `select from pg_stat_activity where wait_event = 'SyncRep'`;
  // Reads go on, so the calls are admitted. A worker's heartbeat shows when the setting has taken effect.
  await setStandby('absent');
  const answers = await until(async () => (await postgres.sql(waiters)).length > 0)
    .then(() => Promise.all([{ 'moim/messageId': 'safe' }, {}].map((meta) => callTool(held, meta))))
    .finally(() => setStandby(''));
  expect(answers).toMatchObject([
    { status: 503, retryAfter: '1' },
    {
      status: 200,
      text: expect.stringMatching(/may have been stored.*moim\/taskId|moim\/taskId.*may have been stored/),
    },
  ]);
  await until(async () =>
    (await callTool(held, { 'moim/messageId': 'safe' })).text.includes('finished free'),
  );
});

test('commits that wait for an absent standby count as a hang', async () => {
  const databases = open();
  await postgres.sql('create table marks (id int); grant all on marks to moim');
  async function untilWriteFails({ queries }: Database): Promise<never> {
    for (;;) await sql`insert into marks values (1)`.execute(queries);
  }
  await setStandby('absent');
  const failures = await Promise.all(databases.map((each) => failureOf(untilWriteFails(each))));
  await setStandby('');
  for (const failure of failures) expect(failure).toContain('for a synchronous standby');
  await untilEachAnswers(databases);
});

test('a long statement and a long wait for a lock are no hang, even with every connection in use', async () => {
  const holder = new pg.Client(postgres.url);
  await holder.connect();
  await holder.query('select pg_advisory_lock(24)');
  const outcomes = open().map(({ queries }) => ({
    waits: failureOf(sql`select pg_advisory_xact_lock(${24})`.execute(queries)),
    sleeps: failureOf(sql`select pg_sleep(8)`.execute(queries)),
  }));
  const slept = await Promise.all(outcomes.map(({ sleeps }) => sleeps));
  await holder.end();
  const waited = await Promise.all(outcomes.map(({ waits }) => waits));
  expect([...slept, ...waited]).toEqual(Array(4).fill('no failure'));
});
