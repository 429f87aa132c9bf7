/** What each binding makes of a request, as it is on the wire. */
import { randomUUID } from 'node:crypto';
import { type Agent, useSharedPlatform } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { rest } from './rest';
import { partsOf, VERSATILE } from './versatile';

const moim = useSharedPlatform();
let agent: Agent;
let strict: Agent;

beforeAll(async () => {
  const a2a = { inputModes: ['text/plain', 'image/*'], extensions: [{ uri: 'urn:x:pay', required: true }] };
  [agent, strict] = await Promise.all([
    moim.deploy(VERSATILE),
    moim.deploy(VERSATILE, { manifest: { a2a } }),
  ]);
});

const stored = async () => (await moim.sql('select count(*) from task_events'))[0].count;
const fieldOf = (details: any[]) => details.find((each) => each.fieldViolations)?.fieldViolations[0].field;

describe('a bad request names its field, and stores nothing', () => {
  test.each([
    [{ parts: [] }, 'message.parts'],
    [{ parts: [{}] }, 'message.parts[0]'],
    [{ parts: [{ text: { a: 1 } }] }, 'message.parts[0].text'],
    [{ parts: [{ raw: 'a b' }] }, 'message.parts[0].raw'],
    [{ role: 'ROLE_BOSS' }, 'message.role'],
    [{ contextId: 'another' }, 'message.contextId'],
  ])('a message with %j', async (fields, field) => {
    const message = agent.message('a', { taskId: (await agent.send('input-required')).id, ...fields });
    const before = await stored();
    const [{ error }, answer] = [
      await agent.rpc('SendMessage', { message }),
      await rest(agent, 'POST', 'message:stream', { message }),
    ];
    expect([error.code, fieldOf(error.data)]).toEqual([-32602, field]);
    expect([answer.http, answer.error.status, fieldOf(answer.error.details)]).toEqual([
      400,
      'INVALID_ARGUMENT',
      field,
    ]);
    expect(await stored()).toBe(before);
  });

  test.each([
    ['http://127.0.0.1', undefined, 'MOIM_OUTBOUND_ALLOW'],
    ['http://0x7f000001', undefined, 'MOIM_OUTBOUND_ALLOW'],
    ['ftp://127.0.0.1', undefined, 'url: expected an http or https URL'],
    ['http://a:b@127.0.0.1', undefined, 'url: must not hold credentials'],
    ['http://127.0.0.1', 'a\r\nb: c', 'token: must be printable'],
  ])('a message with a webhook at %s and the token %j', async (host, token, cause) => {
    const [{ port }, before] = [new URL((await webhook()).url), await stored()];
    const configuration = { taskPushNotificationConfig: { url: `${host}:${port}/`, token } };
    const { error } = await agent.rpc('SendMessage', { message: agent.message('a'), configuration });
    expect(error).toMatchObject({ code: -32602, message: expect.stringContaining(cause) });
    expect(await stored()).toBe(before);
  });

  test.each([
    'pageToken=nonsense',
    'pageSize=0',
    'pageSize=101',
    'status=DONE',
    'statusTimestampAfter=today',
    'historyLength=-1',
  ])('a list with %s', async (query) => {
    const { http, error } = await rest(agent, 'GET', `tasks?${query}`);
    expect([http, fieldOf(error.details)]).toEqual([400, query.split('=')[0]]);
  });

  test.each([
    [{ 'a2a-version': '2.0' }, 'VERSION_NOT_SUPPORTED', -32009, 'A2A-Version'],
    [{ 'content-type': 'application/xml' }, 'CONTENT_TYPE_NOT_SUPPORTED', -32005, 'Content-Type'],
  ])('a call with %j', async (headers, reason, code, field) => {
    const [params, before] = [{ message: agent.message('a') }, await stored()];
    const { http, error } = await rest(agent, 'POST', 'message:send', params, headers);
    expect([http, error.details[0].reason, fieldOf(error.details)]).toEqual([400, reason, field]);
    expect((await agent.rpc('SendMessage', params, { headers })).error.code).toBe(code);
    expect(await stored()).toBe(before);
  });
});

test('an agent that names its input modes and a required extension holds callers to both', async () => {
  const send = (parts: object[], headers: object = { 'a2a-extensions': 'urn:x:other,urn:x:pay' }) =>
    rest(strict, 'POST', 'message:send', { message: strict.message('', { parts }) }, headers);
  expect((await send([{ text: 'a' }], {})).error.details[0].reason).toBe('EXTENSION_SUPPORT_REQUIRED');
  const { details } = (await send([{ text: 'a' }, { raw: 'AA==', mediaType: 'audio/ogg' }])).error;
  expect([details[0].reason, fieldOf(details)]).toEqual([
    'CONTENT_TYPE_NOT_SUPPORTED',
    'message.parts[1].mediaType',
  ]);
  expect(await send([{ text: 'a' }, { raw: 'AA==', mediaType: 'image/png' }])).toMatchObject({
    http: 200,
    headers: {
      'a2a-extensions': 'urn:x:pay',
      'content-type': expect.stringContaining('application/a2a+json'),
    },
  });
});

test('URL-safe base64 without padding reaches a step in the standard form', async () => {
  expect(partsOf(await agent.send('', { parts: [{ raw: '-_-_YQ' }] }), 'parts')).toEqual([
    { raw: '+/+/YQ==' },
  ]);
});

test('REST takes the version in the query, and a subscription by GET or POST', async () => {
  const { id } = await agent.send('anything');
  expect(
    (await rest(agent, 'GET', `tasks/${id}?A2A-Version=1.0.1`, undefined, { 'a2a-version': undefined })).id,
  ).toBe(id);
  for (const verb of ['GET', 'POST'])
    expect((await rest(agent, verb, `tasks/${id}:subscribe`)).error.details[0].reason).toBe(
      'UNSUPPORTED_OPERATION',
    );
  expect(await rest(agent, 'GET', 'tasks', undefined, { authorization: undefined })).toMatchObject({
    http: 401,
    headers: { 'www-authenticate': 'Bearer' },
    error: { code: 401, status: 'UNAUTHENTICATED' },
  });
  expect((await rest(agent, 'GET', 'extendedAgentCard')).error.details[0].reason).toBe(
    'UNSUPPORTED_OPERATION',
  );
});

describe('ListTasks', () => {
  const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

  test("shows only the caller's tasks, latest status first, and filters by state, time and context", async () => {
    const caller = await moim.agent(agent.workflowId);
    const list = async (params: object) => (await caller.rpc('ListTasks', params)).result;
    expect(await list({})).toEqual({ tasks: [], nextPageToken: '', pageSize: 50, totalSize: 0 });

    const [answered, asking, rejected] = [
      await caller.send('input-required'),
      await caller.send('auth-required'),
      await caller.send('rejected'),
    ];
    const name = `hold ${randomUUID()}`;
    const running = await caller.start(name);
    await moim.ledger.reached(name);
    await caller.send('here', { taskId: answered.id });

    expect(idsOf(await list({}))).toEqual([answered.id, running.id, rejected.id, asking.id]);
    expect(idsOf(await list({ status: 'TASK_STATE_WORKING' }))).toEqual([running.id]);
    expect(idsOf(await list({ contextId: asking.contextId }))).toEqual([asking.id]);
    const since = await list({ statusTimestampAfter: rejected.status.timestamp, historyLength: 1 });
    expect([idsOf(since), since.totalSize]).toEqual([[answered.id, running.id, rejected.id], 3]);
    expect(since.tasks[0].history).toMatchObject([{ parts: [{ text: 'done' }] }]);
    moim.ledger.release(name);
    await caller.settled(running.id);
  });

  test('neither skips nor repeats a task while tasks are made and answered between its pages', async () => {
    const caller = await moim.agent(agent.workflowId);
    const made = [];
    for (let count = 0; count < 7; count++) made.unshift((await caller.send('input-required')).id);
    const seen = [];
    for (let pageToken, page = 0; pageToken !== ''; page++) {
      const { result } = await caller.rpc('ListTasks', { pageSize: 2, pageToken });
      seen.push(...idsOf(result));
      pageToken = result.nextPageToken;
      await caller.send('new');
      for (const taskId of [made[page], made[6 - page]]) await caller.send('input-required', { taskId });
    }
    expect(seen).toEqual(made);
  });
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
