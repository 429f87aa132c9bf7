/** No lease expires on this platform, so whatever another worker takes over, it takes for want of a heartbeat. */
import { type Agent, stateOf, textOf, until, untilRecovered, usePlatform } from '@moim/testing';
import { COUNTER, ECHO, streamedText } from '@moim/testing/steps';
import { bareMessage, type Script, scriptedAgent, taskIn } from '../external/scripted-agent';

const moim = usePlatform({
  args: ['--workers', '2'],
  env: { MOIM_LEASE: '1h', MOIM_OUTBOUND_ALLOW: '127.0.0.1' },
});
const { ledger } = moim;
let counter: Agent, echo: Agent;

beforeAll(async () => {
  [counter, echo] = await Promise.all([moim.deploy(COUNTER), moim.deploy(ECHO)]);
});
afterEach(() => untilRecovered(moim));

const turnOf = async (id) => (await moim.sql('select * from turns where task_id = $1', [id]))[0];

async function register(name: string, script: Script) {
  const far = await scriptedAgent(script);
  const { id } = await moim.admin('PUT', `tenants/default/external-agents/${name}`, { cardUrl: far.url });
  return { far, agent: await moim.agent(id) };
}

test('a paused worker loses the turns that another can follow, keeps an unanswered message, and none fails', async () => {
  const answer = Promise.withResolvers<object>();
  const slow = await register('slow', { SendMessage: () => answer.promise });
  let there = taskIn('WORKING');
  const named = await register('named', { SendMessage: () => there, GetTask: () => there.task });
  const [first, second] = moim.pids('task-worker');
  try {
    process.kill(second, 'SIGSTOP');
    const [unanswered, ...followed] = await Promise.all(
      [slow.agent, named.agent, counter].map(async (agent) => (await agent.start('paused')).id),
    );
    await ledger.reached('paused');
    await until(() => slow.far.callsOf('SendMessage').length && named.far.callsOf('GetTask').length);
    const { fence } = await turnOf(unanswered);

    process.kill(first, 'SIGSTOP');
    process.kill(second, 'SIGCONT');
    there = taskIn('COMPLETED', 'followed');
    ledger.release('paused');
    expect(textOf(await named.agent.settled(followed[0]))).toBe('followed');
    expect((await counter.settled(followed[1])).artifacts[0].parts).toEqual([{ text: '0123456789' }]);
    expect((await turnOf(unanswered)).fence).toBe(fence);

    process.kill(first, 'SIGCONT');
    answer.resolve(bareMessage('at last'));
    expect(textOf(await slow.agent.settled(unanswered))).toBe('at last');
    const sends = [slow, named].map(({ far }) => far.callsOf('SendMessage').length);
    expect([...sends, ledger.count('paused')]).toEqual([1, 1, 1]);
  } finally {
    moim.signal('task-worker', 'SIGCONT');
  }
});

test('the turns and the deployments of killed workers go on under new ones', async () => {
  const stream = await counter.stream('SendStreamingMessage', { message: counter.message('killed') });
  await until(() => streamedText(stream.events) === '01234');
  const dead = (await moim.sql('select id from workers')).map(({ id }) => id);
  moim.signal('task-worker', 'SIGSTOP');
  await moim.killSandboxes(echo);
  await moim.restart('task-worker');
  ledger.release('killed');

  expect([streamedText(await stream.done), ledger.count('killed')]).toEqual(['0123456789', 1]);
  expect(stateOf(await echo.send('in a new sandbox'))).toBe('completed');

  await moim.sql(`update workers set seen_at = seen_at - interval '2 hours' where id = any($1)`, [dead]);
  await until(async () => (await moim.sql('select from workers where id = any($1)', [dead])).length === 0);
});

test('a worker without a heartbeat, as of the previous release, keeps its turn until its lease expires', async () => {
  const ids = [];
  for (const name of ['old', 'new']) ids.push((await counter.start(name)).id);
  await Promise.all([ledger.reached('old'), ledger.reached('new')]);
  await moim.sql('update turns set worker_id = null where task_id = $1', [ids[0]]);
  const { fence } = await turnOf(ids[0]);
  await moim.restart('task-worker');
  for (const name of ['old', 'new']) ledger.release(name);

  expect(stateOf(await counter.settled(ids[1]))).toBe('completed');
  expect((await turnOf(ids[0])).fence).toBe(fence);
  await moim.sql('update turns set lease_until = now() where task_id = $1', [ids[0]]);
  expect([stateOf(await counter.settled(ids[0])), ledger.count('old')]).toEqual(['completed', 1]);
});
