/** A test run of a durable workflow has real effects, so it waits, undoes and doubts like the workflow itself. */
import { python, until, useSharedPlatform } from '@moim/testing';
import { durable, scripted } from './scripted';

const moim = useSharedPlatform();
const { ledger } = moim;

const STEPS = scripted(python`
  async def lose_answer(name):
      raise TimeoutError

  async def transfer(name, data):
      await moim.effect("debit", pay, name, undo=refund)
      await ledger.note(f"{name} attempt")
      await moim.sleep(1)
      if (await moim.ask("Sure?")).text != "yes":
          raise ValueError("not confirmed")
      return await moim.effect("credit", pay, f"{name} credit")

  async def doubts(name, data):
      return await moim.effect("debit", lose_answer, name)
`);

/** Saves a workflow that never serves. With this timeout, a sleep of a second suspends its runs. */
async function save(name: string) {
  await moim.admin('POST', 'revisions', moim.upload(STEPS, durable({ name, sandbox: { timeout: '3s' } })));
  return (...args: string[]) => moim.json(['test', name, ...args]);
}

const counts = (name: string) => [name, `${name} credit`, `${name} refund`].map((each) => ledger.count(each));

test('it sleeps, asks and pays, with each effect once', async () => {
  const send = await save('paying');
  const asked = await send('transfer paid');
  expect([asked.text, ledger.count('transfer paid attempt')]).toEqual(['Sure?', 2]);
  expect((await send('yes', '--task', asked.taskId)).text).toBe('receipt for transfer paid credit');
  expect(counts('transfer paid')).toEqual([1, 1, 0]);
});

test('it is undone when it fails', async () => {
  const { taskId } = await (await save('failing'))('transfer refused');
  const { status, stderr } = await moim.cli(['test', 'failing', 'no', '--task', taskId]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('not confirmed')]);
  expect(counts('transfer refused')).toEqual([1, 0, 1]);
});

test('ending it undoes the effects of the runs that are still open', async () => {
  const send = await save('ended');
  await send('transfer ended');
  expect(await send('--end')).toEqual({ revisions: [1] });
  expect(counts('transfer ended')).toEqual([1, 0, 1]);
});

test('one that has been left alone is undone before it goes', async () => {
  await (
    await save('left')
  )('transfer left');
  await moim.sql(`update workflows set test_until = now() where name = 'left@1'`);
  await until(async () => (await moim.json(['status', 'left'])).testRuns.length === 0);
  expect(counts('transfer left')).toEqual([1, 0, 1]);
});

test("its doubt is listed under the test run's name, and a decision lets it go on", async () => {
  const sending = (await save('doubting'))('doubts');
  const doubt = await until(async () => (await moim.admin('GET', 'doubts')).doubts[0]);
  expect(doubt).toMatchObject({ workflow: 'default/doubting@1', name: 'debit' });
  await moim.json(['doubts', 'resolve', String(doubt.id), '--done', '--result', '"found"']);
  expect((await sending).text).toBe('found');
});
