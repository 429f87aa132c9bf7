import { plantTasks, python } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';
import { button, complete, dialog, expect, field, fill, link, openTab, refused, row, test } from './console';

test('100,000 tasks are filtered and paged, and the address keeps the place', async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy(ECHO);
  await plantTasks(moim, agent, 100_000);
  await page.goto('/tasks');
  await fill(page, { Workflow: `default/${agent.name}` });
  const ids = page.getByRole('table').getByRole('link');
  await expect(ids.last()).toHaveText('00000031');
  await expect(ids).toHaveCount(50);
  await button(page, 'Older').click();
  await page.reload();
  await expect(ids.first()).toHaveText('00000032');

  await fill(page, { State: 'Failed' });
  await expect(ids).toHaveText(['0001869e', '0001869f', '000186a0']);
  await fill(page, { Caller: 'key:nobody' });
  await expect(page.getByText('No task matches')).toBeVisible();
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
  await page.close();
});

test('a task shows its history, artifacts and pushes, and is erased after a preview', async ({
  moim,
  admin: page,
  watch,
}) => {
  const [agent, hook] = [await moim.deploy(CONFIRM), await webhook((count) => (count === 1 ? 503 : 204))];
  const configuration = { taskPushNotificationConfig: { url: hook.url } };
  const { id: taskId } = (
    await agent.rpc('SendMessage', { message: agent.message('my secret wish'), configuration })
  ).result.task;
  await agent.send('yes', { taskId });
  await page.goto(`/workflows/${agent.workflowId}/tasks`);
  await link(page, taskId.slice(-8)).click();
  await expect(page.getByRole('tabpanel').locator('.markdown')).toHaveText([
    'my secret wish',
    'Sure?',
    'yes',
    'paid after yes',
    'paid after yes',
  ]);
  await openTab(page, 'Push deliveries');
  await expect(row(page, '503')).toBeVisible();
  await expect(row(page, '204').first()).toContainText('Delivered');

  await button(page, 'Erase').click();
  await field(page, 'Its whole conversation').check();
  await expect(dialog(page).getByRole('definition')).toHaveText(['1', '4', '0', '0']);
  watch.allow(refused(404));
  await button(dialog(page), 'Erase').click();
  await page.waitForURL('/tasks');
  expect(await moim.placesOf('my secret wish')).toEqual([]);
});

test('a running task is canceled, and a paused queue shows its backlog', async ({ moim, admin: page }) => {
  const agent = await moim.deploy(HELD);
  const { id } = await agent.start('held for the console');
  await moim.ledger.reached('held for the console');
  await page.goto(`/tasks/${id}/timeline`);
  await complete(button(page, 'Cancel task'));
  await expect(row(page.getByRole('group', { name: 'Turn 1' }), agent.name)).toContainText('Canceled');

  await page.goto(`/workflows/${agent.workflowId}/tasks`);
  await complete(button(page, 'Pause queue'));
  await agent.start('queued');
  await expect(page.getByText('1 waiting, 0 running')).toBeVisible();
  await complete(button(page, 'Cancel waiting tasks'));
  await expect(row(page, 'Canceled')).toHaveCount(2);
});

test("the overview charts an agent's traffic and outcomes, and shows what the telemetry audit finds", async ({
  moim,
  admin: page,
}) => {
  const agent = await moim.deploy('def run(data):\n    return {"a2a_status": data["question"]}\n');
  for (const state of ['completed', 'completed', 'completed']) await agent.send(state);
  await agent.send('failed', {}, { headers: { traceparent: 'not one' } });
  await expect
    .poll(async () => (await moim.admin('GET', `overview?workflowId=${agent.workflowId}`)).total)
    .toMatchObject({ messages: 4, failed: 1 });
  await expect
    .poll(async () => JSON.stringify(await moim.admin('GET', 'telemetry/audit')))
    .toContain('unparsable_traceparent');
  await page.goto(`/?range=24h&workflow=${agent.workflowId}`);
  await expect(page.getByRole('definition')).toHaveText(['4', '25%', /s$/, /s$/]);
  await expect(page.getByRole('application')).toHaveCount(5);
  const outcomes = page.locator('section', { has: page.getByRole('heading', { name: 'Outcomes' }) });
  await outcomes.locator('.recharts-bar-rectangle path').last().hover();
  await expect(outcomes.locator('.recharts-tooltip-wrapper')).toContainText(/Failed\s*1/);
  await expect(row(page, "A caller's traceparent could not be read")).toBeVisible();
});

test("the timeline draws which artifact has fed which task, and a model's tokens", async ({
  moim,
  admin: page,
}) => {
  for (const name of ['research', 'translate']) await moim.deploy(ECHO, { name });
  const code = python`
    import httpx, moim

    EVENT = 'data: {"choices": [{"text": "x"}], "usage": {"prompt_tokens": 1200, "completion_tokens": 34}}'

    async def run(data):
        with httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(200, text=EVENT))) as model:
            model.post("http://127.0.0.1/v1/completions", json={"model": "small", "stream": True})
        found = await moim.call("research", "facts")
        return (await moim.call("translate", found.text, references=[found])).text
  `;
  const editor = await moim.deploy(code, { name: 'editor', manifest: { calls: ['research', 'translate'] } });
  for (const name of ['research', 'translate'])
    await moim.decide('approve', 'default/editor', `default/${name}`);
  await page.goto(`/tasks/${(await editor.send('go')).id}/timeline`);
  await expect(
    row(page, 'default/translate').getByRole('img', { name: 'Fed by default/research' }),
  ).toBeVisible();
  await expect(row(page, 'Model · small')).toContainText('1,200 tokens in, 34 out · First token after');
  await expect(row(page, 'Lineage')).toContainText(/default\/translate.*default\/research/);
  await expect(page.getByRole('row', { name: /^Link default\/translate.*default\/research/ })).toBeVisible();

  const startOf = async (name: string) =>
    (
      await row(page, name)
        .getByRole('img', { name: /^Working/ })
        .boundingBox()
    ).x;
  expect(await startOf('default/research')).toBeLessThan(await startOf('default/translate'));
});
