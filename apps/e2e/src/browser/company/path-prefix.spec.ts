import { readFileSync } from 'node:fs';
import { PASSWORD } from '@moim/testing';
import { MIRROR, sha256 } from '@moim/testing/files';
import { COUNTER } from '@moim/testing/steps';
import { button, editor, expect, field, fill, link, refused, replies, say } from '../console';
import { PREFIX, test } from './installation';

for (const strips of [true, false]) {
  test.describe(`behind a proxy that ${strips ? 'strips' : 'passes on'} the prefix`, () => {
    test.beforeEach(({ company }) => void (company.strips = strips));

    test('the console signs in, routes, reloads, streams, uploads, downloads and signs out', async ({
      company: { url },
      moim,
      page,
      watch,
    }) => {
      const name = `prefixed-${strips}`;
      const [counter, mirror] = await Promise.all([moim.deploy(COUNTER), moim.deploy(MIRROR)]);
      const chatOf = async ({ name, cardId }) =>
        `${url}/chat/${(await moim.admin('POST', 'tenants/default/chat-apps', { name, cardId })).id}`;
      await moim.member(name, { default: 'owner' });

      const deepLink = `${url}/workflows/${counter.workflowId}?file=main.py`;
      await page.goto(deepLink);
      await fill(page, { Name: name, Password: PASSWORD });
      await button(page, 'Sign in').click();
      await expect(editor(page)).toContainText('range(10)');
      await page.reload();
      await expect(editor(page)).toBeVisible();
      await expect(page).toHaveURL(deepLink);
      const paths = (await page.context().cookies()).map(({ path }) => path);
      expect(paths.sort()).toEqual([`${PREFIX}/api/admin`, `${PREFIX}/api/admin/login`]);

      await page.getByRole('tab', { name: 'Logs' }).click();
      await expect(page).toHaveURL(`${url}/workflows/${counter.workflowId}/logs`);
      await expect(page.getByRole('tab', { name: 'Logs' })).toHaveAttribute('aria-selected', 'true');
      await expect(link(page, 'Tasks')).toHaveAttribute('href', `${PREFIX}/tasks`);

      await page.goto(await chatOf(counter));
      await say(page, name);
      await expect(replies(page)).toContainText('01234');
      moim.ledger.release(name);
      await expect(replies(page)).toContainText('0123456789');

      await page.goto(await chatOf(mirror));
      await field(page, 'Attach files').setInputFiles({
        name: 'a.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from('a,b'),
      });
      await say(page, 'here');
      await expect(replies(page)).toContainText(sha256('a,b'));
      const [saved] = await Promise.all([
        page.waitForEvent('download'),
        button(replies(page), 'Download').click(),
      ]);
      expect(readFileSync(await saved.path(), 'utf8')).toBe('b,a');

      // A poll may fall between the end of the session and the next page.
      watch.allow(refused(401));

      // What another program of the host keeps is neither the console's work nor the console's to clear.
      await page.evaluate(() => sessionStorage.setItem('draft of another', 'kept'));
      await button(page, name).click();
      await page.getByRole('menuitem', { name: 'Sign out' }).click();
      await page.waitForURL(`${url}/sign-in`);
      expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(['draft of another']);
    });

    test("the CLI's link, the OpenAPI document and a stale callback keep to the prefix", async ({
      company: { url },
      moim,
      page,
    }) => {
      const env = { MOIM_URL: `${url}/`, MOIM_TOKEN: moim.run.adminToken };
      await page.goto(`${url}/api/admin/oidc/callback?state=stale`);
      await expect(page.getByRole('alert')).toContainText('has taken too long');
      await page.goto((await moim.json(['console'], '', env)).url);
      await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
      await expect(page).toHaveURL(`${url}/`);

      const headers = { authorization: `Bearer ${moim.run.adminToken}` };
      const { servers } = await (await fetch(`${url}/api/admin/openapi.json`, { headers })).json();
      expect(servers).toEqual([{ url: PREFIX }]);
    });
  });
}

test('a port-forward without the prefix reaches the probes and the console', async ({
  moim,
  page,
  watch,
}) => {
  const { adminUrl } = moim.run;
  watch.allow(new RegExp(`request to ${adminUrl}`));
  expect((await fetch(`${adminUrl}/readyz`)).status).toBe(200);
  await page.goto((await moim.json(['console'])).url);
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  await page.goto(adminUrl + PREFIX);
  await link(page, 'Members').click();
  await expect(page).toHaveURL(`${adminUrl}${PREFIX}/members`);
});
