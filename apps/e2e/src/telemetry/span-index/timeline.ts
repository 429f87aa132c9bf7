/** A task's timeline, and its drawing in the CLI. */
import { python, stateOf } from '@moim/testing';
import { newTrace } from '../backend';
import { master, moim, timelineOf, traced } from './platform';

test("the timeline has each turn's wait, every sub-task's states, and of other tenants only the public fields", async () => {
  const { id } = await master.send('Send 5000 won to Mom, and tell me my balance');
  expect(stateOf(await master.send('yes', { taskId: id }))).toBe('completed');
  const whole = await traced(id, 2);
  const statesOf = (agent: string) =>
    whole.tasks.find((task) => task.workflow === agent).states.map(({ state }) => state);
  expect(statesOf('team-a/balance')).toEqual(['submitted', 'working', 'completed']);
  expect(statesOf('team-b/transfer')).toEqual([
    'submitted',
    'working',
    'input-required',
    'submitted',
    'working',
    'completed',
  ]);
  const [, , asking, , , done] = whole.tasks[0].states;
  expect(whole.waits).toHaveLength(2);
  expect(whole.waitedMs).toBeCloseTo(done.startMs - asking.durationMs, 1);
  const { stdout } = await moim.cli(['trace', id]);
  expect(stdout).toMatch(
    /is completed\. The user waited[^]*turn 1[^]*team-a\/balance: completed[^]*turn 2[^]*team-b\/transfer: completed/,
  );
  expect(stdout).not.toMatch(/Mom|5,?000 won/);

  const theirs = (timeline) =>
    timeline.spans.filter(
      ({ kind, attributes }) => kind !== 'CLIENT' && ![undefined, id].includes(attributes['a2a.task.id']),
    );
  const namesIn = (spans) =>
    [...new Set(spans.flatMap(({ attributes }) => Object.keys(attributes)))]
      .filter((name: string) => name.startsWith('moim.'))
      .sort();
  const seen = await timelineOf(id, await moim.member('front-desk', { default: 'viewer' }));
  expect([theirs(seen).length, namesIn(theirs(seen))]).toEqual([
    theirs(whole).length,
    ['moim.agent.id', 'moim.binding', 'moim.dialect'],
  ]);
  expect(namesIn(theirs(whole))).toContain('moim.step.file');
  expect(seen.tasks.map(({ own, activities }) => [own, activities[0].name])).toEqual([
    [true, 'main.py'],
    // The balance, the transfer, and its two entries in the ledger.
    ...Array(4).fill([false, null]),
  ]);
  expect((await timelineOf(id, await moim.member('teller', { 'team-b': 'viewer' }))).status).toBe(404);
});

test('tools that overlap count once, and another task under the same trace id is not shown', async () => {
  const agent = await moim.deploy(python`
    import time, moim
    def run(data):
        with moim.tool("outer"), moim.tool("inner"):
            time.sleep(0.05)
  `);
  const trace = newTrace();
  const [{ id }] = [await agent.send('one', {}, trace), await agent.send('two', {}, trace)];
  await traced(id);
  const { tasks, spans } = await moim.json(['trace', id]);
  expect(spans.map(({ attributes }) => attributes['a2a.task.id'])).toEqual(Array(7).fill(id));
  expect(tasks[0].toolMs).toBeCloseTo(tasks[0].activities.find(({ name }) => name === 'outer').durationMs, 1);
  expect(tasks[0].toolMs).toBeGreaterThanOrEqual(50);
  expect((await moim.cli(['trace', id])).stdout).toMatch(/▓.* ms {4}tool outer\n.*▓.* ms {6}tool inner/);
});

test('the drawing keeps the slow one of many tools, and folds the rest', async () => {
  const agent = await moim.deploy(python`
    import time, moim
    def run(data):
        for number in range(60):
            with moim.tool("many"):
                time.sleep(0.3 * (number == 50))
  `);
  const { id } = await agent.send('go');
  await traced(id);
  const rows = (await moim.cli(['trace', id])).stdout.match(/[\d.]+ m?s +tool.*/g);
  expect(rows).toEqual([
    expect.stringMatching(/tool many, 59 more times in all$/),
    expect.stringMatching(/^([3-9]\d\d ms|[\d.]+ s) +tool many$/),
  ]);
});
