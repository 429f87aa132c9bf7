/** What the console says has happened, has happened. */
import { PASSWORD, python } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { CONFIRM, ECHO } from '@moim/testing/steps';
import {
  button,
  chatWith,
  complete,
  deploy,
  expect,
  field,
  fill,
  link,
  refused,
  replies,
  row,
  say,
  signIn,
  test,
  write,
} from './console';

test("a task's history shows words and causes exactly as they were written", async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy('def run(data):\n    raise ValueError("in __init__")\n');
  await page.goto(`/tasks/${(await agent.send('2*3*4')).id}`);
  await expect(page.getByRole('tabpanel')).toContainText(/2\*3\*4.*in __init__/);
});

test('events that a webhook has refused are not shown as delivered', async ({ moim, admin: page }) => {
  const [agent, hook] = [await moim.deploy(ECHO), await webhook(() => 413)];
  const configuration = { taskPushNotificationConfig: { url: hook.url } };
  const { id } = (await agent.rpc('SendMessage', { message: agent.message('hi'), configuration })).result
    .task;
  await expect.poll(async () => (await moim.admin('GET', `tasks/${id}/pushes`)).webhooks[0].owed).toBe(0);
  await page.goto(`/tasks/${id}/pushes`);
  await expect(page.getByText(/^\d refused as too large$/)).toBeVisible();
  await expect(page.getByText('Delivered', { exact: true })).toHaveCount(0);
});

test("when the answer to Deploy's save is lost, the page says that nothing is confirmed", async ({
  moim,
  admin: page,
  watch,
}) => {
  const agent = await moim.deploy(ECHO);
  await page.goto(`/workflows/${agent.workflowId}`);
  await write(page, `${ECHO}# changed\n`);
  watch.allow(/ERR_FAILED/);
  await page.route('**/api/admin/revisions', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Deploy').click();
  await expect(page.getByText('Revision 2 is the latest.')).toBeVisible();
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  await expect(page.getByRole('alert')).toContainText('The deploy is not confirmed');
  await deploy(page, 2);
});

test('a cancel at a question is no second outcome', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(
    'def run(data):\n    return {"text": "?", "a2a_status": data["question"]}\n',
  );
  await agent.cancel((await agent.send('input-required')).id);
  await agent.send('failed');
  // The time at the question is written together with the cancel.
  await expect
    .poll(async () => (await moim.admin('GET', `overview?workflowId=${agent.workflowId}`)).total)
    .toMatchObject({ messages: 2, asked: 1, failed: 1, askedMs: expect.any(Number) });
  await page.goto(`/?workflow=${agent.workflowId}`);
  await expect(page.getByRole('definition')).toContainText(['2', '50%']);
});

test('Access says when a grant needs a deploy, and when its agent is gone', async ({ moim, admin: page }) => {
  const code = python`
    import moim
    async def run(data):
        return (await moim.call("wanted", "hi")).text
  `;
  const [callee, caller] = await Promise.all([
    moim.deploy(ECHO, { name: 'wanted' }),
    moim.deploy(code, { name: 'wanting' }),
  ]);
  const asking = { name: 'wanting', manifest: { calls: ['wanted'] } };
  await moim.admin('POST', 'revisions', moim.upload(code, asking));
  await moim.decide('approve', 'default/wanting', 'default/wanted');
  await page.goto('/access');
  await expect(row(page, 'default/wanting')).toContainText('Needs a deploy');
  expect(JSON.stringify(await caller.send('hi'))).toContain('The deployed revision must name it');

  await moim.deploy(code, asking);
  await expect(row(page, 'default/wanting')).toContainText('Granted');
  await moim.admin('POST', `workflows/${callee.workflowId}/stop`);
  await expect(row(page, 'default/wanting')).toContainText('Agent stopped');
  await moim.admin('DELETE', `workflows/${callee.workflowId}`);
  await expect(row(page, 'default/wanting')).toContainText('Agent deleted');
  await moim.deploy(ECHO, { name: 'wanted' });
  await expect(row(page, 'default/wanting')).toContainText('Requested');
});

test('a new secret is not announced as a deploy', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(ECHO, { name: 'needy' });
  await moim.rollOut(`import os\nos.environ["KEY"]\n${ECHO}`, { name: 'needy' });
  await page.goto(`/workflows/${agent.workflowId}?view=variables`);
  await complete(button(page, 'Add secret'), { Name: 'KEY', Value: 'x' });
  await expect(
    page.getByText('Revision 1 now runs with the new secrets. Revision 2 is not deployed.'),
  ).toBeVisible();
});

for (const way of ['pasted as the code', 'opened on the sign-in page']) {
  test(`an invitation link works when it is ${way}`, async ({ moim, page, baseURL }) => {
    const name = way.split(' ')[0];
    const invitation = `${baseURL}/sign-in#invitation=${(await moim.admin('POST', 'members', { name })).code}`;
    await page.goto('/sign-in');
    await expect(field(page, 'Name')).toBeVisible();
    if (name === 'opened') await page.goto(invitation);
    else {
      await button(page, 'I have an invitation').click();
      await page.getByLabel(/^Invitation/).fill(invitation);
    }
    await fill(page, { 'Choose a password': PASSWORD });
    await button(page, 'Sign in').click();
    await expect(button(page, name)).toBeVisible();
  });
}

test('an open console follows a change of role', async ({ moim, page }) => {
  await moim.member('promoted', { default: 'viewer' });
  await signIn(page, 'promoted');
  await link(page, 'Workflows').click();
  await expect(link(page, 'master')).toBeVisible();
  await moim.json(['members', 'change', 'promoted', '--tenant', 'default', '--role', 'developer']);
  await expect(button(page, 'New workflow')).toBeVisible();
});

test('a member who is taken out of a tenant is not told that its workflow was deleted', async ({
  moim,
  page,
  watch,
}) => {
  const agent = await moim.deploy(ECHO);
  await moim.member('moved', { default: 'developer', 'team-a': 'viewer' });
  await signIn(page, 'moved');
  await page.goto(`/workflows/${agent.workflowId}`);
  await expect(button(page, 'Deploy')).toBeVisible();
  watch.allow(refused(404));
  await moim.admin('DELETE', 'tenants/default/roles/member:moved');
  await expect(page.getByRole('alert').first()).toContainText(
    /no longer available to you.*a tenant that you are not in/,
  );
});

test("the chat's list follows a cancel and an erasure that happen elsewhere", async ({
  moim,
  admin: page,
  watch,
}) => {
  const agent = await moim.deploy(CONFIRM);
  await chatWith(moim, page, agent);
  await say(page, 'my private wish');
  await expect(replies(page)).toContainText(['Sure?']);
  const list = page.getByRole('navigation', { name: 'Conversations' });
  await link(list, 'New conversation').click();
  await expect(list).toContainText(/my private wish.*Needs input/);

  const [{ id }] = (await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`)).tasks;
  await moim.admin('POST', `tasks/${id}/cancel`);
  await expect(list).not.toContainText('Needs input');
  await list.getByText('my private wish').click();
  await expect(replies(page)).toContainText(['The task was canceled']);
  await expect(page.getByText('Needs input')).toHaveCount(0);

  await link(list, 'New conversation').click();
  watch.allow(refused(404));
  await moim.admin('POST', 'erasures', { task: id });
  await expect(page.getByText('my private wish')).toHaveCount(0);
});
