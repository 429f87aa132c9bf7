/** Runs that are due together enter the backlog a part at a time, so they leave room for new messages. */
import { python, until, useSharedPlatform } from '@moim/testing';
import { durable, post, scripted } from './scripted';

// It has one worker. Several may each wake a part at the same moment.
const moim = useSharedPlatform();
const { ledger } = moim;

const MOST_WOKEN = 500;
const RUNS = MOST_WOKEN + 60;

const STEPS = scripted(python`
  async def waits(name, data):
      callback = moim.callback("bank")
      await moim.record("url", str, callback.url)
      await callback.wait()
      await moim.effect("pay", pay, name)
`);

const count = async (rows: string) => (await moim.sql(`select from ${rows}`)).length;

test('of more runs than are woken at once, the rest stay suspended until there is room, and all go on', async () => {
  const options = durable({ name: 'crowded' });
  const agent = await moim.deploy(STEPS, options);
  const backlog = async () => (await moim.describe(agent)).backlog.waiting;
  const suspendedRuns = () => count('turns where is_suspended');
  for (let started = 0; started < RUNS; started += 20)
    await Promise.all(Array.from({ length: 20 }, () => agent.start('waits')));
  await until(async () => (await suspendedRuns()) === RUNS);
  await moim.rollOut(`${STEPS}\n# changed`, options);
  await agent.start('waits');
  await until(async () => (await suspendedRuns()) === RUNS + 1);
  const stored = await moim.sql(
    `select value from journal where key = 'record 1 url' order by position desc`,
  );
  const [ofNewRevision, ...ofOldRevision] = stored.map(({ value }) => JSON.parse(value));

  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  await moim.whilePaused('task-worker', async () => {
    for (const url of ofOldRevision) expect(await post(url)).toBe(202);
  });
  await until(async () => (await backlog()) >= MOST_WOKEN);
  // Each revision has a limit of its own. So this run is woken, and by a look that has passed the others over.
  await post(ofNewRevision);
  await until(async () => (await count('turns where is_suspended and run_revision = 2')) === 0);
  expect([await backlog(), await suspendedRuns()]).toEqual([MOST_WOKEN + 1, RUNS - MOST_WOKEN]);

  await moim.admin('POST', `workflows/${agent.workflowId}/resume`);
  await until(async () => (await count('runs')) === 0);
  expect([await count(`tasks where state = 'completed'`), ledger.count('waits')]).toEqual([
    RUNS + 1,
    RUNS + 1,
  ]);
});
