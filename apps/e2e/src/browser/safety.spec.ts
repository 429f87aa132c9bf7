import { python } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import {
  button,
  chatWith,
  editor,
  expect,
  link,
  openTab,
  refused,
  replies,
  row,
  say,
  signIn,
  test,
  workflowNamed,
} from './console';

const HTML = '<img src=x onerror=alert(1)><script>alert(2)</script>';
const PLANTED = 'main :is(script, iframe, img[src=x], [onerror], a[href^="javascript" i], a[href^="data" i])';

const HOSTILE = python`
  def run(data):
      print(data["question"])
      parts = [
          {"url": "javascript:alert(3)", "filename": data["question"]},
          {"raw": "PHN2ZyBvbmxvYWQ9YWxlcnQoNCk+", "mediaType": "image/svg+xml"},
          {"data": {data["question"]: "{{count}} $t(title)"}},
      ]
      links = "[one](javascript:alert(5)) [two](JaVa&#x53;cript:alert(6)) <javascript:alert(7)> [three](data:text/html,x) [four](/members)"
      text = f"{data['question']}\n\n{links} ![five](https://elsewhere.example/seen.png)"
      return {"text": text, "a2a_artifacts": [{"name": data["question"], "description": data["question"], "parts": parts}]}
`;

test('HTML, scripts and javascript: links stay text in names, cards, replies and logs', async ({
  moim,
  admin: page,
}) => {
  const skills = [{ id: 'x', name: HTML, description: HTML, tags: [HTML], examples: [HTML] }];
  const agent = await moim.deploy(HOSTILE, {
    manifest: { a2a: { name: HTML, description: HTML, skills }, env: { A: HTML } },
  });
  await moim.agent(agent.workflowId, { caller: HTML });
  await chatWith(moim, page, { name: HTML, cardId: agent.cardId });
  await say(page, HTML);
  await expect(replies(page).locator('.markdown').first()).toContainText(
    `${HTML} one two javascript:alert(7) three four five`,
    { useInnerText: true },
  );
  await expect(replies(page)).toContainText('Completed');
  await expect(replies(page).getByRole('link')).toHaveText(['five', 'Timeline']);
  await expect(replies(page).locator('img')).toHaveCount(0);

  const [{ id }] = (await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`)).tasks;
  const workflow = `/workflows/${agent.workflowId}`;
  const places = [
    '/chat',
    '/agents?q=onerror',
    `/agents/${agent.cardId}`,
    `/tasks/${id}`,
    '/audit',
    ...['?view=variables', '/a2a', '/keys', '/logs'].map((tab) => workflow + tab),
  ];
  for (const path of [page.url(), ...places]) {
    await page.goto(path);
    await expect(page.getByText(HTML).filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator(PLANTED)).toHaveCount(0);
  }
});

test('the policy stops a script that has got into the page', async ({ admin: page, watch }) => {
  watch.allow(/Content Security Policy/);
  const violation = await page.evaluate(() => {
    const stopped = new Promise((resolve) =>
      document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
    );
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'alert(1)' }));
    return stopped;
  });
  expect(violation).toBe('script-src-elem');
  expect(
    await page.evaluate(() => document.cookie + JSON.stringify([localStorage, sessionStorage])),
  ).not.toContain('moim_session');
});

test('a page on another port of the same host can neither frame the console nor act with its session', async ({
  moim,
  admin: page,
  watch,
}) => {
  const agent = await moim.deploy(ECHO);
  const stop = `${moim.run.adminUrl}/api/admin/workflows/${agent.workflowId}/stop`;
  const other = await listen((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(
        `<iframe src="${moim.run.adminUrl}/"></iframe><form method="post" action="${stop}"><button>Win</button></form>`,
      ),
  );
  watch.allow(new RegExp(`request to (${other}|chrome-error|data:)|frame-ancestors|CORS|ERR_|status of 401`));
  const unframed = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await page.goto(other);
  await unframed;

  const outcomes = await page.evaluate(async (url) => {
    const attempts = [{ mode: 'no-cors' as const }, { headers: { 'moim-console': '1' } }];
    const settled = await Promise.allSettled(
      attempts.map((init) => fetch(url, { ...init, method: 'POST', credentials: 'include' })),
    );
    return settled.map(({ status }) => status);
  }, stop);
  expect(outcomes).toEqual(['rejected', 'rejected']);
  const answer = page.waitForResponse(stop);
  await button(page, 'Win').click();
  expect((await answer).status()).toBe(401);

  // The browser hands the cookie to the server on that port, which can send it on with any header.
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  expect(cookie).toContain('moim_session_');
  expect((await fetch(stop, { method: 'POST', headers: { cookie, 'moim-console': '1' } })).status).toBe(401);
  expect((await moim.describe(agent)).state).toBe('serving');
});

test('a viewer sees, and is offered no change, no log and no content', async ({ moim, page, watch }) => {
  const master = await workflowNamed(moim, 'master');
  const task = await (await moim.agent(master.id)).send('What is my balance?');
  await moim.member('onlooker', { default: 'viewer' });
  await signIn(page, 'onlooker');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Overview',
    'Workflows',
    'A2A agents',
    'Access',
    'Tasks',
    'Doubts',
    'Approvals',
    'Tenants',
    'Issuers',
  ]);
  const offers = page.getByRole('main').getByRole('button').filter({ hasText: /./ });

  await page.goto(`/workflows/${master.id}`);
  await expect(page.getByRole('tab')).toHaveText([
    'Revisions',
    'A2A agent',
    'MCP tools',
    'Auth Keys',
    'Tasks',
  ]);
  await editor(page).pressSequentially('mine');
  await expect(editor(page)).not.toContainText('mine');
  await expect(offers).toHaveCount(0);
  await openTab(page, 'A2A agent');
  await expect(page.getByRole('switch')).toBeDisabled();

  const shown = {
    '/workflows': 'master',
    [`/workflows/${master.id}/keys`]: 'key:demo',
    '/access': 'team-a/balance',
    [`/agents/${master.cardId}`]: 'team-b/transfer',
  };
  for (const [path, text] of Object.entries(shown)) {
    await page.goto(path);
    await expect(row(page, text)).toBeVisible();
    await expect(offers).toHaveCount(0);
  }
  for (const path of [
    `/workflows/${master.id}/logs`,
    '/chat',
    '/members',
    '/audit',
    '/tenants/default/tokens',
    `/tasks/${task.id}`,
  ]) {
    await page.goto(path);
    await expect(page.getByText('Your role does not allow this')).toBeVisible();
  }
  await expect(offers).toHaveCount(0);
  await openTab(page, 'Timeline');
  await expect(row(page.getByRole('group', { name: 'Turn 1' }), 'team-a/balanceCompleted')).toBeVisible();
  await expect(link(page, 'team-a/balance')).toHaveCount(0);

  await page.goto('/tasks/abc');
  await expect(page.getByRole('main')).toContainText('There is nothing at this address');
  watch.allow(refused(404));
  await page.goto(`/workflows/${(await workflowNamed(moim, 'balance')).id}`);
  await expect(page.getByText('There is nothing at this address')).toBeVisible();
});

test('without the a2a_agent permission there is no list of agents', async ({ moim, page }) => {
  await moim.member('blinkered', { default: { role: 'viewer', withheld: ['a2a_agent:read'] } });
  await signIn(page, 'blinkered');
  await expect(page.getByText('By agent')).toBeVisible();
  await expect(link(page, 'A2A agents')).toHaveCount(0);
  await page.goto('/agents');
  await expect(page.getByText('It needs the permission a2a_agent:read')).toBeVisible();
});
