/** Approvals in the console. */
import { textOf, until } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { ASKING, Decider } from '../approvals/asking';
import { durable } from '../durable/scripted';
import {
  button,
  chatWith,
  complete,
  expect,
  expectAccessible,
  field,
  link,
  openTab,
  replies,
  row,
  say,
  signIn,
  submit,
  test,
} from './console';

test('a member with no tenant is put in a group, follows the webhook’s link, and approves', async ({
  moim,
  admin: page,
}, info) => {
  const [payer, hook] = await Promise.all([
    moim.deploy(ASKING, durable()),
    webhook(),
    moim.member('loan-officer'),
  ]);
  await page.goto('/members');
  await complete(button(row(page, 'loan-officer'), 'Groups'), { Groups: 'loan-officers' });
  await page.goto('/tenants/default');
  await openTab(page, 'Approvals');
  await expect(await submit(button(page, 'Set webhook'), { URL: hook.url })).toContainText('whsec_');

  const memo = `<b>Mom</b>\u202e${' '.repeat(150)}"won": 1`;
  const { id } = await payer.send('pays the loan', { metadata: { by: 'group:loan-officers', memo } });
  const { data } = await until(() => hook.taken().find((body) => body.data.taskId === id));
  await moim.admin('DELETE', 'tenants/default/approval-webhook');
  await page.goto('about:blank');
  await page.context().clearCookies();
  await signIn(page, 'loan-officer');
  await link(page, 'Approvals').click();
  await expect(row(page, 'pays the loan')).toContainText('0 of 1');
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('inbox.png') });

  await page.goto(data.url);
  const details = page.getByRole('group', { name: 'Details' });
  for (const text of ['"won": 1000000.10', '1002003004005006007', String.raw`"<b>Mom</b>\u202e`])
    await expect(details).toContainText(text);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('request.png'), fullPage: true });
  await complete(button(page, 'Approve'), { Comment: 'Checked' });
  await expect(row(page, 'loan-officer')).toContainText('Checked');
  await expect(button(page, 'Approve')).toBeHidden();
  await expect
    .poll(async () => textOf(await payer.get(id)))
    .toBe('Reserved. approved, loan-officer True Checked');
});

test('the chat shows the wait, takes no answer to it, and goes on by itself', async ({
  moim,
  admin: page,
}) => {
  const [payer, decider] = await Promise.all([
    moim.deploy(ASKING, durable()),
    Decider.named(moim, 'chat-manager'),
  ]);
  await chatWith(moim, page, payer);
  await say(page, 'pays from the chat');
  await expect(replies(page)).toContainText('The task waits for an approval');
  await expect(field(page, 'Message')).toHaveAttribute('placeholder', 'Write a message');
  await decider.approve('pays from the chat');
  await expect(replies(page)).toContainText('Reserved. approved, chat-manager True');
  await expect(replies(page)).not.toContainText('waits for an approval');
});
