import { randomUUID } from 'node:crypto';
import { text as bodyOf } from 'node:stream/consumers';
import { type Agent, stateOf, until, useSharedPlatform } from '@moim/testing';
import { listen, webhook } from '@moim/testing/servers';
import { NUMBERS, NUMBERS_TEXT } from './numbers';
import { VERSATILE } from './versatile';

const moim = useSharedPlatform('brisk');
let agent: Agent;

beforeAll(async () => {
  agent = await moim.deploy(VERSATILE);
});

const sending = (text: string, taskPushNotificationConfig: object, fields?: object) => ({
  message: agent.message(text, fields),
  configuration: { taskPushNotificationConfig },
});
const sendWith = async (...args: Parameters<typeof sending>) =>
  (await agent.rpc('SendMessage', sending(...args))).result.task;
const historyOf = async (taskId: string) => (await moim.admin('GET', `tasks/${taskId}/pushes`)).webhooks;
const brief = ({ task, statusUpdate, artifactUpdate }) =>
  artifactUpdate ? artifactUpdate.artifact.artifactId : stateOf(task ?? statusUpdate);
const CHUNKED = ['submitted', 'working', 'rows', 'rows', 'rows', 'response', 'completed'];

test("a webhook gets what a stream does, with the config's credentials and an id for each delivery", async () => {
  const hook = await webhook();
  const config = {
    url: `${hook.url}/in?s=1`,
    token: 'tok',
    authentication: { scheme: 'Bearer', credentials: 'sesame' },
  };
  const stream = await agent.stream('SendStreamingMessage', sending('chunks', config), {
    headers: { 'moim-status-text': 'always' },
  });
  const [, ...streamed] = (await stream.done).map(({ data }) => data.result);
  expect((await hook.ended()).slice(1)).toEqual(streamed);
  expect(hook.taken().map(brief)).toEqual(CHUNKED);
  for (const each of hook.received) {
    expect(each).toMatchObject({
      path: '/in?s=1',
      headers: {
        authorization: 'Bearer sesame',
        'x-a2a-notification-token': 'tok',
        'content-type': 'application/a2a+json',
      },
    });
  }
  expect(new Set(hook.received.map(({ headers }) => headers['moim-delivery-id'])).size).toBe(CHUNKED.length);
  expect(JSON.stringify(await moim.sql('select * from push_configs')) + moim.logs).not.toMatch(
    /sesame|in\?s/,
  );
});

test('a webhook gets numbers exactly', async () => {
  const bodies: string[] = [];
  const url = await listen(async (request, response) => {
    bodies.push(await bodyOf(request));
    response.end();
  });
  await sendWith('', { url }, { parts: [{ data: NUMBERS }] });
  expect(await until(() => bodies.find((body) => body.includes('"name":"parts"')))).toContain(NUMBERS_TEXT);
});

test('a webhook that answers 503 three times, with a worker restart in between, gets every event in order', async () => {
  const hook = await webhook((count) => (count >= 3 && count <= 5 ? 503 : 200));
  const { id } = await sendWith('chunks', { url: hook.url });
  await until(async () => (await historyOf(id))[0].attempts.some(({ status }) => status === 503));
  await moim.restart('task-worker');

  expect((await hook.ended()).map(brief)).toEqual(CHUNKED);
  const retried = hook.received.slice(2, 6).map(({ headers }) => headers['moim-delivery-id']);
  expect(new Set(retried).size).toBe(1);
  await until(async () => (await historyOf(id))[0].owed === 0);
  const { stdout } = await moim.cli(['tasks', 'pushes', id]);
  expect(stdout).toMatch(/is up to date[^]*the webhook answered 503[^]*delivered/);
});

test('a delivery that a killed worker left unanswered is repeated under its id', async () => {
  const hook = await webhook((count) => (count === 2 ? new Promise(() => undefined) : 200));
  await sendWith('chunks', { url: hook.url });
  await until(() => hook.received.length === 2);
  await moim.restart('task-worker');
  expect((await hook.ended()).map(brief)).toEqual(CHUNKED);
  expect(hook.received[2].headers['moim-delivery-id']).toBe(hook.received[1].headers['moim-delivery-id']);
});

test('a config that only the repeat of a message carries is stored, once', async () => {
  const [hook, message] = [await webhook(() => 200), agent.message('chunks')];
  const { id: taskId } = (await agent.rpc('SendMessage', { message })).result.task;
  for (let repeats = 0; repeats < 2; repeats++)
    await agent.rpc('SendMessage', {
      message,
      configuration: { taskPushNotificationConfig: { url: hook.url } },
    });
  expect((await agent.rpc('ListTaskPushNotificationConfigs', { taskId })).result.configs).toMatchObject([
    { url: hook.url },
  ]);
});

test('a webhook that is gone is given up, and is sent what it is owed when it is set again', async () => {
  const hook = await webhook((count) => (count === 1 ? 410 : 200));
  const { id: taskId } = await sendWith('chunks', { url: hook.url });
  await until(async () => (await historyOf(taskId))[0].abandoned);
  expect(await historyOf(taskId)).toMatchObject([{ owed: CHUNKED.length, nextAttemptAt: null }]);
  await agent.rpc('CreateTaskPushNotificationConfig', { taskId, url: hook.url });
  expect((await hook.ended()).map(brief)).toEqual(CHUNKED);
});

test('a webhook that is given with every message gets each event once', async () => {
  const hook = await webhook();
  const { id: taskId } = await sendWith('input-required', { url: hook.url });
  await sendWith('chunks', { url: hook.url }, { taskId });
  expect((await hook.ended()).map(brief)).toEqual(['submitted', 'working', 'input-required', ...CHUNKED]);
});

test('a webhook that is set a moment too late gets the finished task', async () => {
  const [hook, task] = await Promise.all([webhook(), agent.send('chunks')]);
  await agent.rpc('CreateTaskPushNotificationConfig', { taskId: task.id, url: hook.url });
  expect(await hook.ended()).toEqual([{ task }]);
});

test("a finished task is sent to a config's new URL too", async () => {
  const { id: taskId } = await agent.send('chunks');
  for (const hook of [await webhook(), await webhook()]) {
    await agent.rpc('CreateTaskPushNotificationConfig', { taskId, id: 'a', url: hook.url });
    expect((await hook.ended()).map(brief)).toEqual(['completed']);
    await until(async () => (await historyOf(taskId))[0].owed === 0);
  }
});

test('an event that is too large for a webhook does not keep it from the later ones', async () => {
  const hook = await webhook((count) => (count === 3 ? 413 : 200));
  const { id } = await sendWith('chunks', { url: hook.url });
  expect((await hook.ended()).map(brief)).toEqual(CHUNKED.toSpliced(2, 1));
  expect((await historyOf(id))[0].attempts[2]).toMatchObject({ status: 413 });
});

test('a deleted webhook is sent no more', async () => {
  const [deleted, kept] = await Promise.all([webhook(), webhook()]);
  const { id: taskId } = await agent.send('input-required');
  await agent.rpc('CreateTaskPushNotificationConfig', { taskId, id: 'a', url: deleted.url });
  await agent.rpc('DeleteTaskPushNotificationConfig', { taskId, id: 'a' });
  await sendWith('chunks', { url: kept.url }, { taskId });
  await kept.ended();
  expect(deleted.received).toEqual([]);
});

test('the URL of a file part is never fetched', async () => {
  const name = randomUUID();
  const { address, port } = moim.ledger.address;
  const hook = await webhook();
  await sendWith('', { url: hook.url }, { parts: [{ url: `http://${address}:${port}/note/${name}` }] });
  expect(JSON.stringify(await hook.ended())).toContain(name);
  expect(moim.ledger.count(name)).toBe(0);
});

test('a task has at most 16 webhooks', async () => {
  const { id: taskId } = await agent.send('input-required');
  const { url } = await webhook();
  const create = (id: number) => agent.rpc('CreateTaskPushNotificationConfig', { taskId, id: `${id}`, url });
  const answers = await Promise.all(Array.from({ length: 18 }, (_, id) => create(id)));
  expect(answers.flatMap(({ error }) => error?.message ?? [])).toEqual(
    Array(2).fill(expect.stringContaining('limit of 16')),
  );
});

test('an agent whose card promises no pushes refuses them', async () => {
  const { url } = await webhook();
  const quiet = await moim.deploy(VERSATILE, {
    manifest: { a2a: { capabilities: { pushNotifications: false } } },
  });
  expect((await quiet.rpc('SendMessage', sending('anything', { url }))).error.code).toBe(-32003);
  expect((await quiet.rpc('ListTaskPushNotificationConfigs', { taskId: randomUUID() })).error.code).toBe(
    -32003,
  );
});

test('an event that takes long to read is sent under the same claim, and not read again and again', async () => {
  const { promise: locked, resolve: lock } = Promise.withResolvers<number>();
  const hook = await webhook((count) => (count === 1 ? locked : 204));
  const { id } = await sendWith('hello', { url: hook.url });
  await until(() => hook.received.length);
  const fenceOf = async () =>
    (await moim.sql('select fence from push_configs where task_id = $1', [id]))[0].fence;
  const events = await moim.lock('lock table task_events');
  const fence = await fenceOf();
  lock(204);

  const late = `select from push_configs where task_id = $1 and acked_seq > 0 and due_at < now() + interval '2.5s'`;
  await until(async () => (await moim.sql(late, [id])).length);
  const attempts = await moim.lock('lock table push_attempts');
  await events.release();
  await until(() => hook.received.length > 1);
  expect(await fenceOf()).toBe(fence);
  await attempts.release();
  await hook.ended();
});

test('a deleted workflow leaves no webhook and no attempt', async () => {
  const [own, delivered, failing] = [await moim.deploy(VERSATILE), await webhook(), await webhook(() => 503)];
  const ids = [];
  for (const hook of [delivered, failing]) {
    ids.push((await own.rpc('SendMessage', sending('chunks', { url: hook.url }))).result.task.id);
    await until(async () => (await historyOf(ids.at(-1)))[0].attempts.length);
  }
  const configs = await moim.sql('select id from push_configs where task_id = any($1)', [ids]);
  expect(configs).toHaveLength(2);
  await moim.admin('DELETE', `workflows/${own.workflowId}`);
  const rows = `select from push_configs where id = any($1)
                union all select from push_attempts where config_id = any($1)`;
  await until(async () => (await moim.sql(rows, [configs.map(({ id }) => id)])).length === 0);
  expect(moim.logs).not.toContain('"level":"error"');
});
