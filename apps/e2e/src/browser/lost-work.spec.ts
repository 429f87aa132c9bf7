/** Nothing that somebody has typed or stored is lost, whoever else works at the same time. */
import { PASSWORD, type Platform, textOf } from '@moim/testing';
import type { Page } from '@playwright/test';
import { scriptedAgent } from '../external/scripted-agent';
import { ECHO } from '@moim/testing/steps';
import {
  button,
  complete,
  deploy,
  dialog,
  editor,
  expect,
  field,
  fill,
  link,
  refused,
  row,
  signIn,
  test,
  write,
} from './console';

const saying = (text: string) => `def run(data):\n    return "${text}"\n`;

async function savedFile(moim: Platform, workflowId: number, revision: number, path: string) {
  const { files } = await moim.admin('GET', `workflows/${workflowId}/revisions/${revision}`);
  return Buffer.from(files.find((file) => file.path === path).content, 'base64').toString();
}

async function save(page: Page, revision: number) {
  await button(page, 'Save').click();
  await expect(page.getByText(`Saved as revision ${revision}.`)).toBeVisible();
}

/** As when the reader comes back from another tab. */
async function readAgain(page: Page, path: string) {
  const read = page.waitForResponse(`**/${path}`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await (await read).finished();
}

test('replacing a secret takes a paste and Enter, and never stores an empty value', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy('import os\ndef run(data):\n    return repr(os.environ["KEY"])\n', {
    secrets: { KEY: 'old' },
  });
  await page.goto(`/workflows/${agent.workflowId}?view=variables`);
  await button(page, 'Replace').click();
  await expect(field(page, 'Value')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('pasted');
  await page.keyboard.press('Enter');
  await expect.poll(async () => textOf(await agent.send('hi'))).toBe("'pasted'");
  const { entries } = await moim.admin('GET', `audit?action=secret.set&target=default/${agent.name}`);
  expect(entries).toHaveLength(1);
});

test.describe("a dialog does not undo a colleague's change", () => {
  async function expectRefused(page: Page) {
    await dialog(page).locator('[type=submit]').click();
    await expect(dialog(page)).toContainText('Someone else has changed this meanwhile');
  }
  test.beforeEach(({ watch }) => watch.allow(refused(409)));

  test('to a role', async ({ moim, admin: page }) => {
    await moim.member('demoted', { default: 'developer' });
    const role = async () =>
      (await moim.admin('GET', 'tenants/default/roles')).roles.find(
        ({ subject }) => subject === 'member:demoted',
      );
    await page.goto('/tenants/default');
    await button(row(page, 'demoted'), 'Edit').click();
    await moim.admin('PUT', 'tenants/default/roles/member:demoted', {
      role: 'viewer',
      version: (await role()).version,
    });
    await readAgain(page, 'roles');
    await expect(page.locator('tr', { hasText: 'demoted' })).toContainText('Viewer');
    await expectRefused(page);
    expect((await role()).role).toBe('viewer');
  });

  test('to a secret that is being removed', async ({ moim, admin: page }) => {
    const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(ECHO));
    const set = (value: string) => moim.admin('PUT', `workflows/${workflowId}/secrets/KEY`, { value });
    await set('old');
    await page.goto(`/workflows/${workflowId}?view=variables`);
    await button(row(page, 'KEY'), 'Remove').click();
    await set('new');
    await expectRefused(page);
  });

  test('to quotas', async ({ moim, admin: page }) => {
    await moim.admin('POST', 'tenants', { name: 'rationed' });
    await page.goto('/tenants/rationed/quotas');
    await button(page, 'Edit quotas').click();
    await moim.admin('PUT', 'tenants/rationed/quotas', { quotas: { workflows: 7 } });
    await readAgain(page, 'quotas');
    await expect(page.getByText('of 7')).toBeVisible();
    await expectRefused(page);
    expect((await moim.admin('GET', 'tenants/rationed/quotas')).quotas).toEqual({ workflows: 7 });
  });

  test("to an external agent's connection", async ({ moim, admin: page }) => {
    const { url: cardUrl } = await scriptedAgent({});
    const register = (body) =>
      moim.admin('PUT', 'tenants/default/external-agents/contested', { cardUrl, ...body });
    const { id, cardId, external } = await register({});
    await page.goto(`/agents/${cardId}`);
    await button(page, 'Edit connection').click();
    await register({ listed: false, version: external.version });
    for (let reads = 0; reads < 2; reads++) await readAgain(page, `workflows/${id}`);
    await expectRefused(page);
    expect((await moim.admin('GET', `workflows/${id}`)).external.listed).toBe(false);
  });
});

test("going on from a colleague's revision keeps their tool, and names the file where both changed one line", async ({
  moim,
  admin: page,
}) => {
  const upload = (code: string, tools: string[]) =>
    moim.admin(
      'POST',
      'revisions',
      moim.upload(code, {
        files: {
          'moim.yaml': `name: merged\nmcp:\n  tools:\n${tools.map((name) => `    - name: ${name}\n`).join('')}`,
        },
      }),
    );
  const { workflowId } = await upload(saying('old'), ['first']);
  await page.goto(`/workflows/${workflowId}/mcp`);
  await complete(button(page, 'Add tool'), { Name: 'mine' });
  await upload(saying('old'), ['first', 'theirs']);
  await button(page, 'Go on from revision 2').click();
  await expect(page.getByRole('table').locator('code')).toHaveText(['first', 'theirs', 'mine']);

  await page.getByRole('tab', { name: 'Revisions' }).click();
  await write(page, saying('mine'));
  await upload(`import os\n${saying('theirs')}`, ['first', 'theirs']);
  await expect(page.getByText('You have both changed the same places in main.py.')).toBeVisible();
  await button(page, 'Go on from revision 3').click();
  await save(page, 4);
  expect(await savedFile(moim, workflowId, 4, 'main.py')).toBe(`import os\n${saying('mine')}`);
});

test('a deploy that fails leaves the editor where its user types', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(saying('old'), { files: { 'notes.txt': '' } });
  await page.goto(`/workflows/${agent.workflowId}`);
  await write(page, 'import ledger\nledger.hold_blocking("failing while typing")\nmissing\n');
  await button(page, 'Deploy').click();
  await moim.ledger.reached('failing while typing');
  await link(page, 'notes.txt').click();
  await write(page, 'before ');
  moim.ledger.release('failing while typing');
  await expect(page.getByText('Revision 2 was not deployed')).toBeVisible();
  await page.keyboard.type('after', { delay: 50 });
  await expect(editor(page)).toHaveAccessibleName('Code of notes.txt');
  await expect(editor(page)).toHaveText('before after');
});

test('forms keep the comments of moim.yaml', async ({ moim, admin: page }) => {
  const manifest = `name: commented
# For the card.
a2a:
  name: Rates # Marketing chose it.
mcp:
  tools:
    # Agreed with legal.
    - name: rate # Do not rename.
      description: old
      inputSchema:
        properties:
          # In ISO 4217.
          currency: {type: string}
`;
  const { workflowId } = await moim.admin(
    'POST',
    'revisions',
    moim.upload(ECHO, { files: { 'moim.yaml': manifest } }),
  );
  await page.goto(`/workflows/${workflowId}/mcp`);
  await complete(button(page, 'Edit'), { Description: 'new' });
  await page.getByRole('tab', { name: 'A2A agent' }).click();
  for (let presses = 0; presses < 2; presses++) await page.getByRole('switch').press('Space');
  await save(page, 2);
  expect(await savedFile(moim, workflowId, 2, 'moim.yaml')).toBe(manifest.replace('old', 'new'));
});

test('a keystroke keeps the line ends and the byte-order mark of a file', async ({ moim, admin: page }) => {
  const files = { 'windows.txt': '\ufeffa\r\nb\r\n', 'mixed.txt': 'a\r\nb\nc\n' };
  const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(ECHO, { files }));
  await page.goto(`/workflows/${workflowId}`);
  for (const path of Object.keys(files)) {
    await link(page, path).click();
    await expect(editor(page)).toHaveAccessibleName(`Code of ${path}`);
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.type('x');
  }
  await save(page, 2);
  for (const [path, text] of Object.entries(files))
    expect(await savedFile(moim, workflowId, 2, path)).toBe(`${text}x`);
});

test('the warning after a rollback outlasts a new secret and a stop, and leads to the good revision', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(saying('good'), { name: 'regretted' });
  await moim.deploy(saying('bad'), { name: 'regretted' });
  const path = `workflows/${agent.workflowId}`;
  await moim.follow((await moim.admin('POST', `${path}/rollback`)).deployment);
  await moim.follow((await moim.admin('PUT', `${path}/secrets/KEY`, { value: 'x' })).deployment);
  await moim.admin('POST', `${path}/stop`);
  await page.goto(`/${path}`);
  await expect(page.getByRole('note')).toContainText(/rolled back/i);
  await button(page, 'Open revision 1').click();
  await expect(editor(page)).toContainText('good');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('# mended');
  await expect(page.getByRole('note')).toHaveCount(0);
  await deploy(page, 3);
  await expect.poll(async () => textOf(await agent.send('hi'))).toBe('good');
});

test('an administrator who resets their own password sees the link, and chooses a new one', async ({
  moim,
  page,
  watch,
}) => {
  await moim.member('forgetful');
  await moim.admin('PUT', 'members/forgetful', { administrator: true });
  await signIn(page, 'forgetful');
  await page.goto('/members');
  watch.allow(refused(401));
  await button(row(page, 'forgetful'), 'Manage').click();
  await field(page, 'Reset the password').check();
  const signedOut = page.waitForResponse(
    async (response) => response.url().endsWith('/login') && !(await response.json()).signedIn,
  );
  await button(page, 'Apply').click();
  await signedOut;
  await page.getByText(/#invitation=/).click();
  await link(page, 'Choose your new password now').click();
  await fill(page, { 'Choose a password': `new ${PASSWORD}` });
  await button(page, 'Sign in').click();
  await expect(button(page, 'forgetful')).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});
