/** Leaves a customer with a memory, a task that people have approved with its evidence, and a request that is open. */
import { adminApi, bodyOf, Issuer, type Platform, present, python, until } from '@moim/testing/harness';
import { webhook } from '@moim/testing/servers';
import { z } from 'zod';

const STEPS = python`
  import datetime, uuid
  import moim

  async def run(data):
      mine = data["a2a"]["userMemory"]
      mine["visits"] = mine.get("visits", 0) + 1
      if data["question"] == "visit":
          return f"{data['a2a']['user']['subject']} {mine['visits']} {await moim.token('ledger')}"
      # A request lasts a year at most, and the record may be opened later than that.
      year = datetime.timedelta(days=365)
      while not await moim.approval(data["question"], details={"won": 5}, by="group:managers", timeout=year):
          pass
      await moim.effect("payout", lambda: uuid.uuid4().hex)
      return "paid out"
`;

const YEAR_9000 = Date.UTC(9000, 0) / 1000;
const shown = z.object({ digest: z.string() });

export async function leaveCustomers(moim: Platform) {
  const api = adminApi(moim);
  const userToken = await (await Issuer.at(moim)).token('mina', { exp: YEAR_9000, tier: 'gold' });
  await moim.json(['audiences', 'add', 'default', 'ledger', '--issuer', 'bank']);
  await moim.json(['approvals', 'webhook', 'set', (await webhook()).url]);
  const manager = { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: await moim.member('kim') };
  await moim.json(['members', 'set-groups', 'kim', 'managers']);

  const manifest = { durable: true, users: { issuers: ['bank'], claims: ['tier'] } };
  const deployed = await moim.deploy(STEPS, { name: 'loans', manifest, files: { 'ledger.py': '' } });
  const agent = deployed.forCustomer(userToken);
  const visit = await agent.send('visit');

  const approved = await agent.send('approved loan');
  const [request] = await moim.sql<{ id: string }>('select id from approvals where task_id = $1', [
    approved.id,
  ]);
  const { id } = present(request, 'a request for approval');
  const { digest } = shown.parse(await moim.json(['approvals', 'show', id], '', manager));
  await moim.json(['approvals', 'approve', id, '--digest', digest, '--comment', 'by phone'], '', manager);
  const params = { path: { taskId: approved.id } };
  await until(
    async () => (await bodyOf(api.GET('/api/admin/tasks/{taskId}', { params }))).state === 'completed',
  );
  const evidence: unknown = await moim.json(['tasks', 'evidence', approved.id]);
  await moim.json(['signing-keys', 'rotate', 'evidence', '--now']);
  const waiting = await agent.send('open loan');

  const { workflowId, cardId, token } = agent;
  return {
    lastingPaths: [
      ...[visit, approved].flatMap((task) => [`tasks/${task.id}`, `tasks/${task.id}/memory`]),
      `tasks/${approved.id}/journal/values`,
      'tenants/default/audiences',
      'signing-keys',
    ],
    facts: { workflowId, cardId, token, userToken, evidence, approvedId: approved.id, waitingId: waiting.id },
  };
}
