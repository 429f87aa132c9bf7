import { python } from '@moim/testing';
import { button, expect, expectAccessible, fill, link, openTab, row, test } from './console';

const REMEMBERING = python`
  def run(data):
      data["memory"]["said"] = data["question"]
`;

test.use({ timezoneId: 'Asia/Seoul' });

test("a conversation's tasks, its memory and the log of a period are found", async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(REMEMBERING);
  const first = await agent.send('one', { contextId: 'Context7741' });
  await agent.send('<b>two</b>', { contextId: 'Context7741' });
  await agent.send('three');
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url(), page.url()));

  await page.goto(`/workflows/${agent.workflowId}/tasks`);
  const ids = page.getByRole('table', { name: 'Tasks' }).getByRole('link');
  await expect(ids).toHaveCount(3);
  await fill(page, { Conversation: 'Context7741' });
  await expect(ids).toHaveCount(2);
  await link(page, first.id.slice(-8)).click();
  await openTab(page, 'Memory');
  await expect(row(page, 'said')).toContainText('"<b>two</b>"');
  await expectAccessible(page);
  await link(page, 'All its tasks').click();
  await expect(ids).toHaveCount(2);
  await page.reload();
  await expect(ids).toHaveCount(2);
  expect(urls.join()).not.toContain('Context7741');

  // They are ahead of now, so that housekeeping leaves them.
  await moim.sql(
    `insert into workflow_logs (workflow_id, revision, level, text, at)
     select $1, 1, 'info', to_json('line ' || n), timestamptz '2100-01-01Z' + n * interval '1 second' from generate_series(0, 699) n`,
    [agent.workflowId],
  );
  await page.goto(`/workflows/${agent.workflowId}/logs`);
  await fill(page, { From: '2100-01-01T09:01' });
  const lines = page.getByRole('log').locator('samp');
  await expect(lines.first()).toHaveText('line 60');
  await button(page, 'Show later lines').click();
  await expect(lines).toHaveCount(640);
  await fill(page, { Until: '2100-01-01T09:02' });
  await expect(lines.last()).toHaveText('line 179');
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
});
