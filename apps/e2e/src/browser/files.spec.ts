import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf, writeFolder } from '@moim/testing';
import { MIRROR, sha256 } from '@moim/testing/files';
import {
  button,
  chatWith,
  deploy,
  expect,
  expectAccessible,
  field,
  replies,
  say,
  test,
  write,
} from './console';

const CONTENT = randomBytes(300_000);

test('a chat takes attachments, keeps them over a reload, and gives the results as downloads', async ({
  moim,
  admin: page,
}) => {
  await chatWith(moim, page, await moim.deploy(MIRROR));
  const name = '<img src=x onerror=alert(1)> 명세서.pdf';
  await field(page, 'Attach files').setInputFiles([
    { name, mimeType: 'application/pdf', buffer: CONTENT },
    { name: 'wrong.txt', mimeType: 'text/plain', buffer: Buffer.from('no') },
  ]);
  await button(page, 'Remove wrong.txt').click();
  await page.reload();
  await expect(button(page, `Remove ${name}`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Send').click();
  await expect(replies(page)).toContainText(`application/pdf 300000 ${sha256(CONTENT)}`);
  await expect(replies(page)).not.toContainText('wrong.txt');
  await expect(button(page, `Remove ${name}`)).toBeHidden();

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(replies(page), 'Download').click(),
  ]);
  expect(sha256(readFileSync(await saved.path()))).toBe(sha256(Buffer.from(CONTENT).reverse()));
  expect(saved.suggestedFilename()).toMatch(/^reversed .*명세서\.pdf$/);
  await expectAccessible(page);
});

test('a test run takes an attachment', async ({ moim, admin: page }) => {
  await page.goto(`/workflows/${(await moim.deploy(MIRROR)).workflowId}`);
  await button(page, 'Test').click();
  await field(page, 'Attach files').setInputFiles({
    name: 'a.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('a,b'),
  });
  await say(page, 'here');
  await expect(replies(page)).toContainText(`a.csv text/csv 3 ${sha256('a,b')}`);
});

test('a file that is too large to open stays in a revision that the editor saves', async ({
  moim,
  admin: page,
}) => {
  const step = (word: string) =>
    `import os\ndef run(data):\n    return f"${word} {os.path.getsize('model.bin')}"\n`;
  const files = {
    'moim.yaml': 'name: with-model\na2a:',
    'main.py': step('old'),
    'model.bin': randomBytes(21 * 2 ** 20),
  };
  const { workflowId } = await moim.json([
    'deploy',
    await writeFolder(join(moim.folder, 'with-model'), files),
  ]);
  await page.goto(`/workflows/${workflowId}?file=model.bin`);
  await expect(page.getByText('This file is too large to open here')).toBeVisible();
  await page.getByRole('link', { name: 'main.py' }).click();
  await write(page, step('new'));
  await deploy(page, 2);
  expect(textOf(await (await moim.agent(workflowId)).send('hi'))).toBe(`new ${21 * 2 ** 20}`);
});
