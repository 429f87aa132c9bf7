/** Durable runs and schedules in the console. */
import { python, stateOf, textOf } from '@moim/testing';
import { durable, runsOn, scripted } from '../durable/scripted';
import { expect, expectAccessible, refused, test } from './console';

const STEPS = scripted(python`
  async def lose_answer(order):
      raise TimeoutError("the bank is slow")

  async def transfer(name, data):
      await moim.record("read-order", str, name)
      return str(await moim.effect("debit", lose_answer, {"to": "<b>Mom</b>"}))

  async def nap(name, data):
      await moim.sleep(86400)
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
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('journal.png'), fullPage: true });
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
