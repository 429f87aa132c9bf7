/** The example's page, on an origin of its own, with the official JavaScript client. */
import { until } from '@moim/testing';
import type { Page } from '@playwright/test';
import { type DemoPage, startDemoPage } from '../customers/demo-page';
import { button, expect, expectAccessible, say, test, workflowNamed } from './console';

const USUAL_ORIGIN = 'http://127.0.0.1:8100';
let demo: DemoPage;

test.beforeAll(async ({ moim }) => {
  const gateway = moim.run.gatewayUrls[0];
  demo = await startDemoPage(gateway);
  await moim.sql('update workflows set users = replace(users::text, $1, $2)::json', [
    USUAL_ORIGIN,
    demo.origin,
  ]);
  // Its notice also makes the gateway read the workflows again.
  await moim.admin('PUT', `issuers/${demo.issuer.name}`, {
    url: demo.issuer.url,
    audiences: [demo.issuer.audience],
  });
  const headers = { origin: demo.origin };
  await until(async () =>
    (await fetch(`${gateway}/.well-known/agent.json`, { headers })).headers.has(
      'access-control-allow-origin',
    ),
  );
});

test.afterAll(async ({ moim }) => {
  await moim.sql('update workflows set users = replace(users::text, $1, $2)::json', [
    demo.origin,
    USUAL_ORIGIN,
  ]);
  await moim.admin('DELETE', `issuers/${demo.issuer.name}`);
  await demo.stop();
});

test.beforeEach(({ moim, watch }) => {
  for (const origin of [demo.origin, demo.issuer.url, moim.run.gatewayUrls[0]])
    watch.allow(new RegExp(`^request to ${RegExp.escape(origin)}/`));
});

async function signInAs(page: Page, customer: string): Promise<void> {
  await page.getByRole('button', { name: /^Sign in/ }).click();
  await expect(page.getByText('This is a demo.')).toBeVisible();
  await page.getByLabel('Customer').fill(customer);
  await button(page, 'Sign in').click();
  await expect(page.getByText(`Signed in as ${customer}.`)).toBeVisible();
}

const lastLine = (page: Page) => page.getByRole('log').locator('p').last();

async function expectReply(page: Page, text: string, reply: string | RegExp): Promise<void> {
  await say(page, text);
  await expect(lastLine(page)).toHaveText(reply);
}

test('a customer signs in, reads a stream and pays, and the next customer has a balance of their own', async ({
  page,
}) => {
  await page.goto(demo.origin);
  await signInAs(page, '<i>first</i>');
  await page.getByRole('log').evaluate((log) => {
    const shown = new Set<string>();
    const record = () => ((window as any).shown = [...shown.add(log.lastChild.textContent)]);
    new MutationObserver(record).observe(log, { childList: true, subtree: true });
  });
  await expectReply(page, 'Any advice?', /^First set aside.*payday\.$/);
  const shown: string[] = await page.evaluate(() => (window as any).shown);
  expect(shown.filter((text) => text.startsWith('First')).length).toBeGreaterThan(1);

  await expectReply(page, '엄마에게 5만원 보내줘', /이체할까요/);
  await expectReply(page, '네', '이체가 완료되었습니다. 받는 분은 엄마, 금액은 50,000원입니다.');
  await expectReply(page, 'What is my balance?', 'Your checking account balance is 1,200,000 won.');
  await expectAccessible(page);
  await page.screenshot({ path: test.info().outputPath('bank-page.png') });

  await signInAs(page, 'second');
  await expectReply(page, 'What is my balance?', 'Your checking account balance is 1,250,000 won.');
});

test('the chat goes on while a large transfer waits, and shows its end', async ({ moim, page }) => {
  await page.goto(demo.origin);
  await signInAs(page, 'third');
  await expectReply(page, 'Send 1000000 won to Mom', /\(yes\/no\)/);
  await expectReply(page, 'yes', /approv/);
  await expectReply(page, 'What is my balance?', /1,250,000/);

  const manager = moim.as(await moim.member('bank-manager'));
  await moim.admin('PUT', 'members/bank-manager/groups', { groups: ['bank-managers'] });
  const [{ id }] = (await manager('GET', 'approvals')).approvals;
  const { digest } = await manager('GET', `approvals/${id}`);
  await manager('POST', `approvals/${id}/decisions`, { decision: 'approve', digest });
  await expect(lastLine(page)).toHaveText('Transfer completed: 1,000,000 won to Mom.');
});

test("a page reads a refusal's cause, and uploads and fetches a file", async ({ moim, page, watch }) => {
  watch.allow(/status of 401/);
  const { url, id } = await workflowNamed(moim, 'master');
  const { token } = await moim.agent(id);
  await page.goto(demo.origin);
  const seen = await page.evaluate(
    async ([agent, key]) => {
      const headers = { authorization: `Bearer ${key}` };
      const part = await (
        await fetch(`${agent}files?name=a.txt`, { method: 'POST', headers, body: 'abc' })
      ).json();
      const file = await fetch(part.url, { headers });
      const refused = await fetch(part.url, { headers: { authorization: 'Bearer not.a.token' } });
      return [
        await file.text(),
        file.headers.get('content-disposition'),
        refused.status,
        await refused.text(),
      ];
    },
    [url, token],
  );
  expect(seen).toEqual([
    'abc',
    expect.stringContaining('a.txt'),
    401,
    expect.stringContaining('not a signed JWT'),
  ]);
});

test('the same page on an unlisted origin says so, and cannot send even with a key', async ({
  moim,
  page,
  watch,
}) => {
  const unlisted = demo.origin.replace('127.0.0.1', 'localhost');
  watch.allow(new RegExp(`^request to ${unlisted}/|blocked by CORS policy|net::ERR_FAILED`));
  await page.goto(unlisted);
  await expect(page.getByRole('alert')).toContainText(`list ${unlisted} under users.origins`);
  await expect(button(page, 'Sign in')).toBeDisabled();

  const master = await moim.agent((await workflowNamed(moim, 'master')).id);
  const request = {
    method: 'POST',
    headers: {
      authorization: `Bearer ${master.token}`,
      'a2a-version': '1.0',
      'content-type': 'application/json',
    },
    body: JSON.stringify({ message: master.message('What is my balance?') }),
  };
  const send = () =>
    page.evaluate(({ to, init }) => fetch(to, init).then(({ status }) => status, String), {
      to: `${master.url}message:send`,
      init: request,
    });
  expect(await send()).toBe('TypeError: Failed to fetch');
  expect((await master.rpc('ListTasks', {})).result.tasks ?? []).toEqual([]);
  await page.goto(demo.origin);
  expect(await send()).toBe(200);
});
