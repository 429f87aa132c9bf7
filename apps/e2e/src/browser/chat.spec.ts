import { python } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';
import {
  button,
  chatWith,
  dialog,
  expect,
  expectAccessible,
  field,
  link,
  replies,
  say,
  test,
} from './console';

/** Streams a word, and waits at the ledger under it. */
const WORDS = python`
  import ledger

  async def run(data):
      for word in data["question"].split():
          yield f"*{word}* "
          await ledger.hold(word)
`;

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

test('a reply streams as Markdown, and a reload in its middle loses and repeats nothing', async ({
  moim,
  admin: page,
}) => {
  await chatWith(moim, page, await moim.deploy(WORDS));
  await say(page, 'alpha beta gamma delta');
  const shown = replies(page).locator('em');
  await expect(shown).toHaveText(['alpha']);
  await field(page, 'Message').fill('half a thought');
  moim.ledger.release('alpha');
  await expect(shown).toHaveText(['alpha', 'beta']);

  const subscribed = page.waitForResponse(
    (response) => response.request().postData()?.includes('SubscribeToTask') === true,
  );
  await page.reload();
  await subscribed;
  await expect(shown).toHaveText(['alpha', 'beta']);
  await expect(field(page, 'Message')).toHaveValue('half a thought');
  await expect(button(page, 'Send')).toBeDisabled();

  // With the transcript held back, only the stream can bring the next word.
  const held = Promise.withResolvers<void>();
  await page.route('**/transcript', async (route) => held.promise.then(() => route.continue()));
  moim.ledger.release('beta');
  await expect(shown).toHaveText(['alpha', 'beta', 'gamma']);
  held.resolve();
  for (const word of ['gamma', 'delta']) moim.ledger.release(word);
  await expect(replies(page)).toContainText('Completed');
  await expect(shown).toHaveText(['alpha', 'beta', 'gamma', 'delta']);
  expect(moim.ledger.count('alpha')).toBe(1);
});

test('a conversation keeps one contextId across its tasks, and past ones open again', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(CONFIRM);
  await chatWith(moim, page, agent);
  for (const [index, text] of ['pay rent', 'yes', 'pay gas'].entries()) {
    await say(page, text);
    await expect(replies(page).nth(index)).toContainText(text === 'yes' ? 'paid after yes' : 'Sure?');
  }
  await link(page, 'New conversation').click();
  await expect(replies(page)).toHaveCount(0);
  await say(page, 'pay tax');
  await expect(replies(page)).toContainText(['Sure?']);

  const [tax, gas, rent] = (await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`)).tasks;
  expect([rent.turns, gas.turns, gas.contextId]).toEqual([2, 1, rent.contextId]);
  expect(tax.contextId).not.toBe(rent.contextId);

  await page.getByRole('link', { name: /^pay rent.*Needs input/ }).click();
  await expect(replies(page)).toHaveCount(3);
  await button(page, 'Cancel task').click();
  await expect(replies(page).last()).toContainText('Canceled');
  await expect(field(page, 'Message')).toHaveAttribute('placeholder', 'Write a message');
  expect([moim.ledger.count(rent.id), moim.ledger.count(gas.id)]).toEqual([1, 0]);
});

test('a running turn is canceled, also at an agent that does not stream', async ({ moim, admin: page }) => {
  await chatWith(
    moim,
    page,
    await moim.deploy(HELD, { manifest: { a2a: { capabilities: { streaming: false } } } }),
  );
  await say(page, 'never done');
  await moim.ledger.reached('never done');
  await button(page, 'Cancel task').click();
  await expect(replies(page)).toContainText('The task was canceled. The step may have had effects.');
  expect(moim.ledger.count('never done done')).toBe(0);
});

test('a message whose answer was lost is sent again after a reload, and runs once', async ({
  moim,
  admin: page,
  watch,
}) => {
  await chatWith(moim, page, await moim.deploy(HELD));
  moim.ledger.release('pay once');
  watch.allow(/ERR_FAILED/);
  await page.route('**/a2a/*', (route) => route.abort(), { times: 1 });
  await say(page, 'pay once');
  await expect(page.getByText('It is not known whether this has arrived')).toBeVisible();

  await page.reload();
  // The message arrives, but for a while nothing tells the page so.
  await expect(button(page, 'Send again')).toBeVisible();
  await page.route('**/conversations/*', (route) => route.abort());
  await page.route('**/a2a/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Send again').click();
  await moim.ledger.reached('pay once done');
  await button(page, 'Edit').click();
  await expect(field(page, 'Message')).toHaveValue('pay once');
  const repeated = page.waitForResponse('**/a2a/*');
  await button(page, 'Send').click();
  await repeated;

  await page.unrouteAll();
  await expect(replies(page)).toContainText(['finished pay once']);
  await expect(button(page, 'Send again')).toBeHidden();
  expect(moim.ledger.count('pay once')).toBe(1);
});

test('a yes confirms only the question that it was typed for', async ({ moim, admin: page, watch }) => {
  const agent = await moim.deploy(python`
    import ledger

    async def run(data):
        if data["question"] == "yes":
            await ledger.note("confirmed")
            return "Paid."
        return {"text": f"Pay {data['question']}?", "a2a_status": "input-required"}
  `);
  await chatWith(moim, page, agent);
  await say(page, 'Mom');
  await expect(replies(page)).toContainText(['Pay Mom?']);
  watch.allow(/ERR_FAILED/);
  await page.route('**/a2a/*', (route) => route.abort(), { times: 1 });
  await say(page, 'yes');

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(replies(other)).toHaveCount(1);
  await say(other, 'Bob');
  await expect(replies(other).last()).toContainText('Pay Bob?');
  await other.close();
  await button(page, 'Send again').click();
  await expect(page.getByRole('alert')).toContainText('That question has been answered');

  await button(page, 'Edit').click();
  await expect(page.getByText('The conversation has moved on')).toBeVisible();
  await expect(button(page, 'Send')).toBeDisabled();
  expect(moim.ledger.count('confirmed')).toBe(0);
  await button(page, 'It still applies').click();
  await button(page, 'Send').click();
  await expect(replies(page).last()).toContainText('Paid.');
});

test('progress comes by the stream, and does not have the task read for each line', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(python`
    import ledger

    async def run(data):
        await ledger.hold("before progress")
        for number in range(200):
            yield {"event": "status", "data": f"Page {number}"}
        await ledger.hold("after progress")
        yield "Read."
  `);
  await chatWith(moim, page, agent);
  const subscribed = page.waitForResponse(
    (response) => response.request().postData()?.includes('SubscribeToTask') === true,
  );
  await say(page, 'read');
  await subscribed;
  // Polling waits for a read that is under way, so any second one would be the stream's doing.
  const [held, reads] = [Promise.withResolvers<void>(), []];
  await page.route(
    '**/transcript',
    (route) => (reads.push(route), held.promise.then(() => route.continue())),
  );
  moim.ledger.release('before progress');
  await expect(replies(page)).toContainText('Page 199');
  expect(reads.length).toBeLessThanOrEqual(1);
  held.resolve();
  moim.ledger.release('after progress');
  await expect(replies(page)).toContainText(/Read\..*Completed/);
});

test('Enter that ends a Korean syllable does not send', async ({ moim, admin: page }) => {
  await chatWith(moim, page, await moim.deploy(ECHO));
  const [input, devtools] = [field(page, 'Message'), await page.context().newCDPSession(page)];
  await input.fill('잔');
  await expect(button(page, 'Send')).toBeEnabled();
  await devtools.send('Input.imeSetComposition', { text: '액', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 13,
  });
  await devtools.send('Input.insertText', { text: '액' });
  // Safari ends the composition first, and then sends the key with this code.
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await expect(input).toHaveValue('잔액');

  await input.press('Shift+Enter');
  await input.pressSequentially('조회');
  await input.press('Enter');
  await expect(replies(page).locator('.markdown')).toHaveText(['잔액\n조회']);
});

test('files and data show', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(python`
    def run(data):
        parts = [
            {"raw": "${PIXEL}", "filename": "chart.png", "mediaType": "image/png"},
            {"raw": "YSxi", "filename": "명세서.csv", "mediaType": "text/csv"},
            {"url": "https://bank.example/terms.pdf", "filename": "terms.pdf"},
            {"data": {"won": 5}},
        ]
        return {"text": "**3.5%**입니다\n\n| a | b |\n|---|---|\n| 1 | 2 |", "a2a_artifacts": [{"name": "statement", "parts": parts}]}
  `);
  await chatWith(moim, page, agent);
  await say(page, 'statement');
  await expect(replies(page).locator('strong')).toHaveText('3.5%');
  await expect(replies(page).getByRole('cell')).toHaveText(['1', '2']);
  await expect(page.getByRole('img', { name: 'chart.png' })).toHaveJSProperty('naturalWidth', 1);
  await expect(link(page, 'terms.pdf')).toHaveAttribute('href', 'https://bank.example/terms.pdf');
  await expect(page.getByRole('group', { name: 'Data' })).toContainText('"won": 5');
  const saving = page.waitForEvent('download');
  await button(page, 'Download').last().click();
  expect((await saving).suggestedFilename()).toBe('명세서.csv');
  expect(String(Buffer.concat(await (await (await saving).createReadStream()).toArray()))).toBe('a,b');
  await expectAccessible(page);
});

test("a question's parts show, and reasoning is folded away", async ({ moim, admin: page }) => {
  const agent = await moim.deploy(python`
    def run(data):
        thought = {"text": "They may be overdrawn.", "metadata": {"adk_thought": True}}
        parts = [thought, {"data": {"won": 5}}, {"url": "https://bank.example/terms.pdf", "filename": "terms.pdf"}]
        return {"a2a_parts": parts, "a2a_status": "input-required"}
  `);
  await chatWith(moim, page, agent);
  await say(page, 'pay');
  await expect(page.getByRole('group', { name: 'Data' })).toContainText('"won": 5');
  await expect(link(page, 'terms.pdf')).toHaveAttribute('href', 'https://bank.example/terms.pdf');
  await expect(page.getByText('They may be overdrawn.')).toBeHidden();
  await page.getByText("The agent's reasoning").click();
  await expect(page.getByText('They may be overdrawn.')).toBeVisible();
  await expectAccessible(page);
});

test("the response's data is shown with its numbers exact, while it streams and after a reload", async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(python`
    import ledger

    async def run(data):
        for account in (1234567890123456789, 1234567890123456788):
            yield {"event": "artifact", "data": {"artifactId": "response", "parts": [{"data": {"account": account}}]}}
            await ledger.hold(str(account))
        yield {"event": "artifact", "data": {"artifactId": "response", "parts": [{"data": {"account": account - 1}}]}}
  `);
  await chatWith(moim, page, agent);
  await say(page, 'account');
  const shown = page.getByRole('group', { name: 'Data' });
  for (const account of ['1234567890123456789', '1234567890123456788']) {
    await expect(shown).toContainText(`"account": ${account}`);
    await page.reload();
    await expect(shown).toContainText(`"account": ${account}`);
    moim.ledger.release(account);
  }
  await expect(replies(page)).toHaveAttribute('aria-busy', 'false');
  await expect(shown).toContainText('"account": 1234567890123456787');

  const { tasks } = await moim.admin('GET', `tasks?workflowId=${agent.workflowId}`);
  await page.goto(new URL(`/tasks/${tasks[0].id}`, page.url()).href);
  await expect(page.getByText('Artifacts', { exact: true })).toBeVisible();
  await expect(shown).toContainText('"account": 1234567890123456787');
});

test('a dict that a step returns is the reply', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(python`
    def run(data):
        return {"approved": True}
  `);
  await chatWith(moim, page, agent);
  await say(page, 'May I?');
  await expect(replies(page).getByRole('group', { name: 'Data' })).toContainText('"approved": true');
});

test.describe('on a phone, in Korean', () => {
  test.use({ viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true, locale: 'ko' });

  test("the bank's chat fits the screen", async ({ admin: page }) => {
    await button(page, '주 메뉴').tap();
    await link(page, '채팅 앱').tap();
    await link(page.getByRole('region', { name: '은행 · Bank' }), '채팅 열기').tap();
    await button(page, '엄마에게 5만원 보내줘').tap();
    await button(page, '보내기').tap();
    await expect(replies(page)).toContainText(['이체할까요?']);
    await field(page, '메시지').fill('네');
    await button(page, '보내기').tap();
    await expect(replies(page).last()).toContainText('이체가 완료되었습니다');
    for (const part of [field(page, '메시지'), link(replies(page).last(), '타임라인')])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
    await button(page, '대화 목록').tap();
    await expect(dialog(page)).toContainText('엄마에게 5만원 보내줘');
  });
});
