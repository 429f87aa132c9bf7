import { PASSWORD, python, textOf } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import {
  button,
  complete,
  deploy,
  dialog,
  editor,
  expect,
  expectAccessible,
  field,
  fill,
  link,
  refused,
  replies,
  row,
  say,
  signIn,
  submit,
  test,
  write,
} from './console';

const saying = (text: string) => `def run(data):\n    return "${text}"\n`;

test('a failed deploy shows its progress, then points at the line, and the old revision goes on serving', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(saying('old'), { files: { 'rules.py': '' } });
  await page.goto(`/workflows/${agent.workflowId}?file=rules.py`);
  await write(page, 'import ledger\nledger.hold_blocking("importing")\nLIMIT = missing\n');
  await page.getByRole('link', { name: 'main.py' }).click();
  await write(page, `import rules\n${saying('new')}`);
  await button(page, 'Deploy').click();
  await expect(page.getByRole('status').filter({ hasText: 'Deploying revision 2' })).toContainText(
    'Importing the steps',
  );
  moim.ledger.release('importing');

  await expect(page.getByRole('alert').filter({ hasText: 'Revision 2 was not deployed' })).toContainText(
    /rules\.py, line 3.*NameError/,
  );
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText('LIMIT = missing');
  await expectAccessible(page);
  expect(textOf(await agent.send('hi'))).toBe('old');
  await editor(page).press('ControlOrMeta+F');
  await page.waitForResponse(`**/workflows/${agent.workflowId}`);
  await page.getByRole('textbox', { name: 'Find' }).press('Escape');
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveCount(1);

  await write(page, 'LIMIT = 1\n');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await deploy(page, 3);
  expect(textOf(await agent.send('hi'))).toBe('new');
});

test('typing over a selection replaces it, in Korean too, and a quote goes around it', async ({
  moim,
  admin: page,
}) => {
  await page.goto(
    `/workflows/${(await moim.admin('POST', 'revisions', moim.upload(saying('old')))).workflowId}`,
  );
  await editor(page).press('ControlOrMeta+A');
  const devtools = await page.context().newCDPSession(page);
  for (const text of ['ㅎ', '하', '한'])
    await devtools.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: '한' });
  await expect(editor(page)).toHaveText('한');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('"');
  await expect(editor(page)).toHaveText('"한"');
});

test('steps are added and ordered, and variables and secrets reach them', async ({ moim, admin: page }) => {
  const agent = await moim.deploy('def run(data):\n    return data.get("text", "") + "[main]"\n');
  await page.goto(`/workflows/${agent.workflowId}`);
  await complete(button(page, 'Add step'), { 'File name': 'greet' });
  await expect(editor(page)).toHaveAccessibleName('Code of greet.py');
  await write(page, 'import os\ndef run(data):\n    return os.environ["BRANCH"] + os.environ["PEM"]\n');
  await button(page, 'Move greet.py up').click();
  await page.getByText('Variables and secrets').click();
  await complete(button(page, 'Add variable'), { Name: 'BRANCH', Value: '0' });
  await field(page, 'Value of BRANCH').press('End');
  await field(page, 'Value of BRANCH').pressSequentially('012');
  await complete(button(page, 'Add secret'), { Name: 'PEM', Value: 'two\nlines' });
  await expect(page.getByText('Revision 1 now runs with the new secrets.')).toBeVisible();
  await deploy(page, 2);
  expect(textOf(await agent.send('hi'))).toBe('0012two\nlines[main]');
});

test('the history shows what has changed and rolls back, and a workflow is stopped and deleted', async ({
  moim,
  admin: page,
  watch,
}) => {
  const agent = await moim.deploy(saying('first'), { name: 'aging' });
  await moim.deploy(saying('second'), { name: 'aging' });
  await page.goto(`/workflows/${agent.workflowId}?view=history`);
  await expect(page.locator('del')).toHaveText('-    return "first"');
  await expect(page.locator('ins')).toHaveText('+    return "second"');
  await complete(button(page, 'Roll back'));
  await expect(page.getByText('Revision 1 serves. Revision 2 is the latest.')).toBeVisible();
  expect(textOf(await agent.send('hi'))).toBe('first');

  await complete(button(page, 'Stop'));
  await expect(page.getByText('Stopped', { exact: true })).toBeVisible();
  expect((await agent.send('hi')).status.state).toBe('TASK_STATE_REJECTED');
  await page.goto('/agents?q=aging');
  await expect(page.getByRole('region', { name: 'aging' })).toContainText('Inactive');

  await page.goto(`/workflows/${agent.workflowId}`);
  await expect(await submit(button(page, 'Delete'), { 'Type its name to confirm': 'ageing' })).toContainText(
    'That is not its name.',
  );
  await fill(dialog(page), { 'Type its name to confirm': 'aging' });
  watch.allow(refused(404));
  await button(dialog(page), 'Delete').click();
  await page.waitForURL('/workflows');
  expect((await moim.describe(agent)).status).toBe(404);
});

test('an MCP tool needs no A2A, and a refused one is marked where it stands', async ({
  moim,
  admin: page,
  watch,
}) => {
  const { workflowId } = await moim.admin(
    'POST',
    'revisions',
    moim.upload(ECHO, { manifest: { a2a: undefined } }),
  );
  await page.goto(`/workflows/${workflowId}/mcp`);
  await expect(
    await submit(button(page, 'Add tool'), { Name: 'look up', 'Input schema': '{' }),
  ).toContainText('This is not JSON');
  await fill(dialog(page), { 'Input schema': '{"properties": {"question": {"type": "string"}}}' });
  await button(page, 'Apply').click();
  watch.allow(refused(400));
  await button(page, 'Deploy').click();
  await expect(row(page, 'look up')).toContainText('expected up to 128 ASCII letters');
  await complete(button(page, 'Edit'), { Name: 'look_up' });
  await deploy(page, 2);
  await expect(page.getByText(`/mcp/${workflowId}`)).toBeVisible();
  expect((await moim.admin('GET', `workflows/${workflowId}`)).cardId).toBeNull();
});

test("a form shows the server's cause beside its field and keeps what was typed", async ({
  moim,
  admin: page,
  watch,
}) => {
  watch.allow(/status of (400|409)/);
  await page.goto('/workflows');
  await submit(button(page, 'New workflow'), { Name: 'two words' });
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/expected up to 63 letters/);
  await expect(field(page, 'Name')).toHaveValue('two words');
  await fill(dialog(page), { Name: 'master', Tenant: 'default' });
  await button(page, 'Create').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/has a workflow with that name already/);
  await expectAccessible(page);

  const agent = await moim.deploy(ECHO);
  await page.goto(`/workflows/${agent.workflowId}/keys`);
  const wanted = {
    Caller: 'app',
    Expires: '2099-01-31T09:00',
    'Allowed addresses': '127.0.0.1, 10.0.0.0/88',
    'Calls a minute': '2',
  };
  const form = await submit(button(page, 'Issue key'), wanted);
  await expect(field(form, 'Allowed addresses')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(form, 'Allowed addresses')).toBeFocused();
  await fill(form, { 'Allowed addresses': '127.0.0.1, 10.0.0.0/8' });
  await button(form, 'Issue').click();
  const client = agent.withToken(await form.getByText(/^[\da-f]{64}$/).innerText());
  await button(form, 'Done').click();
  await expect(row(page, 'key:app')).toContainText(/Jan 31, 2099.*127\.0\.0\.1.*10\.0\.0\.0\/8.*2/);
  expect(textOf(await client.send('hi'))).toBe('hi');

  await complete(button(row(page, 'key:app'), 'Revoke'));
  await expect(row(page, 'key:app')).toContainText('Revoked');
  await expect.poll(async () => (await client.genosSend('hi')).status).toBe(401);
});

test('a test points at its failing line, stays with its revision, and can be started again', async ({
  moim,
  admin: page,
  watch,
}) => {
  const upload = (code: string) => moim.admin('POST', 'revisions', moim.upload(code, { name: 'tried' }));
  const { workflowId } = await upload(`import os\nKEY = os.environ["KEY"]\n${saying('tried')}`);
  await page.goto(`/workflows/${workflowId}`);
  await button(page, 'Test').click();
  await link(dialog(page), 'main.py, line 2').click();
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('KEY = ');

  await moim.admin('PUT', `workflows/${workflowId}/secrets/KEY`, { value: 'x' });
  await button(page, 'Test').click();
  await say(dialog(page), 'hi');
  await expect(replies(page)).toContainText(['tried']);
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await upload(saying('theirs'));
  await expect(page.getByText('Revision 2 is the latest.')).toBeVisible();
  await expect(dialog(page)).toContainText(/Test revision 1.*tried/);

  watch.allow(refused(404));
  await moim.admin('DELETE', `workflows/${workflowId}/test-runs/1`);
  await button(page, 'Start it again').click();
  await expect(dialog(page)).toContainText('Send a message to run the steps');
});

test('a key that is being issued, or is being shown, cannot be dismissed by mistake', async ({
  moim,
  admin: page,
}) => {
  const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(ECHO));
  await page.goto(`/workflows/${workflowId}/keys`);
  await expect(page.getByText('No keys yet')).toBeVisible();
  const held = Promise.withResolvers<void>();
  await page.route('**/keys', (route) => held.promise.then(() => route.continue()));
  const form = await submit(button(page, 'Issue key'));
  await expect(button(form, 'Cancel')).toBeDisabled();
  await page.keyboard.press('Escape');
  held.resolve();
  await expect(button(form, 'Done')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(form, 'Done').click();
  await expect(form).toBeHidden();
});

test('logs come as they are written', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(python`
    def run(data):
        print("heard", data["question"])
        raise ValueError("no such account")
  `);
  await page.goto(`/workflows/${agent.workflowId}/logs`);
  await expect(page.getByText('Nothing is logged yet')).toBeVisible();
  for (const text of ['one', 'two']) {
    await agent.send(text);
    await expect(page.getByRole('log').getByText(`heard ${text}`)).toHaveCount(1);
  }
  await expect(page.getByRole('log').getByText('heard one')).toHaveCount(1);
  await expect(page.getByRole('log')).toContainText('ValueError: no such account');
});

test('unsaved code outlasts a refused leaving, a reload and an expired sign-in', async ({
  moim,
  page,
  watch,
}) => {
  const agent = await moim.deploy(saying('old'));
  await moim.member('writer', { default: 'developer' });
  await signIn(page, 'writer');
  await page.goto(`/workflows/${agent.workflowId}`);
  await write(page, saying('precious'));
  await link(page, 'Tasks').click();
  await button(dialog(page), 'Keep editing').click();

  await button(page, 'writer').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await button(dialog(page), 'Stay signed in').click();

  watch.allow(/dialog beforeunload/);
  const asked = page.waitForEvent('dialog');
  await page.reload();
  expect((await asked).type()).toBe('beforeunload');
  await expect(editor(page)).toContainText('precious');

  watch.allow(refused(401));
  await moim.admin('DELETE', 'members/writer/sessions');
  await expect(dialog(page)).toContainText('Your sign-in has ended');
  await expectAccessible(page);
  await fill(dialog(page), { Password: PASSWORD });
  await button(dialog(page), 'Sign in').click();
  await deploy(page, 2);
  expect(textOf(await agent.send('hi'))).toBe('precious');

  await write(page, saying('worthless'));
  await link(page, 'Tasks').click();
  await button(dialog(page), 'Discard changes').click();
  await page.waitForURL('/tasks');
  await page.goBack();
  await expect(editor(page)).toContainText('precious');
});

test("two people's edits never overwrite each other unseen", async ({ moim, admin: page, watch }) => {
  const agent = await moim.deploy(saying('old'), { name: 'shared' });
  await page.goto(`/workflows/${agent.workflowId}`);
  await write(page, `import theirs\n${saying('mine')}`);
  await moim.admin(
    'POST',
    'revisions',
    moim.upload(saying('old'), { name: 'shared', files: { 'theirs.py': '' } }),
  );
  watch.allow(refused(409));
  await button(page, 'Deploy').click();
  await expect(page.getByText('Someone has saved revision 2 meanwhile')).toBeVisible();
  await button(page, 'Go on from revision 2').click();
  await expect(link(page, 'theirs.py')).toBeVisible();
  await deploy(page, 3);
  expect(textOf(await agent.send('hi'))).toBe('mine');
});
