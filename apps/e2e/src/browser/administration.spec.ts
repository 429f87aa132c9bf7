import { readFile } from 'node:fs/promises';
import { Issuer, PASSWORD, Platform } from '@moim/testing';
import { CLIENT, identityProvider } from '../teams/identity-provider';
import { button, complete, expect, field, fill, link, openTab, refused, row, submit, test } from './console';

test('the link of "moim console" signs in once, and signing out ends its session', async ({
  moim,
  page,
  watch,
}) => {
  const { url } = await moim.json(['console']);
  await page.goto(url);
  await page.waitForURL('/');
  await button(page, 'admin').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL('/sign-in');

  watch.allow(refused(401));
  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('The link is used or expired');
  await page.goto('/tenants?x=1');
  await button(page, 'Use the admin token').click();
  await fill(page, { 'Admin token': 'a guess' });
  await button(page, 'Sign in').click();
  await expect(field(page, 'Admin token')).toHaveAccessibleDescription(/That is not the admin token/);
  await fill(page, { 'Admin token': moim.run.adminToken });
  await button(page, 'Sign in').click();
  await page.waitForURL('/tenants?x=1');
  expect(JSON.stringify(await page.context().storageState())).not.toContain(moim.run.adminToken);

  await page.goto('/sign-in?next=//elsewhere.example/');
  await page.waitForURL('/');
});

test('a tenant gets a member, a role, a token and a quota, and the audit log has it all', async ({
  moim,
  admin: page,
}) => {
  await link(page, 'Members').click();
  const invited = await submit(button(page, 'Invite member'), { Name: 'clerk' });
  const invitation = await invited.getByText(/#invitation=/).innerText();
  await button(invited, 'Done').click();
  await link(page, 'Tenants').click();
  await complete(button(page, 'New tenant'), { Name: '대출팀' });
  await link(page, '대출팀').click();
  await complete(button(page, 'Give a role'), { Name: 'clerk' });
  await expect(row(page, 'clerk')).toContainText('Developer');

  await openTab(page, 'Tokens');
  const made = await submit(button(page, 'New token'), { Name: 'ci', Role: 'Viewer' });
  const ci = moim.as(await made.getByText(/^moim_token_/).innerText());
  await button(made, 'Done').click();
  expect((await ci('GET', 'me')).name).toBe('대출팀/ci');
  await complete(button(page, 'Revoke'));
  expect((await ci('GET', 'me')).status).toBe(401);

  await openTab(page, 'Quotas');
  await complete(button(page, 'Edit quotas'), { Workflows: '3', 'Memory (GiB)': '1.5' });
  await expect(page.getByText('of 1.5')).toBeVisible();
  expect((await moim.admin('GET', 'tenants/대출팀/quotas')).quotas).toEqual({
    workflows: 3,
    memory: 1.5 * 2 ** 30,
  });

  await link(page, 'Audit log').click();
  await fill(page, { Tenant: '대출팀' });
  await expect(page.getByRole('table').locator('code')).toHaveText([
    'quota.set',
    'token.revoke',
    'token.create',
    'role.set',
    'tenant.create',
  ]);
  const saving = page.waitForEvent('download');
  await button(page, 'Export as CSV').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toContain('token.revoke');

  await page.goto(invitation);
  await fill(page, { 'Choose a password': PASSWORD });
  await button(page, 'Sign in').click();
  await expect(button(page, 'clerk')).toBeVisible();
  await expect(link(page, 'Members')).toHaveCount(0);
});

test('the language and the theme are chosen by keyboard, and stay, and everyday causes are translated', async ({
  admin: page,
  watch,
}) => {
  await expect(page.getByText('By agent')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(link(page, 'Skip to the content')).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('개요');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  watch.allow(refused(409));
  await link(page, '테넌트').click();
  await submit(button(page, '새 테넌트'), { 이름: 'default' });
  await expect(field(page, '이름')).toHaveAccessibleDescription('default 테넌트가 이미 있습니다.');
});

test('a page that cannot be read says so, and is read again on request', async ({ admin: page, watch }) => {
  watch.allow(/ERR_FAILED/);
  await page.route('**/api/admin/members', (route) => route.abort());
  await link(page, 'Members').click();
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Moim does not answer');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('single sign-on leads to the page that was asked for, and the link that "moim up" prints works', async ({
  page,
  watch,
}) => {
  const provider = await identityProvider(() => `${own.run.adminUrl}/api/admin/oidc/callback`);
  const env = {
    MOIM_OIDC_ISSUER: provider.issuer,
    MOIM_OIDC_CLIENT_ID: CLIENT.id,
    MOIM_OIDC_CLIENT_SECRET: CLIENT.secret,
  };
  const own = new Platform({ env });
  try {
    const { adminUrl } = (await own.start()).run;
    watch.allow(new RegExp(`request to (${adminUrl}|${provider.issuer})`));
    provider.seat('1', { email: 'analyst@bank.example' });
    await page.goto(`${adminUrl}/account`);
    await button(page, 'Sign in with single sign-on').click();
    await expect(page.getByRole('main')).toContainText('analyst@bank.example · Member');
    await page.goto(adminUrl);
    await expect(page.getByText('You are in no tenant yet')).toBeVisible();

    await page.goto(/http\S+#link=\S+/.exec(own.up.output.stdout)[0]);
    await expect(page.getByText('No traffic in this period').first()).toBeVisible();
    await page.close();
  } finally {
    await own.dispose();
  }
});

test('an issuer is added, changed, seen to be away, and removed', async ({ admin: page, watch }) => {
  const issuer = await Issuer.start();
  await link(page, 'Issuers').click();
  watch.allow(refused(400));
  const form = await submit(button(page, 'Add an issuer'), {
    Name: 'shop',
    URL: `${issuer.url}/x`,
    Audiences: 'moim',
  });
  await expect(field(form, 'URL')).toHaveAccessibleDescription(/there is no metadata at/);
  await fill(form, { URL: issuer.url });
  await button(form, 'Add').click();
  await complete(button(row(page, issuer.url), 'Edit'), { Audiences: 'moim\n agents \n' });
  await expect(row(page, issuer.url)).toContainText('moim, agents');

  issuer.isAway = true;
  await complete(button(row(page, issuer.url), 'Read keys'));
  await expect(row(page, issuer.url)).toContainText('the status is 503');
  await complete(button(row(page, issuer.url), 'Remove'));
  await expect(row(page, issuer.url)).toBeHidden();
});
