import { until } from '@moim/testing';
import { WHO, whoIs } from '../../customers/who';
import { button, complete, expect, expectAccessible, field, refused, row } from '../console';
import { fillInKeycloak, signInAtKeycloak, test } from './installation';
import { accessTokenOf, PEOPLE } from './keycloak';

test.beforeEach(({ company, watch }) => watch.allow(new RegExp(company.keycloakOrigin)));

test('single sign-on leads to the page that was asked for, and the groups give the roles', async ({
  company,
  page,
}) => {
  await page.goto(`${company.url}/tenants/payments/tokens`);
  await signInAtKeycloak(page, 'jun');
  await expect(page.getByRole('heading', { name: 'payments' })).toBeVisible();
  await expect(page).toHaveURL(`${company.url}/tenants/payments/tokens`);
  await expect(button(page, 'jun@bank.example')).toBeVisible();
});

test('"moim login" goes through the browser', async ({ company, moim, page, watch }) => {
  watch.allow(/http:\/\/127\.0\.0\.1:\d+\/([0-9a-f]{32}\?code=|favicon)/);
  const { output, exited } = moim.spawn(['login'], company.machineOf('minji'));
  await page.goto((await until(() => /http\S+(?=\n)/.exec(output.stderr)))[0]);
  await fillInKeycloak(page, 'minji');
  expect(await exited).toMatchObject({ status: 0 });
  expect(await moim.json(['whoami'], '', company.machineOf('minji'))).toMatchObject({
    name: 'minji@bank.example',
    administrator: true,
  });
});

for (const [locale, words] of Object.entries({
  en: {
    sso: 'Sign in with single sign-on',
    code: 'Code',
    wrong: 'The code is unknown',
    choice: 'Approve',
    done: 'Approved.',
  },
  ko: {
    sso: 'SSO로 로그인',
    code: '코드',
    wrong: '만료된 코드입니다',
    choice: '거부',
    done: '거부했습니다.',
  },
})) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: locale === 'en' ? 1280 : 375, height: 800 } });

    test('the member types the code of "moim login" over SSH, sees what asks, and decides', async ({
      company,
      moim,
      page,
      watch,
    }) => {
      watch.allow(refused(404));
      const machine = { ...company.machineOf(`ssh-${locale}`), SSH_TTY: '/dev/pts/0' };
      const { output, exited } = moim.spawn(['login'], machine);
      const [, url, code] = await until(() => /(http\S+)\s.*code ([A-Z-]{9})/s.exec(output.stderr));
      await page.goto(`${url}?userCode=${code}`);
      await signInAtKeycloak(page, 'jun', words.sso);
      const input = field(page, words.code);
      await expect(input).toHaveValue('');
      await input.fill('AAAA-AAAA');
      await input.press('Enter');
      await expect(page.getByText(words.wrong)).toBeVisible();
      await input.fill(code.toLowerCase());
      await input.press('Enter');
      await expect(page.getByRole('table')).toContainText('127.0.0.1');
      await expectAccessible(page);
      await page.screenshot({ path: test.info().outputPath('device.png') });

      await button(page, words.choice).click();
      await expect(page.getByText(words.done)).toBeVisible();
      const approved = { status: 0, stdout: expect.stringContaining('as jun@bank.example') };
      const denied = { status: 1, stderr: expect.stringContaining('was denied') };
      expect(await exited).toMatchObject(locale === 'en' ? approved : denied);
    });
  });
}

test('an unverified address signs in once an administrator has linked its subject, and from then on', async ({
  company,
  moim,
  page,
  watch,
}) => {
  // A poll may fall between the end of the session and the next page.
  watch.allow(refused(401));
  const signOut = async (name: string) => {
    await button(page, name).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
  };
  await page.goto(`${company.url}/`);
  await signInAtKeycloak(page, 'sora');
  await expect(page.getByRole('alert')).toContainText(`link sora@bank.example --subject ${PEOPLE.sora.id}`);

  await page.goto(company.url + (await moim.admin('POST', 'sign-in-links')).path);
  await page.getByRole('link', { name: 'Members' }).click();
  await complete(button(page, 'Link by subject'), { Name: 'sora@bank.example', Subject: PEOPLE.sora.id });
  await expect(row(page, 'sora@bank.example')).toContainText('Single sign-on');

  // Keycloak still knows her, and asks nothing.
  for (const name of ['admin', 'sora@bank.example']) {
    await signOut(name);
    await button(page, 'Sign in with single sign-on').click();
    await page.getByRole('link', { name: 'Tenants' }).click();
    await expect(button(page, 'sora@bank.example')).toBeVisible();
    await expect(row(page, 'payments')).toBeVisible();
  }
});

test('a member whose groups are left out of the token is told so', async ({ company, page }) => {
  await page.goto(`${company.url}/account`);
  await signInAtKeycloak(page, 'dae');
  await expect(page.getByRole('alert')).toContainText('has left the groups out of the token');
  await expectAccessible(page);
});

test("Keycloak's access token makes a customer", async ({ company, moim }) => {
  const issuer = `${company.keycloakOrigin}/realms/bank`;
  await moim.json(['issuers', 'add', 'keycloak', issuer, '--audience', 'moim']);
  const agent = await moim.deploy(WHO, { manifest: { users: { issuers: ['keycloak'], claims: ['email'] } } });
  expect((await whoIs(agent.withToken(await accessTokenOf(issuer, 'sora')))).user).toEqual({
    issuer: 'keycloak',
    subject: PEOPLE.sora.id,
    claims: { email: 'sora@bank.example' },
  });
});
