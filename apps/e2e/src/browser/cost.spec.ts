import { python } from '@moim/testing';
import { CALL_MODEL } from '../cost/model-calls';
import { expect, expectAccessible, row, test } from './console';

test("a task's page and the overview show tokens and cost, and no model as free that has no price", async ({
  moim,
  admin: page,
}) => {
  const steps = python`
    def run(data):
        call_model("large", 1001, 10, read=400)
        call_model("homemade")
  `;
  const agent = await moim.deploy(CALL_MODEL + steps);
  const { id } = await agent.send('go');
  for (const [path, sum] of [
    [`/tasks/${id}`, 'Total'],
    [`/?range=24h&workflow=${agent.workflowId}`, 'unpriced'],
  ]) {
    await page.goto(path);
    await expect(row(page, 'large').getByRole('cell')).toHaveText([
      'large',
      '1',
      '1,001',
      '400',
      '0',
      '10',
      '$0.0017025',
    ]);
    await expect(row(page, 'homemade')).toContainText('Unpriced');
    await expect(row(page, sum).first()).toContainText('$0.0017025 + unpriced');
    await expectAccessible(page);
    await page.screenshot({ path: test.info().outputPath(`${sum}.png`), fullPage: true });
  }
});
