/** The whole job, in the browser alone. */
import { python } from '@moim/testing';
import type { Page } from '@playwright/test';
import {
  button,
  complete,
  deploy,
  dialog,
  expect,
  field,
  fill,
  link,
  openTab,
  replies,
  row,
  say,
  submit,
  test,
  write,
} from './console';

const TELLER = python`
  import moim

  async def run(data):
      print("heard", data["question"])
      if data["a2a"]["turn"] > 1:
          with moim.tool("ledger"):
              data["memory"]["balance"] = data["memory"].get("balance", 900) - 100
          return {"text": "Sent.", "a2a_artifacts": [{"name": "receipt", "parts": [{"data": {"won": 100}}]}]}
      if "transfer" in data["question"].lower():
          return {"text": "Send 100 won?", "a2a_status": "input-required"}
      return f"Your balance is **{data['memory'].get('balance', 900)}** won."
`;

const DESK = python`
  import os, moim

  [CARD] = [int(name.removeprefix("A2A_AUTH_KEY_")) for name in os.environ if name.startswith("A2A_AUTH_KEY_")]

  async def run(data):
      answer = await moim.call(CARD, data["question"], task_id=data["memory"].pop("open", None))
      if answer.state == "input-required":
          data["memory"]["open"] = answer.task_id
      more = [each for each in answer.artifacts if each["name"] != "response"]
      return {"text": answer.text, "a2a_status": answer.state, "a2a_artifacts": more}
`;

async function createExposed(page: Page, name: string, code: string) {
  await link(page, 'Workflows').first().click();
  await complete(button(page, 'New workflow'), { Name: name, Tenant: 'default' });
  await write(page, code);
  await openTab(page, 'A2A agent');
  await page.getByRole('switch', { name: 'Expose as an A2A agent' }).check();
  await expect(field(page, 'Name')).toHaveAttribute('placeholder', name);
}

test('a workflow is written, exposed, deployed, tested and given to a master, which then moves money in the chat', async ({
  admin: page,
}) => {
  await createExposed(page, 'teller', TELLER);
  await fill(page, { Name: '창구 직원', Description: 'Tells balances and sends money' });
  await expect(page.getByText('Saving creates no card')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Revision 2 is the latest.')).toBeVisible();
  await expect(page.getByText('No card yet')).toBeVisible();
  await link(page, 'A2A agents').click();
  await page.getByRole('searchbox').fill('창구');
  await expect(page.getByText('No agent matches')).toBeVisible();

  await page.goBack();
  await deploy(page, 2);
  await page.getByRole('link', { name: /^Card \d+$/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('창구 직원');
  await expect(page.getByRole('group', { name: 'Raw card' })).toContainText('Tells balances and sends money');
  await link(page, 'default/teller').click();

  await button(page, 'Test').click();
  await say(dialog(page), 'transfer please');
  await expect(replies(page)).toContainText(['Send 100 won?']);
  await say(dialog(page), 'yes');
  await expect(replies(page).last()).toContainText('Sent.');
  await expect(page.getByRole('log', { name: 'Logs' })).toContainText(/heard transfer please.*heard yes/);
  await openTab(page, 'Timing');
  await expect(row(page.getByRole('group', { name: 'Turn 2' }), 'Tool · ledger')).toBeVisible();
  await button(page, 'Close').last().click();

  await openTab(page, 'Auth Keys');
  const issued = await submit(button(page, 'Issue key'), { Caller: 'desk' });
  const key = await issued.getByText(/^[\da-f]{64}$/).innerText();
  const secretName = await issued.getByText(/^A2A_AUTH_KEY_\d+$/).innerText();
  await button(issued, 'Done').click();
  await expect(row(page, 'key:desk')).toContainText('Valid');
  await expect(page.getByText(key)).toHaveCount(0);

  await createExposed(page, 'desk', DESK);
  await openTab(page, 'Revisions');
  await page.getByText('Variables and secrets').click();
  await complete(button(page, 'Add secret'), { Name: secretName, Value: key });
  await deploy(page, 2);

  await link(page, 'Chat apps').click();
  await complete(button(page, 'New chat app'), { Name: 'Front desk', Agent: 'default/desk' });
  await link(page.getByRole('region', { name: 'Front desk' }), 'Open chat').click();
  await say(page, 'What is my balance?');
  await expect(replies(page).locator('strong')).toHaveText('900');
  await say(page, 'Transfer 100 won');
  await expect(replies(page).nth(1)).toContainText(/The agent asks.*Send 100 won\?.*창구 직원Needs input/);
  await say(page, 'yes');
  await expect(replies(page).nth(2)).toContainText(/Sent\..*receipt.*"won": 100.*창구 직원Completed/s);
  await say(page, 'And my balance now?');
  await expect(replies(page).nth(3).locator('strong')).toHaveText('800');

  await link(replies(page).nth(2), 'Timeline').click();
  await expect(row(page.getByRole('group', { name: 'Turn 1' }), 'default/tellerNeeds input')).toBeVisible();
  const confirmed = page.getByRole('group', { name: 'Turn 2' });
  await expect(confirmed.getByRole('rowheader')).toContainText([
    'The user waits',
    /default\/desk/,
    /default\/teller/,
    'Tool · ledger',
  ]);
  await expect(confirmed.getByRole('img', { name: /^Working/ }).first()).not.toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  );
});
