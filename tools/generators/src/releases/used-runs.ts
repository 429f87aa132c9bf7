/** Leaves a durable run in each state that lasts, and a schedule. */
import { adminApi, bodyOf, type Platform, python, until } from '@moim/testing/harness';

/** A receipt is random, so an effect that ran again after the upgrade would show. */
const STEPS = python`
  import datetime, decimal, uuid
  import moim

  def pay(order):
      return uuid.uuid4().hex

  def lose_answer(order):
      raise TimeoutError("the bank is slow")

  async def run(data):
      order = await moim.record("order", lambda: {"won": decimal.Decimal("0.10"), "on": datetime.date(2020, 2, 29)})
      receipt = await moim.effect("debit", pay, order, undo=pay)
      if data["question"] == "ask":
          answer = await moim.ask(receipt)
          return f"{receipt} {answer.text} {order['won']!r}"
      if data["question"] == "doubt":
          return await moim.effect("credit", lose_answer, order)
      # A sleep lasts a year at most, and the record may be opened later than that.
      while data["question"] == "sleep":
          await moim.sleep(datetime.timedelta(days=365))
      return receipt
`;

const schedules = [{ name: 'report', cron: '0 9 29 2 *', timezone: 'Asia/Seoul', text: 'report' }];

export async function leaveRuns(moim: Platform) {
  const api = adminApi(moim);
  const agent = await moim.deploy(STEPS, {
    name: 'payments',
    manifest: { durable: true, schedules },
    sandbox: { settlingTime: '200ms' },
    files: { 'ledger.py': '' },
  });
  // So that no tick is due, however late the record is opened.
  await moim.sql(`update schedules set next_at = '9000-01-01Z' where workflow_id = $1`, [agent.workflowId]);
  const [finished, asking] = [await agent.send('pay'), await agent.send('ask')];
  const [sleeping, inDoubt] = [await agent.start('sleep'), await agent.start('doubt')];
  await until(async () => (await bodyOf(api.GET('/api/admin/doubts'))).doubts.length > 0);
  for (const { id: taskId } of [sleeping, inDoubt]) {
    const params = { path: { taskId } };
    await until(
      async () => (await bodyOf(api.GET('/api/admin/tasks/{taskId}/journal', { params }))).run?.isSuspended,
    );
  }

  const { workflowId, cardId, token } = agent;
  return {
    lastingPaths: [
      ...[finished, asking, inDoubt].map(({ id }) => `tasks/${id}/journal/values`),
      `workflows/${workflowId}/schedules`,
      'doubts',
    ],
    facts: { workflowId, cardId, token, asking, sleepingId: sleeping.id, inDoubtId: inDoubt.id },
  };
}
