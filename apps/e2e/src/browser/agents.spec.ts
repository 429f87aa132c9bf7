import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { python, stateOf, textOf } from '@moim/testing';
import { scriptedAgent, taskIn } from '../external/scripted-agent';
import { ECHO } from '@moim/testing/steps';
import {
  button,
  chatWith,
  complete,
  deploy,
  dialog,
  expect,
  field,
  fill,
  link,
  openTab,
  refused,
  replies,
  row,
  say,
  submit,
  test,
} from './console';

test("an agent's page has its skills and health, and its curl and Python run as they are pasted", async ({
  moim,
  admin: page,
}) => {
  const example = `it's "$HOME" \\ 잔액`;
  const agent = await moim.deploy(ECHO, {
    manifest: { a2a: { skills: [{ id: 'parrot', examples: [example] }] } },
  });
  await page.goto('/agents');
  await page.getByRole('searchbox').fill('parrot');
  await expect(page.getByRole('main').getByRole('region')).toHaveCount(1);
  await expect(page).toHaveURL('/agents?q=parrot');
  await link(page, agent.name).click();
  await expect(page.getByRole('heading', { name: 'parrot' })).toBeVisible();
  await expect(page.getByText('Healthy', { exact: true })).toBeVisible();

  for (const [tab, program] of Object.entries({ curl: 'bash', Python: process.env.MOIM_PYTHON })) {
    await openTab(page, tab);
    const code = await page.getByRole('group', { name: tab }).innerText();
    const { stdout } = await promisify(execFile)(program, ['-c', code], {
      env: { PATH: process.env.PATH, AUTH_KEY: agent.token },
    });
    expect(stdout).toContain('TASK_STATE_COMPLETED');
  }
  const { tasks } = await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`);
  expect(await Promise.all(tasks.map(async ({ id }) => textOf(await agent.get(id))))).toEqual([
    example,
    example,
  ]);
});

test('access is asked for, granted and revoked', async ({ moim, admin: page }) => {
  const callee = await moim.deploy(ECHO, { name: 'rates', manifest: { tenant: 'team-a' } });
  const code = python`
    import moim

    async def run(data):
        return (await moim.call("team-a/rates", "3%")).text
  `;
  const caller = await moim.deploy(code, { name: 'loans' });
  await page.goto(`/agents/${callee.cardId}`);
  await complete(button(page, 'Ask for access'), { 'Your workflow': 'default/loans' });
  await expect(row(page, 'default/loans')).toContainText('Requested');
  await link(page, 'Access').click();
  await complete(button(row(page, 'default/loans'), 'Grant'));
  await expect
    .poll(async () => (await moim.admin('GET', 'grants')).grants.every(({ delivered }) => delivered))
    .toBe(true);
  await page.goto(`/workflows/${caller.workflowId}`);
  await deploy(page, 2);
  expect(textOf(await caller.send('rate?'))).toBe('3%');

  await link(page, 'Overview').click();
  await expect(page.getByRole('img', { name: 'default/loans calls team-a/rates: 1' })).toBeVisible();
  await page.goto(`/agents/${caller.cardId}`);
  await complete(button(row(page, 'team-a/rates'), 'Revoke'));
  await expect(row(page, 'team-a/rates')).toContainText('Revoked');
  await expect.poll(async () => stateOf(await caller.send('rate?'))).toBe('failed');
});

test('an external agent is registered and talked to, and its silence is a gap in the timeline', async ({
  moim,
  admin: page,
  watch,
}) => {
  const remote = await scriptedAgent({ SendMessage: () => taskIn('COMPLETED', 'from afar') });
  await page.goto('/agents');
  watch.allow(refused(400));
  await submit(button(page, 'Register external agent'), {
    Name: 'a partner',
    Tenant: 'default',
    'Card URL': 'partner.example',
  });
  await expect(field(page, 'Card URL')).toHaveAccessibleDescription(/expected an http or https URL/);
  await fill(dialog(page), { 'Card URL': remote.url });
  await button(page, 'Register').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/expected up to 63 letters/);
  await fill(dialog(page), { Name: 'partner' });
  await button(page, 'Register').click();
  await expect(page.getByText('JSONRPC 1.0')).toBeVisible();

  await chatWith(moim, page, { name: 'partner', cardId: Number(page.url().split('/').at(-1)) });
  await say(page, 'hello');
  await expect(replies(page).getByText('from afar')).toHaveCount(1);
  await link(page, 'Timeline').click();
  await expect(page.getByRole('img', { name: /^Gap: no span/ })).toBeVisible();

  await link(page, 'default/partner').click();
  await complete(button(page, 'Stop'));
  await button(page, 'Start').click();
  await expect(page.getByText('Serving', { exact: true })).toBeVisible();
});
