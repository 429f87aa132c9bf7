/** Durable runs and schedules in the console. */
import { python, stateOf, textOf } from '@moim/testing';
import { durable, post, runsOn, scripted } from '../durable/scripted';
import { expect, expectAccessible, openTab, refused, test } from './console';

const STEPS = scripted(python`
  async def lose_answer(order):
      raise TimeoutError("the bank is slow")

  async def transfer(name, data):
      await moim.record("read-order", str, name)
      return str(await moim.effect("debit", lose_answer, {"to": "<b>Mom</b>"}))

  async def nap(name, data):
      await moim.sleep(86400)

  async def loan(name, data):
      await moim.sleep(1)
      callback = moim.callback("credit-check")
      yield {"event": "status", "data": callback.url}
      await callback.wait()
      await moim.effect("fee", pay, name)
      if await ledger.note(f"{name} attempt") == 1:
          os._exit(3)
      await moim.effect("debit", lose_answer, name)
      await moim.ask("Anything else?")
`);

test('a person looks a doubt up and resolves it, and the journal shows that', async ({
  moim,
  admin: page,
  watch,
}, info) => {
  const agent = await moim.deploy(STEPS, durable());
  const { id } = await agent.start('transfer 5');
  const { effectKey } = await runsOn(moim).doubtOf(id);

  await page.getByRole('link', { name: 'Doubts' }).click();
  await expect(page.getByRole('row', { name: /debit.*has no check/ })).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('doubts.png') });
  await page.getByRole('button', { name: 'Resolve' }).click();
  const dialog = page.getByRole('dialog');
  for (const text of [effectKey, '[{"to":"<b>Mom</b>"}]', 'the bank is slow'])
    await expect(dialog).toContainText(text);
  await dialog.getByRole('button', { name: 'Resolve' }).click();
  await expect(dialog.getByRole('radio', { checked: true })).toHaveCount(0);

  await dialog.getByLabel('It has happened').check();
  await dialog.getByLabel('What it returns to the steps').fill('receipt');
  watch.allow(refused(400));
  await dialog.getByRole('button', { name: 'Resolve' }).click();
  await expect(dialog).toContainText('is not JSON');
  await page.screenshot({ path: info.outputPath('doubt.png') });
  await dialog.getByLabel('What it returns to the steps').fill('"receipt"');
  await dialog.getByRole('button', { name: 'Resolve' }).click();
  await expect(page.getByText('Nothing is in doubt')).toBeVisible();
  const task = await agent.settled(id);
  expect([stateOf(task), textOf(task)]).toEqual(['completed', 'receipt']);

  await page.goto(`/tasks/${id}/journal`);
  await expect(page.getByRole('row', { name: /debit.*Done.*Settled by admin/ })).toBeVisible();
  await expect(page.getByText('"transfer 5"')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Show values' }).check();
  await expect(page.getByRole('row', { name: /read-order.*"transfer 5"/ })).toBeVisible();
  await expect(page.getByText('"receipt"')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('journal.png'), fullPage: true });
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
});

test("a run's timeline has a bar for each attempt and each suspension, in English and Korean", async ({
  moim,
  admin: page,
}, info) => {
  const { callbackOf, doubtOf, suspended } = runsOn(moim);
  // A run stays in its sandbox for a quarter of its timeout at most.
  const agent = await moim.deploy(STEPS, durable({ name: 'loans', sandbox: { timeout: '3s' } }));
  const { id } = await agent.start('loan');
  const url = await callbackOf(agent, id);
  await suspended(id);
  await page.goto(`/tasks/${id}/timeline`);
  await expect(page.getByRole('img', { name: /^Suspended · Callback credit-check: / })).toBeVisible();
  await post(url);
  const doubt = await doubtOf(id);
  await expect(page.getByRole('img', { name: /^Suspended · Doubt about debit: / })).toBeVisible();
  await moim.admin('POST', `tasks/${id}/doubts/${doubt.id}/resolve`, { as: 'done' });
  await agent.settled(id);

  await expect(page.getByRole('rowheader', { name: /^(Attempt|Suspended)/ })).toHaveText([
    'Attempt · 1',
    'Suspended · Sleep',
    'Attempt · 2',
    'Suspended · Callback credit-check',
    'Attempt · 3 · SANDBOX_LOST',
    'Attempt · 4',
    'Suspended · Doubt about debit',
    'Attempt · 5',
    'Suspended · Question',
  ]);
  await expect(page.getByRole('columnheader', { name: 'Suspended' })).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('timeline.png'), fullPage: true });

  await page.getByRole('combobox', { name: 'Language' }).selectOption('ko');
  await expect(page.getByRole('rowheader', { name: /^일시 중단/ })).toHaveText([
    '일시 중단 · 타이머',
    '일시 중단 · 콜백 credit-check',
    '일시 중단 · debit 확인 대기',
    '일시 중단 · 질문',
  ]);
  await expect(page.getByRole('rowheader', { name: /^시도/ })).toHaveCount(5);
  await page.screenshot({ path: info.outputPath('timeline-ko.png'), fullPage: true });
  await openTab(page, '저널');
  await expect(page.getByRole('row', { name: /일시 중단.*완료.*콜백 credit-check/ })).toBeVisible();
  await page.screenshot({ path: info.outputPath('journal-ko.png'), fullPage: true });
  await agent.send('no', { taskId: id });
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
});

test("a workflow's tasks show its schedules, and its runs can be moved from there", async ({
  moim,
  admin: page,
}, info) => {
  const schedules = [{ name: 'leap-day', cron: '0 9 29 2 *', timezone: 'Asia/Seoul', text: 'nap' }];
  const options = durable({ name: 'napping', manifest: { schedules } });
  const agent = await moim.deploy(STEPS, options);
  await runsOn(moim).suspended((await agent.start('nap')).id);
  await moim.rollOut(`${STEPS}\n# changed`, options);

  await page.goto(`/workflows/${agent.workflowId}/tasks`);
  await expect(page.getByRole('row', { name: /leap-day.*Asia\/Seoul/ }).locator('time')).toHaveCount(3);
  await expect(page.getByText('Revision 1: 1')).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('runs.png'), fullPage: true });
  await page.getByRole('button', { name: 'Move to the serving revision' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Move to the serving revision' }).click();
  await expect(page.getByText('Revision 2: 1')).toBeVisible();
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
});
