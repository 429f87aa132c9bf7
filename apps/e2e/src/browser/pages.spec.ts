/** Every page, in both languages, both themes and two widths. Its pictures are left in the test's output folder, for people to look at. */
import type { Platform } from '@moim/testing';
import type { Page } from '@playwright/test';
import { webhook } from '@moim/testing/servers';
import { expect, expectAccessible, test, workflowNamed } from './console';

const PHONE = { width: 375, height: 800 };

const SAID = {
  en: ['My balance, and any advice?', 'Send 50000 won to Mom', 'yes'],
  ko: ['잔액 알려주고 투자도 추천해줘', '엄마에게 5만원 보내줘', '네'],
};

/** Gives the pages something to show, and returns their addresses. */
async function furnish(moim: Platform, language: string) {
  const [master, balance] = [await workflowNamed(moim, 'master'), await workflowNamed(moim, 'balance')];
  const app = (await moim.admin('GET', 'chat-apps')).chatApps.find(
    ({ workflow }) => workflow === 'default/master',
  );
  const conversation = crypto.randomUUID();
  const tasks = [];
  for (const text of SAID[language]) {
    const message = {
      messageId: crypto.randomUUID(),
      role: 'ROLE_USER',
      parts: [{ text }],
      contextId: app.contextPrefix + conversation,
      taskId: tasks[1]?.id,
    };
    const configuration =
      tasks.length === 1 ? { taskPushNotificationConfig: { url: (await webhook()).url } } : {};
    const call = { jsonrpc: '2.0', id: 1, method: 'SendMessage', params: { message, configuration } };
    tasks.push((await moim.admin('POST', `a2a/${master.cardId}?A2A-Version=1.0`, call)).result.task);
  }
  const { files } = await moim.admin('GET', `workflows/${master.id}/revisions/1`);
  const note = { path: 'NOTES.md', content: btoa(`Looked at in ${language}.\n`) };
  await moim.admin('POST', 'revisions', { files: [...files, note] });
  await moim.member(`reader-${language}`, { default: 'viewer' });
  await moim.admin('POST', 'tenants/default/tokens', { name: `pipeline-${language}` });

  const [workflow, task] = [`/workflows/${master.id}`, `/tasks/${tasks[1].id}`];
  return {
    overview: '/',
    workflows: '/workflows',
    code: workflow,
    variables: `${workflow}?view=variables`,
    history: `${workflow}?view=history`,
    test: `/workflows/${balance.id}?test=1`,
    a2a: `${workflow}/a2a`,
    mcp: `/workflows/${balance.id}/mcp`,
    keys: `${workflow}/keys`,
    logs: `/workflows/${(await workflowNamed(moim, 'transfer')).id}/logs`,
    queue: `${workflow}/tasks`,
    agents: '/agents',
    agent: `/agents/${master.cardId}`,
    access: '/access',
    'chat-apps': '/chat',
    chat: `/chat/${app.id}/${conversation}`,
    tasks: '/tasks',
    task,
    timeline: `/tasks/${tasks[0].id}/timeline`,
    journal: `${task}/journal`,
    memory: `${task}/memory`,
    pushes: `${task}/pushes`,
    doubts: '/doubts',
    approvals: '/approvals',
    'approval-webhook': '/tenants/default/approvals',
    restore: '/restore',
    tenants: '/tenants',
    roles: '/tenants/default',
    tokens: '/tenants/default/tokens',
    quotas: '/tenants/default/quotas',
    audiences: '/tenants/default/audiences',
    members: '/members',
    issuers: '/issuers',
    audit: '/audit',
    account: '/account',
    device: '/device',
    missing: '/no/such/page',
  };
}

async function inspect(page: Page, name: string, path: string) {
  await page.goto(path);
  // Each part that loads may bring another that does.
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.mantine-Skeleton-root, [role=status] [role=progressbar]')).toHaveCount(0);
  await expect(page.getByRole('main').getByText(/./).filter({ visible: true }).first()).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({
    path: test.info().outputPath(`${name}.png`),
    fullPage: name === 'overview' || name === 'agent',
  });

  const usual = page.viewportSize();
  await page.setViewportSize(PHONE);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
  await page.screenshot({ path: test.info().outputPath(`${name}-phone.png`), animations: 'disabled' });
  await page.setViewportSize(usual);
}

for (const [locale, colorScheme] of [
  ['en', 'light'],
  ['ko', 'dark'],
] as const) {
  test.describe(`in ${locale} and ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test('axe finds no serious fault on any page', async ({ moim, admin: page }) => {
      test.slow();
      for (const [name, path] of Object.entries(await furnish(moim, locale))) await inspect(page, name, path);
      await page.goto('about:blank');
      await page.context().clearCookies();
      await inspect(page, 'sign-in', '/sign-in');
    });
  });
}
