/** Whatever goes wrong, the page says why in the reader's language, and there is a way on. */
import { Platform } from '@moim/testing';
import { scriptedAgent } from '../external/scripted-agent';
import { listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import {
  button,
  chatWith,
  complete,
  dialog,
  editor,
  expect,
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
  workflowNamed,
} from './console';

test('a viewer sees why a task has failed, and none of its content', async ({ moim, page }) => {
  const agent = await moim.deploy(ECHO, { sandbox: { queueTimeout: '1s' } });
  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  const { id } = await agent.send('private');
  await moim.member('bystander', { default: 'viewer' });
  await signIn(page, 'bystander');
  await page.goto(`/tasks/${id}/timeline`);
  await expect(page.getByRole('note').first()).toHaveText(
    'It waited in the queue longer than sandbox.queueTimeout. The step was not started.',
  );
});

test('a message that hangs can be sent again', async ({ moim, admin: page }) => {
  await page.clock.install();
  await chatWith(moim, page, await moim.deploy(ECHO));
  await page.route('**/api/admin/a2a/*', () => undefined, { times: 1 });
  await say(page, 'stuck');
  await expect(page.getByText('Sending', { exact: true })).toBeVisible();
  await page.clock.fastForward(15_000);
  await button(page, 'Send again').click();
  await expect(replies(page)).toContainText(['stuck']);
});

test('an external agent fits into a small quota, and its credential can be removed', async ({
  moim,
  admin: page,
  watch,
}) => {
  await moim.admin('POST', 'tenants', { name: 'small' });
  await moim.admin('PUT', 'tenants/small/quotas', { quotas: { turns: 10 } });
  await page.goto('/agents');
  watch.allow(refused(403));
  const values = {
    Name: 'far',
    Tenant: 'small',
    'Card URL': (await scriptedAgent({})).url,
    Credential: 'key',
  };
  const form = await submit(button(page, 'Register external agent'), values);
  await expect(field(form, 'Turns at once')).toHaveAccessibleDescription(/quota of 10 for concurrent turns/);
  await fill(form, { 'Turns at once': '10' });
  await form.locator('[type=submit]').click();

  await page.waitForURL(/agents\/\d/);
  const { id } = await workflowNamed(moim, 'far');
  const secrets = async () => (await moim.admin('GET', `workflows/${id}/secrets`)).secrets;
  expect(await secrets()).toHaveLength(1);
  await button(page, 'Edit connection').click();
  await field(page, 'Remove the stored credential').check();
  await button(page, 'Save').click();
  await expect.poll(secrets).toEqual([]);
});

test('a mistyped first owner is removed, and so is the tenant', async ({ moim, admin: page, watch }) => {
  await moim.admin('POST', 'members', { name: 'mistyped' });
  await page.goto('/tenants');
  await complete(button(page, 'New tenant'), { Name: 'Alpha', 'First owner': 'mistyped' });
  watch.allow(/status of (404|409)/);
  await expect(await submit(button(page, 'New tenant'), { Name: 'alpha' })).toContainText(
    'There is already a tenant named Alpha.',
  );
  await button(dialog(page), 'Cancel').click();
  await link(page, 'Alpha').click();
  await complete(button(row(page, 'mistyped'), 'Remove'));
  await complete(button(page, 'Delete'));
  await page.waitForURL('/tenants');
  await expect(link(page, 'Alpha')).toHaveCount(0);
});

test('single sign-on comes back to the sign-in page when the provider is down', async ({ page, watch }) => {
  const issuer = await listen((_, response) => response.writeHead(503).end());
  const own = new Platform({ env: { MOIM_OIDC_ISSUER: issuer, MOIM_OIDC_CLIENT_ID: 'moim' } });
  try {
    const { adminUrl } = (await own.start()).run;
    watch.allow(new RegExp(`request to ${adminUrl}`));
    await page.goto(`${adminUrl}/sign-in`);
    await button(page, 'Sign in with single sign-on').click();
    await expect(page.getByRole('alert')).toContainText(`The identity provider at ${issuer} does not answer`);
    await page.goto(`${adminUrl}/api/admin/oidc/callback?state=stale`);
    await expect(page.getByRole('alert')).toContainText('has taken too long');
    await page.close();
  } finally {
    await own.dispose();
  }
});

test('filters find what the lists show', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(ECHO);
  await agent.send('of another caller');
  await chatWith(moim, page, agent);
  await say(page, 'hi');
  await expect(replies(page)).toContainText(['hi']);
  const [{ id, createdAt }, other] = (await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`)).tasks;
  const minute = await page.evaluate(
    (at) => new Date(at).toLocaleString('sv').slice(0, 16).replace(' ', 'T'),
    createdAt,
  );
  for (const filter of [
    `id=${id.slice(-8)}`,
    'caller=admin',
    `caller=Admin&since=${minute}&until=${minute}`,
  ]) {
    await page.goto(`/tasks?workflow=${agent.workflowId}&${filter}`);
    await expect(page.getByRole('table').getByRole('link')).toHaveText([id.slice(-8)]);
  }

  await moim.as(await moim.member('bob', { default: 'owner' }))('POST', 'erasures', { task: other.id });
  await page.goto('/audit?action=erase&actor=Bob');
  await expect(page.getByRole('table').locator('code')).toHaveText(['conversation.erase']);
  await page.goto('/audit?action=role&target=Bob');
  await expect(page.getByRole('table').locator('code')).toHaveText(['role.set']);
});

test('an older revision opens in the editor, and its buttons are in sight at every width', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(`${ECHO}# the first\n`, {
    name: 'layered',
    manifest: { a2a: { name: '  ' } },
  });
  await moim.deploy(ECHO, { name: 'layered', manifest: { a2a: { name: '  ' } } });
  await page.goto('/agents?q=layered');
  await expect(link(page, 'layered')).toBeVisible();
  await page.goto(`/workflows/${agent.workflowId}?view=history`);
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 1200 });
    await expect(button(page, 'Roll back')).toBeInViewport({ ratio: 1 });
    await page.getByRole('table').getByText('Serving').click({ trial: true });
  }
  await button(page, 'Open').click();
  await expect(editor(page)).toContainText('# the first');
});

test('logs show no colour codes', async ({ moim, admin: page }) => {
  const agent = await moim.deploy('def run(data):\n    print("\\x1b[31mred\\x1b[0m alert")\n');
  await agent.send('hi');
  await page.goto(`/workflows/${agent.workflowId}/logs`);
  await expect(page.getByRole('log').getByText('red alert', { exact: true })).toBeVisible();
});

test.describe('in Korean', () => {
  test.use({ locale: 'ko' });

  test('a limit, a time, a name and a quota are refused in words for people', async ({
    moim,
    admin: page,
    watch,
  }) => {
    await moim.admin('POST', 'tenants', { name: 'full' });
    const { workflowId } = await moim.admin(
      'POST',
      'revisions',
      moim.upload(ECHO, { manifest: { tenant: 'full' } }),
    );
    await moim.admin('PUT', 'tenants/full/quotas', { quotas: { turns: 1 } });
    watch.allow(/status of (400|403)/);
    await page.goto(`/workflows/${workflowId}/keys`);
    const form = await submit(button(page, '키 발급'), { '분당 호출 수': '0' });
    await expect(form).toContainText('1 이상이어야 합니다.');
    await fill(form, { '분당 호출 수': '1', 만료: '20270-01-01T09:00' });
    await form.locator('[type=submit]').click();
    await expect(form).toContainText('연도는 네 자리여야 합니다.');

    await page.goto(`/workflows/${workflowId}?view=variables`);
    await expect(await submit(button(page, '시크릿 추가'), { 이름: '  ', 값: 'x' })).toContainText(
      '값을 입력하세요.',
    );
    await fill(form, { 이름: '..' });
    await form.locator('[type=submit]').click();
    await expect(form).toContainText('이름으로 쓸 수 없는 값입니다.');
    await button(form, '취소').click();
    await button(page, '배포').click();
    await expect(page.getByRole('alert')).toContainText(
      'full 테넌트의 동시 실행 턴 할당량을 넘습니다(할당량 1, 사용 중 0, 변경 후 256)',
    );
  });
});
