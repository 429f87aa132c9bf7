/** The commands with which a developer tries a workflow out. */
import { join } from 'node:path';
import { until, useSharedPlatform, writeFolder } from '@moim/testing';
import { CONFIRM, ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();

beforeAll(async () => {
  await writeFolder(join(moim.folder, 'steady'), { 'moim.yaml': 'name: steady', 'main.py': ECHO });
  await moim.deploy(ECHO, { name: 'steady' });
});

test('init, deploy, send, logs and tasks work together, and unchanged input makes no revision', async () => {
  await moim.json(['init', '내 에이전트']);
  const deployed = await moim.json(['deploy', '내 에이전트']);
  expect(deployed).toEqual({
    workflowId: expect.any(Number),
    cardId: expect.any(Number),
    revision: 1,
    url: `${moim.run.gatewayUrls[0]}/a2a/${deployed.cardId}/`,
  });
  expect(await moim.json(['deploy', '내 에이전트'])).toEqual(deployed);

  const name = '내-에이전트';
  expect((await moim.cli(['send', `default/${name}`, 'hi \x1b[2J'])).stdout).toBe('You said: hi \\x1b[2J\n');
  const [{ id }] = await moim.json(['tasks', 'list', name]);
  expect((await moim.cli(['tasks', 'get', name, id])).stdout).toContain('agent: You said: hi');
  expect(await until(async () => (await moim.json(['logs', name]))[0])).toMatchObject({
    taskId: id,
    text: 'message 1 of this conversation',
  });
  expect((await moim.cli(['init', '내 에이전트'])).stderr).toContain('already exists');
});

test('columns line up beside Hangul', async () => {
  await moim.deploy(ECHO, { name: '가나다라마바사아자차카타파하' });
  const [head, ...rows] = (await moim.cli(['list'])).stdout.split('\n');
  const wide = rows.find((row) => row.includes('가나다')).replace(/[가-힣]/g, '##');
  expect(wide.indexOf('serving')).toBe(head.indexOf('STATE'));
});

test('send answers a question by --task, and tasks cancel ends one in its own workflow only', async () => {
  const { name } = await moim.deploy(CONFIRM);
  const [first, second] = await Promise.all([
    moim.json(['send', name, 'pay']),
    moim.json(['send', name, 'pay']),
  ]);
  expect(await moim.json(['send', name, 'yes', '--task', first.taskId])).toMatchObject({
    state: 'completed',
    text: 'paid after yes',
  });
  expect((await moim.cli(['tasks', 'cancel', 'steady', second.taskId])).stderr).toContain(
    'not one of steady',
  );
  expect((await moim.json(['tasks', 'cancel', second.taskId])).state).toBe('canceled');
  expect((await moim.cli(['tasks', 'cancel', first.taskId])).stderr).toContain('already completed');
});

test('logs -f shows lines as they come', async () => {
  const agent = await moim.deploy('def run(data):\n    print(data["question"])');
  const { child, output, exited } = moim.spawn(['logs', agent.name, '-f']);
  for (const word of ['first', 'second']) {
    await agent.send(word);
    await until(() => output.stdout.includes(word));
  }
  child.kill('SIGINT');
  expect((await exited).stdout.match(/first|second/g)).toEqual(['first', 'second']);
});

test.each([
  [['send', 'nobody', 'hi'], {}, 'There is no workflow nobody'],
  [['deploy', 'nowhere'], {}, 'nowhere is not a folder'],
  [['deploy', 'steady', '--env-file', 'none'], {}, 'none does not exist'],
  [['keys', 'create', 'steady', '--expires', 'soon'], {}, 'Expected a duration'],
  [['secrets', 'set', 'steady', 'A'], {}, 'No value came on stdin'],
  [['lisst'], {}, 'unknown command'],
  [['list'], { MOIM_URL: 'http://127.0.0.1' }, 'set MOIM_TOKEN too'],
])('moim %j fails with its cause, as text and as JSON', async (args, env, cause) => {
  const { status, stdout, stderr } = await moim.cli([...args, '--json'], { env });
  expect([status, stderr, JSON.parse(stdout).error.message]).toEqual([
    1,
    expect.stringContaining(cause),
    expect.stringContaining(cause),
  ]);
});
