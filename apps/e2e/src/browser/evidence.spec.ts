/** Audiences, an external agent's token, and evidence in the console. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Download } from '@playwright/test';
import { Issuer, python, until } from '@moim/testing';
import { durable } from '../durable/scripted';
import { scriptedAgent } from '../external/scripted-agent';
import { expect, expectAccessible, test } from './console';

test('an administrator allows an audience, and registers an external agent for it', async ({
  moim,
  admin: page,
}) => {
  await Issuer.at(moim, 'members');
  const dialog = page.getByRole('dialog');
  await page.goto('/tenants/default/audiences');
  await page.getByRole('button', { name: 'Allow an audience' }).click();
  await dialog.getByRole('textbox', { name: 'Audience' }).fill('scoring');
  await dialog.getByLabel('Customers of').first().click();
  await page.getByRole('option', { name: 'members' }).click();
  await dialog.getByRole('textbox', { name: 'Audience' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /scoring.*members/ })).toBeVisible();
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  const { url } = await scriptedAgent({});
  const { id, cardId } = await moim.admin('PUT', 'tenants/default/external-agents/scorer', { cardUrl: url });
  await page.goto(`/agents/${cardId}`);
  await page.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Token audience').fill('scoring');
  await dialog.getByLabel('Issuers whose customers it takes').first().fill('members');
  await dialog.getByLabel('Refuse calls without a customer').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  const users = { audience: 'scoring', issuers: ['members'], required: true, direct: false };
  expect((await moim.admin('GET', `workflows/${id}`)).external.users).toEqual(users);
});

test("the evidence and the disclosures from a task's page verify offline", async ({ moim, admin: page }) => {
  const steps = python`
    import moim

    async def run(data):
        return await moim.effect("debit", str, 1002003004005006007)
  `;
  const { id } = await (await moim.deploy(steps, durable())).send('pay');
  const downloads: Download[] = [];
  page.on('download', (download) => downloads.push(download));
  await page.goto(`/tasks/${id}/timeline`);
  await page.getByRole('button', { name: 'Evidence' }).click();
  await page.getByLabel('Also download the disclosures').check();
  await page.getByRole('button', { name: 'Download' }).click();
  await until(() => downloads.length === 2);

  const [evidence, disclosures] = await Promise.all(downloads.map((each) => each.path()));
  const keys = join(moim.folder, 'evidence-keys.json');
  writeFileSync(keys, JSON.stringify(await moim.json(['signing-keys', 'export', 'evidence'])));
  const { opened } = await moim.json([
    'evidence',
    'verify',
    evidence,
    '--keys',
    keys,
    '--disclosures',
    disclosures,
  ]);
  expect(opened[0].value).toBe('[1002003004005006007]');
});
