import { Issuer } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { button, dialog, expect, expectAccessible, field, fill, link, refused, test } from './console';

test("a customer's tasks are found and erased, and no address holds their subject", async ({
  moim,
  admin: page,
  watch,
}) => {
  const issuer = await Issuer.at(moim, 'finding');
  const agent = await moim.deploy(ECHO, { manifest: { users: { issuers: ['finding'] } } });
  const subject = '<b>Subject5530</b>';
  const own = agent.withToken(await issuer.token(subject));
  const [first] = [await own.send('one'), await own.send('two')];
  const kept = await agent.withToken(await issuer.token('another')).send('three');
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url(), page.url()));

  await page.goto(`/workflows/${agent.workflowId}/tasks`);
  const ids = page.getByRole('table', { name: 'Tasks' }).getByRole('link');
  await expect(ids).toHaveCount(3);
  await fill(page, { Issuer: 'finding', "Customer's subject": subject });
  await button(page, 'Find customer').click();
  await expect(ids).toHaveCount(2);
  await expect(page.getByText(/^h:[\da-f]{24}$/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Show everybody').click();
  await expect(ids).toHaveCount(3);

  await link(page, first.id.slice(-8)).click();
  await expect(page.getByText(`${subject} at finding`)).toBeVisible();
  await link(page, 'All their tasks').click();
  await expect(ids).toHaveCount(2);
  await ids.first().click();
  await button(page, 'Erase').click();
  await field(page, "All its customer's tasks, wherever you may erase").check();
  await expect(dialog(page).getByRole('definition').first()).toHaveText('2');
  watch.allow(refused(404));
  await button(dialog(page), 'Erase').click();
  await expect(link(page, kept.id.slice(-8))).toBeVisible();
  expect(await moim.placesOf('Subject5530')).toEqual([]);
  expect(urls.join()).not.toContain('Subject5530');
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
  await moim.admin('DELETE', 'issuers/finding');
});
