/** A restored installation in the console. */
import { python, stateOf, textOf, until } from '@moim/testing';
import { expect, expectAccessible, test } from './console';

const ASKS = python`
  def run(data):
      return "paid" if data["question"] == "yes" else {"a2a_status": "input-required", "text": "Pay?"}
`;

test('an administrator discards one held task, releases another and lets callers in', async ({
  moim,
  admin: page,
}, info) => {
  const agent = await moim.deploy(ASKS);
  const [paid, open] = [await agent.send('first'), await agent.send('second')];
  // As a service leaves it that has found a restore, but with the time unchanged, so that none restarts.
  await moim.sql(`
    insert into holds select id, workflow_id from tasks where workflow_id = ${agent.workflowId};
    update lineage set status = 'closed', sign = 'copy', kept_until = now()`);

  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: 'restored' })).toContainText('Held tasks: 2');
  await page.getByRole('link', { name: 'See what is held' }).click();
  const rows = page.getByRole('row', { name: /Waiting for an answer/ });
  await expect(rows).toHaveCount(2);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('restore.png') });

  const confirm = (name: string) =>
    page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  for (const [verb, left] of [
    ['Discard', 1],
    ['Release', 0],
  ] as const) {
    await rows.first().getByRole('button', { name: verb }).click();
    await confirm(verb);
    await expect(rows).toHaveCount(left);
  }
  await page.getByRole('button', { name: 'Let callers in' }).click();
  await confirm('Let callers in');
  await expect(page.getByText('Callers are let in.')).toBeVisible();

  expect(stateOf(await until(() => agent.get(paid.id).catch(() => undefined)))).toBe('failed');
  expect(textOf(await agent.send('yes', { taskId: open.id }))).toBe('paid');
});
