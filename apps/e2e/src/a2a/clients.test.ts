/** The official clients, given only a card's URL and a credential. The card also declares the schemes for customers. */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { type Agent, Issuer, stateOf, textOf, useSharedPlatform } from '@moim/testing';
import { ClientFactory as OlderClientFactory } from 'a2a-sdk-v03/client';
import { BINDINGS, cardBaseOf, type OfficialClient, officialClient } from './official-client';
import { webhook } from '@moim/testing/servers';
import { partsOf, VERSATILE } from './versatile';

const moim = useSharedPlatform('brisk');
const EXTENSION = 'urn:example:audit';
let agent: Agent;
let bank: Issuer;

beforeAll(async () => {
  const a2a = {
    name: '만능-에이전트',
    skills: [{ id: 'open' }],
    extendedSkills: [{ id: 'hidden' }],
    extensions: [{ uri: EXTENSION }],
  };
  bank = await Issuer.at(moim);
  agent = await moim.deploy(VERSATILE, { manifest: { a2a, users: { issuers: ['bank'] } } });
});

const say = (text: string, fields?: object, configuration?: object) => ({
  message: agent.message(text, fields),
  configuration,
});
const streamedText = (events: any[]) =>
  events
    .map((each) => (each.artifactUpdate?.artifact ?? each.task?.artifacts?.[0])?.parts[0].text ?? '')
    .join('');

describe.each(BINDINGS)('JavaScript 1.x on %s', (binding) => {
  let client: OfficialClient;
  beforeAll(async () => {
    client = await officialClient(await moim.agent(agent.workflowId), binding);
  });

  test('text, file and data parts come back as they went', async () => {
    const parts = [
      { text: '안녕 👋🏽\0', metadata: { lang: 'ko' } },
      { raw: 'AP8+/w==', filename: '영수증.bin', mediaType: 'application/octet-stream' },
      { url: 'https://files.invalid/a.pdf', mediaType: 'application/pdf' },
      { data: { amount: 1.5, to: ['a', null] } },
      { data: [false] },
    ];
    const task = await client.send(say('', { parts }));
    expect(partsOf(task, 'parts')).toEqual(parts);
    expect((await client.get({ id: task.id })).history[0].parts).toEqual(parts);
    expect(await client.get({ id: task.id, historyLength: 0 })).not.toHaveProperty('history');
  });

  test.each(['input-required', 'auth-required'])(
    'a task that is %s goes on with an answer',
    async (state) => {
      const asked = await client.send(say(state));
      expect([stateOf(asked), textOf(asked)]).toEqual([state, 'Well?']);
      const done = await client.send(say('here', { taskId: asked.id }));
      expect([done.id, stateOf(done), done.history.length]).toEqual([asked.id, 'completed', 4]);
    },
  );

  test('a reply may be a bare message', async () => {
    expect(await client.send(say('bare'))).toMatchObject({
      role: 'ROLE_AGENT',
      parts: [{ text: 'Only this' }],
    });
  });

  test("a step sees references, output modes and the card's own extensions", async () => {
    const fields = { referenceTaskIds: ['earlier'], metadata: { a: 1 } };
    const task = await client.send(say('about', fields, { acceptedOutputModes: ['text/csv'] }), {
      'A2A-Extensions': `urn:example:unknown, ${EXTENSION}`,
    });
    expect(partsOf(task, 'about')).toEqual([
      { data: { ...fields, acceptedOutputModes: ['text/csv'], extensions: [EXTENSION] } },
    ]);
  });

  test('an artifact streams in chunks, and is then stored whole', async () => {
    const events = await Array.fromAsync(client.stream(say('chunks')));
    const chunks = events.flatMap((each) => each.artifactUpdate ?? []).slice(0, 3);
    expect(chunks.map(({ append = false, lastChunk = false }) => [append, lastChunk])).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
    expect(stateOf(events.at(-1).statusUpdate)).toBe('completed');
    const { artifacts } = await client.get({ id: events[0].task.id });
    expect(artifacts[0].parts).toEqual([0, 1, 2].map((row) => ({ data: { row } })));
  });

  test('a running task can be joined', async () => {
    const name = `hold ${randomUUID()}`;
    const { id } = await client.send(say(name, {}, { returnImmediately: true }));
    await moim.ledger.reached(name);
    const events = client.subscribe({ id });
    const { value: snapshot } = await events.next();
    moim.ledger.release(name);
    expect(streamedText([snapshot, ...(await Array.fromAsync(events))])).toBe('before after');
  });

  test('a running task can be canceled', async () => {
    const name = `hold ${randomUUID()}`;
    const { id } = await client.send(say(name, {}, { returnImmediately: true }));
    await moim.ledger.reached(name);
    expect(stateOf(await client.cancel({ id }))).toBe('canceled');
  });

  test('cancelling a completed task is an error, and changes nothing', async () => {
    const task = await client.send(say('anything'));
    await expect(client.cancel({ id: task.id })).rejects.toMatchObject({ reason: 'TASK_NOT_CANCELABLE' });
    expect(await client.get({ id: task.id })).toEqual(task);
  });

  test('tasks are listed by page', async () => {
    const contextId = randomUUID();
    const ids = [];
    for (const text of ['a', 'b', 'c']) ids.unshift((await client.send(say(text, { contextId }))).id);
    const first = await client.list({ contextId, pageSize: 2, status: 'TASK_STATE_COMPLETED' });
    const second = await client.list({ contextId, pageToken: first.nextPageToken, includeArtifacts: true });
    expect([...first.tasks, ...second.tasks].map(({ id }) => id)).toEqual(ids);
    expect([first.totalSize, first.tasks[0].artifacts, second.tasks[0].artifacts.length]).toEqual([
      3,
      undefined,
      2,
    ]);
  });

  test('a webhook is made, read, listed, called and deleted', async () => {
    const hook = await webhook();
    const { id: taskId } = await client.send(say('input-required'));
    const config = await client.createConfig({ taskId, url: hook.url, token: 't' });
    expect(await client.getConfig({ taskId, id: config.id })).toEqual(config);
    expect((await client.listConfigs({ taskId })).configs).toEqual([config]);
    await client.cancel({ id: taskId });
    expect(await hook.ended()).toMatchObject([{ statusUpdate: { taskId } }]);
    await client.deleteConfig({ taskId, id: config.id });
    expect(await client.listConfigs({ taskId })).toEqual({});
  });

  test('the extended card has the further skills', async () => {
    expect((await client.extendedCard()).skills.map(({ id }) => id)).toEqual(['open', 'hidden']);
  });

  test("the client knows each error, and someone else's task does not exist", async () => {
    const { id } = await agent.send('input-required');
    const missing = { reason: 'TASK_NOT_FOUND' };
    await expect(client.get({ id })).rejects.toMatchObject(missing);
    await expect(client.subscribe({ id }).next()).rejects.toMatchObject(missing);
    await expect(client.listConfigs({ taskId: id })).rejects.toMatchObject(missing);
    await expect(client.createConfig({ taskId: id, url: (await webhook()).url })).rejects.toMatchObject(
      missing,
    );

    const done = await client.send(say('anything'));
    const unsupported = { reason: 'UNSUPPORTED_OPERATION' };
    await expect(client.send(say('more', { taskId: done.id }))).rejects.toMatchObject(unsupported);
    await expect(client.subscribe({ id: done.id }).next()).rejects.toMatchObject(unsupported);
    await expect(client.send(say('', { parts: [] }))).rejects.toThrow('message.parts');
    await expect(client.get({ id: done.id }, { Authorization: 'Bearer wrong' })).rejects.toThrow(/Auth Key/);
  });
});

describe('JavaScript 0.3', () => {
  const connect = () => new OlderClientFactory().createFromUrl(agent.url);
  const withKey = () => ({ serviceParameters: { Authorization: `Bearer ${agent.token}` } });
  const older = (text: string, fields?: object): any => ({
    message: {
      kind: 'message',
      messageId: randomUUID(),
      role: 'user',
      parts: [{ kind: 'text', text }],
      ...fields,
    },
  });

  test('a stream ends with final at a question, and the answer can come in 1.0', async () => {
    const client = await connect();
    const events: any[] = await Array.fromAsync(client.sendMessageStream(older('input-required'), withKey()));
    expect(events.map(({ final }) => final)).toEqual([undefined, false, true]);
    await agent.send('here', { taskId: events[0].id });
    expect((await client.getTask({ id: events[0].id }, withKey())).status.state).toBe('completed');
  });

  test('a stream to an unknown task, or with a wrong key, says so', async () => {
    const [client, id] = [await connect(), randomUUID()];
    await expect(client.sendMessageStream(older('yes', { taskId: id }), withKey()).next()).rejects.toThrow(
      '-32001',
    );
    await expect(client.resubscribeTask({ id }, withKey()).next()).rejects.toThrow('-32001');
    await expect(client.resubscribeTask({ id }).next()).rejects.toThrow('401');
  });

  test('a task made in 1.0 is joined and canceled', async () => {
    const client = await connect();
    const { id } = await agent.send('auth-required');
    const events = client.resubscribeTask({ id }, withKey());
    expect((await events.next()).value).toMatchObject({ kind: 'task', status: { state: 'auth-required' } });
    await client.cancelTask({ id }, withKey());
    expect(await Array.fromAsync(events)).toMatchObject([{ status: { state: 'canceled' }, final: true }]);
  });

  test('a webhook is set, read, listed and deleted, and is sent whole tasks', async () => {
    const [client, hook] = await Promise.all([connect(), webhook()]);
    const { id } = await agent.send('input-required');
    const pushNotificationConfig = {
      url: hook.url,
      authentication: { schemes: ['Basic'], credentials: 'YTpi' },
    };
    const config = await client.setTaskPushNotificationConfig(
      { taskId: id, pushNotificationConfig },
      withKey(),
    );
    expect(await client.getTaskPushNotificationConfig({ id }, withKey())).toEqual(config);
    expect(await client.listTaskPushNotificationConfig({ id }, withKey())).toEqual([config]);

    await client.sendMessage(older('chunks', { taskId: id }), withKey());
    expect((await hook.ended()).map(({ kind, status }) => `${kind} ${status.state}`)).toEqual([
      'task submitted',
      'task working',
      'task completed',
    ]);
    expect(hook.received[0].headers).toMatchObject({
      authorization: 'Basic YTpi',
      'content-type': 'application/json',
    });
    const pushNotificationConfigId = config.pushNotificationConfig.id;
    await client.deleteTaskPushNotificationConfig({ id, pushNotificationConfigId }, withKey());
    expect(await client.listTaskPushNotificationConfig({ id }, withKey())).toEqual([]);
  });

  test('the extended card has the further skills', async () => {
    expect((await (await connect()).getAgentCard(withKey())).skills.map(({ id }) => id)).toEqual([
      'open',
      'hidden',
    ]);
  });
});

test.each(BINDINGS)('Python 1.x on %s asks, answers, streams, lists and meets an error', async (binding) => {
  const token =
    binding === 'JSONRPC' ? (await moim.agent(agent.workflowId)).token : await bank.token(binding);
  const args = ['apps/e2e/src/a2a/python_client.py', cardBaseOf(agent, binding), token, binding];
  const { stdout } = await promisify(execFile)(process.env.MOIM_TEST_PYTHON, args);
  const { events, task, listed, refusal, skills } = JSON.parse(stdout);
  expect(stateOf(events.at(-1).statusUpdate)).toBe('input-required');
  expect([stateOf(task), partsOf(task, 'parts')]).toEqual(['completed', [{ text: '안녕 👋🏽' }]]);
  expect([listed, refusal, skills]).toEqual([[task.id], 'TaskNotCancelableError', ['open', 'hidden']]);
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
