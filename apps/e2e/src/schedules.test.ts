import { type Agent, python, until, useSharedPlatform } from '@moim/testing';
import { indexedWhere } from './telemetry/backend';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

const REPORT = python`
  import ledger

  async def run(data):
      data["memory"]["ticks"] = data["memory"].get("ticks", 0) + 1
      await ledger.hold(data["question"])
      return f"{data['a2a']['caller']} {data['memory']['ticks']} {data['a2a']['metadata']['scheduledFor']}"
`;

// Its next tick is a 29 February, and the tests make ticks due by hand.
const options = (name: string, more = {}) => ({
  name,
  manifest: {
    schedules: [{ name: 'report', cron: '0 9 29 2 *', timezone: 'Asia/Seoul', text: name, ...more }],
  },
});

const schedulesOf = async ({ workflowId }: Agent) =>
  (await moim.admin('GET', `workflows/${workflowId}/schedules`)).schedules;
const tasksOf = async ({ workflowId }: Agent) =>
  (await moim.admin('GET', `tasks?workflowId=${workflowId}&caller=schedule:report`)).tasks;

async function tick({ workflowId }: Agent, at: string) {
  await moim.sql('update schedules set next_at = $2 where workflow_id = $1', [workflowId, at]);
  await until(
    async () =>
      (await moim.sql('select from schedules where workflow_id = $1 and next_at > now()', [workflowId]))
        .length,
  );
}

async function answerOf(id: string) {
  await until(async () => (await moim.admin('GET', `tasks?id=${id}`)).tasks[0].state === 'completed');
  return (await moim.admin('GET', `tasks/${id}`)).task.status.message.parts[0].text;
}

test('ticks that were missed make one task, a tick is skipped while that runs, and the tasks share their memory', async () => {
  const agent = await moim.deploy(REPORT, options('missed'));
  await tick(agent, '2000-02-29T00:00Z');
  await ledger.reached('missed');
  await tick(agent, '2004-02-29T00:00Z');
  const tasks = await tasksOf(agent);
  expect([tasks.length, (await schedulesOf(agent))[0].lastTaskId]).toEqual([1, tasks[0].id]);
  await until(async () =>
    (await moim.workflowLogs(agent)).some(({ text }) => /skipped its tick of 2004.*still running/.test(text)),
  );

  ledger.release('missed');
  expect(await answerOf(tasks[0].id)).toBe('schedule:report 1 2000-02-29T00:00:00.000Z');
  await tick(agent, '2008-02-29T00:00Z');
  expect(await answerOf((await tasksOf(agent))[0].id)).toBe('schedule:report 2 2008-02-29T00:00:00.000Z');
  const spans = () => indexedWhere(moim, 'task_id = $1', [tasks[0].id]);
  await until(async () => (await spans()).some(({ name }) => name === 'schedule_tick'));
});

test('a tick is skipped while the durable run of the last one waits at a question', async () => {
  const { name, manifest } = options('asking');
  const code = 'import moim\nasync def run(data):\n    await moim.ask("Sure?")\n';
  const agent = await moim.deploy(code, { name, manifest: { ...manifest, durable: true } });
  await tick(agent, '2000-02-29T00:00Z');
  await until(async () => (await tasksOf(agent))[0].state === 'input-required');
  await tick(agent, '2004-02-29T00:00Z');
  expect(await tasksOf(agent)).toHaveLength(1);
});

test('a tick that a worker has sent, and has died before noting, makes no second task', async () => {
  const agent = await moim.deploy(REPORT, options('repeated'));
  ledger.release('repeated');
  await tick(agent, '2000-02-29T00:00Z');
  await answerOf((await tasksOf(agent))[0].id);
  await tick(agent, '2000-02-29T00:00Z');
  expect([(await tasksOf(agent)).length, ledger.count('repeated')]).toEqual([1, 1]);
});

test('a deploy keeps the next tick unless the times have changed, and a stop ends the schedule', async () => {
  const agent = await moim.deploy(REPORT, options('kept'));
  const midnights = (await moim.json(['schedules', 'kept']))[0].nextTimes.map((time) => time.slice(4));
  expect(midnights).toEqual(Array(3).fill('-02-29T00:00:00.000Z'));
  await moim.sql(`update schedules set next_at = '9000-01-01Z' where workflow_id = $1`, [agent.workflowId]);
  await moim.rollOut(REPORT, options('kept', { text: 'other' }));
  expect((await schedulesOf(agent))[0]).toMatchObject({
    text: 'other',
    nextTimes: { 0: '9000-01-01T00:00:00.000Z' },
  });
  await moim.rollOut(REPORT, options('kept', { timezone: 'UTC' }));
  expect((await schedulesOf(agent))[0].nextTimes[0]).toMatch(/-02-29T09:00/);
  await moim.admin('POST', `workflows/${agent.workflowId}/stop`);
  expect(await schedulesOf(agent)).toEqual([]);
});

test('the fields of a cron line may stand between tabs or no-break spaces', async () => {
  const agent = await moim.deploy(REPORT, options('pasted', { cron: '0\t9\u00a029  2 *' }));
  expect((await schedulesOf(agent))[0].cron).toBe('0 9 29 2 *');
});

test.each([
  ['cron: */15 * * * *', /^moim.yaml:5: .* between quotes/],
  ['cron: @daily', /^moim.yaml:5: .* between quotes/],
  ['cron: "@daily"\n    timezone: BST', /^moim.yaml:6: .*timezone.* such as Asia\/Seoul/],
  ['cron: 0 25 * * *', /^moim.yaml:5: .*cron.* is not a cron line.*MON-FRI/],
  ['cron: "@daily"\n    timezone: Seoul', /^moim.yaml:6: .*timezone.* such as Asia\/Seoul/],
])('%j is refused with its line and the remedy', async (lines, message) => {
  const files = { 'moim.yaml': `name: bad\nschedules:\n  - name: a\n    text: b\n    ${lines}\n` };
  await expect(moim.submit(REPORT, { files })).rejects.toThrow(message);
});
