import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { SendMessageRequest, StreamResponse, Task } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { ClientFactory as OlderClientFactory } from 'a2a-sdk-v03/client';
import { describeCustomers } from './bank/customers';

const moim = usePlatform({ examples: true });
const bank: Record<string, Agent> = {};

beforeAll(async () => {
  for (const { id, name } of (await moim.admin('GET', 'workflows')).workflows)
    bank[name] = await moim.agent(id);
});

const lastAgentText = (task) => task.history.findLast(({ role }) => role === 'agent').parts[0].text;

/** A task is read again only when it has changed. */
const readTasks = new Map<string, Promise<any>>();
function readTask({ id, state, updatedAt }): Promise<any> {
  const version = `${id} ${state} ${updatedAt}`;
  if (!readTasks.has(version)) readTasks.set(version, moim.admin('GET', `tasks/${id}`));
  return readTasks.get(version);
}

/** Asks the transfer agent's own records, not the master. */
async function receiptsFor(amount: number) {
  const tasks = (await moim.admin('GET', `tasks?workflowId=${bank.transfer.workflowId}&limit=1000`)).tasks;
  const whole = await Promise.all(tasks.map(readTask));
  const receipts = whole.flatMap(({ task }) => task.artifacts ?? []).filter(({ name }) => name === 'receipt');
  return receipts.filter(({ parts }) => parts[0].data.amount === amount);
}

/** The ledger's entries of this amount, in their order. */
async function postedFor(amount: number, account?: string): Promise<number[]> {
  const { tasks } = await moim.admin('GET', `tasks?workflowId=${bank.ledger.workflowId}&limit=1000`);
  const whole = await Promise.all(tasks.toReversed().map(readTask));
  return whole
    .filter(({ task }) => task.history[0].parts[0].data.post)
    .flatMap(({ task }) => task.artifacts?.[0].parts[0].data.entry ?? [])
    .filter((entry) => Math.abs(entry.won) === amount && entry.account === (account ?? entry.account))
    .map(({ won }) => won);
}

test('the curl line that moim up prints works as pasted', async () => {
  const line = moim.up.output.stdout.trim().split('\n').at(-1);
  const { result } = JSON.parse((await promisify(execFile)('sh', ['-c', line])).stdout);
  expect(lastAgentText(result)).toBe('Your checking account balance is 1,250,000 won.');
});

test("the master is the default agent, and the balance agent's MCP tool is a skill", async () => {
  const card = async (path) => (await fetch(moim.run.gatewayUrls[0] + path)).json();
  expect((await card('/.well-known/agent.json')).url).toBe(bank.master.url.slice(0, -1));
  const { skills } = await card(`/a2a/agents/${bank.balance.cardId}/.well-known/agent.json`);
  expect(skills).toMatchObject([{ id: 'get_balance', name: 'get_balance' }]);
});

test('a GenOS client asks for its balance, and confirms a transfer that is paid once', async () => {
  const { master } = bank;
  expect(lastAgentText((await master.genosSend('잔액 알려줘')).result)).toBe(
    '입출금 계좌 잔액은 1,250,000원입니다.',
  );

  const { result: question } = await master.genosSend('엄마에게 1만 5천원 보내줘');
  expect(question.status.state).toBe('input-required');
  expect(lastAgentText(question)).toContain('받는 분은 엄마, 금액은 15,000원');
  expect(await receiptsFor(15_000)).toHaveLength(0);

  const { result: paid } = await master.genosSend('네', { id: question.id });
  expect([paid.id, paid.status.state]).toEqual([question.id, 'completed']);
  expect((await master.genosSend('네', { id: question.id })).error.code).toBe(-32002);
  await master.genosSend('네', { contextId: question.contextId });
  expect(await receiptsFor(15_000)).toHaveLength(1);
});

test('a question outlives the sandboxes of the master and of the transfer agent', async () => {
  const { id: taskId } = await bank.master.send('Send 7,001 won to Mom');
  await Promise.all([moim.killSandboxes(bank.master), moim.killSandboxes(bank.transfer)]);
  expect(textOf(await bank.master.send('yes please', { taskId }))).toBe(
    'Transfer completed: 7,001 won to Mom.',
  );
  expect(await postedFor(7001)).toEqual([-7001, 7001]);
});

test('a transfer that is killed inside its debit finishes, and posts each entry once', async () => {
  const { id: taskId } = await bank.master.send('Send 7012 won to Mom');
  const ledgerId = [bank.ledger.workflowId];
  const queue = await moim.lock('select from queues where workflow_id = $1 for update', ledgerId);
  const paying = bank.master.send('yes', { taskId });
  await until(async () => (await moim.sql('select from turns where workflow_id = $1', ledgerId)).length > 0);
  await Promise.all([moim.killSandboxes(bank.master), moim.killSandboxes(bank.transfer)]);
  await queue.release();
  expect(textOf(await paying)).toBe('Transfer completed: 7,012 won to Mom.');
  expect(await postedFor(7012)).toEqual([-7012, 7012]);
});

test.each([
  [
    'Send 7013 won to 000-00-0000',
    'That account is closed. The money is back in yours.',
    7013,
    [-7013, 7013],
  ],
  [
    'Send 7014000 won to Mom',
    'Your balance is too low for this transfer. No money has moved.',
    7_014_000,
    [],
  ],
])('"%s" fails, and costs the customer nothing', async (order, text, amount, posted) => {
  const task = await bank.master.send('yes', { taskId: (await bank.master.send(order)).id });
  expect([stateOf(task), textOf(task)]).toEqual(['failed', text]);
  expect(await postedFor(amount, 'checking')).toEqual(posted);
});

test.each(['no', '아니요', '아니, 보내지 마', "don't send it", '취소해줘', '이체는 됐고요', 'Actually no'])(
  '"%s" declines a transfer',
  async (answer) => {
    const { id } = await bank.master.send('Send 7002 won to Mom');
    const task = await bank.master.send(answer, { taskId: id });
    expect([stateOf(task), textOf(task)]).toEqual([
      'completed',
      'The transfer is canceled. No money has moved.',
    ]);
    expect(await receiptsFor(7002)).toHaveLength(0);
  },
);

test.each(['yes, but not now', '예금은요?', 'yesterday', '네?'])(
  '"%s" is no consent, so the question stands',
  async (answer) => {
    const { id } = await bank.master.send('Send 7003 won to Mom');
    expect(stateOf(await bank.master.send(answer, { taskId: id }))).toBe('input-required');
    expect(await receiptsFor(7003)).toHaveLength(0);
  },
);

test('a question on the side leaves the pending transfer as it was', async () => {
  const { id: taskId } = await bank.master.send('Send 7009 won to Mom');
  const reply = async (text) => textOf(await bank.master.send(text, { taskId }));
  expect(await reply('I want to check my balance first')).toBe('Transfer 7,009 won to Mom? (yes/no)');
  await reply('Any advice on saving 100 won?');
  await reply('does it take 2');
  await reply("I don't remember, is my balance enough to pay 900 won to Dad?");
  expect(await reply('yes')).toBe('Transfer completed: 7,009 won to Mom.');
});

test('a no that also asks for the balance calls the transfer off', async () => {
  const { id: taskId, contextId } = await bank.master.send('엄마에게 7010원 보내줘');
  const declined = await bank.master.send('아니요, 취소하고 잔액 알려줘', { taskId });
  expect([stateOf(declined), textOf(declined)]).toEqual([
    'completed',
    expect.stringMatching(/^이체를 취소했습니다/),
  ]);
  await bank.master.send('네', { contextId });
  expect(await receiptsFor(7010)).toHaveLength(0);
});

test('a missing amount is not taken from a question on the side, and "Yes, I confirm" is a yes', async () => {
  const { id: taskId } = await bank.master.send('I want to send money');
  const reply = async (text) => textOf(await bank.master.send(text, { taskId }));
  expect(await reply('Any advice on saving 100 won?')).toContain('How much');
  await reply('7011 won to Mom');
  expect(await reply('Yes, I confirm')).toBe('Transfer completed: 7,011 won to Mom.');
});

test('a yes after the customer has canceled the task pays nothing', async () => {
  const { id, contextId } = await bank.master.send('Send 7004 won to Mom');
  await bank.master.cancel(id);
  await bank.master.send('yes', { contextId });
  expect(await receiptsFor(7004)).toHaveLength(0);
});

test.each([
  ['5만원 이체해줘', '50,000원'],
  ['만원 송금', '10,000원'],
  ['2천5백만 원 보내줘', '25,000,000원'],
  ['110-123-456789 계좌로 30000원 이체', '110-123-456789, 금액은 30,000원'],
  ['transfer 1,200,000 to the landlord', '1,200,000 won to the landlord'],
  ['오만원 엄마한테 보내줘', '엄마, 금액은 50,000원'],
  ['Pay Mom 5000 won', '5,000 won to Mom'],
  ['I want to send 5000 won to the bus stop cafe', '5,000 won to the bus stop cafe?'],
  ['십만 5천원 보내줘', '105,000원'],
  ['3만 오천원 보내줘', '35,000원'],
  ['1억 2천만 3,000원 이체', '120,003,000원'],
  ['홍길동 님께 5만원 보내줘', '받는 분은 홍길동 님,'],
  ['오만원 김 과장님께 보내줘', '받는 분은 김 과장님,'],
  ['어머님께 5만원 보내줘', '받는 분은 어머님,'],
  ['Send 5000 won to John Smith please', 'to John Smith?'],
  ["Pay Dr. Mary O'Neil 5000 won", "to Dr. Mary O'Neil?"],
  ['엄마에게십만 5천원 보내줘', '얼마를'],
  ['Send 5000 won to Kim So Yeon right now', 'to Kim So Yeon?'],
  ['send 5000 won to so-yeon because she asked', 'to so-yeon?'],
  ['그저께 빌린 5만원 김철수 과장에게 보내줘', '받는 분은 김철수 과장,'],
  ['천원희에게 5000원 보내줘', '천원희, 금액은 5,000원'],
  ['몇 만원 보내줘', '얼마를'],
  ['send USD 50 to Mom', 'How much'],
  ['3만 5만원 보내줘', '얼마를'],
  ['send 1 500 won to Mom', 'How much'],
  ['send $50 to Mom', 'How much'],
  ['Send 50 thousand won to Mom', 'How much'],
  ['I want to send money', 'How much'],
  ['send -500 won', 'How much'],
])('"%s" is read as %s', async (request, expected) => {
  expect(textOf(await bank.master.send(request))).toContain(expected);
});

test('a question that needs two sub-agents asks both at once', async () => {
  // With no turn able to start at either, both sub-tasks exist only if neither call waited for the other.
  const ids = [bank.balance.workflowId, bank.advice.workflowId];
  const queues = await moim.lock('select from queues where workflow_id = any($1) for update', [ids]);
  const { id } = await bank.master.start('What is my balance, and any advice?');
  await until(async () => (await moim.sql('select from tasks where parent_task_id = $1', [id])).length === 2);
  await queues.release();
  expect(textOf(await bank.master.settled(id))).toMatch(/balance is 1,250,000 won\.\nFirst set aside/);
});

test('a balance that is asked for with a transfer comes before its question', async () => {
  const { stdout } = await moim.cli(['chat', 'master'], {
    stdin: 'My balance, and send 7015 won to Mom\nno\n',
  });
  expect(stdout).toMatch(/1,250,000 won\.\s+Transfer 7,015 won to Mom\?/);
});

describe('from the card alone', () => {
  const withKey = () => ({ serviceParameters: { Authorization: `Bearer ${bank.master.token}` } });

  test('the official client checks a balance, confirms a transfer and streams advice', async () => {
    const client = await new ClientFactory().createFromUrl(bank.master.url);
    const request = (text, fields?) =>
      SendMessageRequest.fromJSON({ message: bank.master.message(text, fields) });
    const send = async (text, fields?): Promise<any> =>
      Task.toJSON((await client.sendMessage(request(text, fields), withKey())) as Task);

    expect(textOf(await send('What is my balance?'))).toContain('1,250,000');
    const question = await send('Send 7005 won to Mom');
    expect(stateOf(question)).toBe('input-required');
    expect(stateOf(await send('yes', { taskId: question.id }))).toBe('completed');
    expect(await receiptsFor(7005)).toHaveLength(1);

    const events = await Array.fromAsync(
      client.sendMessageStream(request('Any advice?'), withKey()),
      StreamResponse.toJSON,
    );
    const chunks = events.flatMap((event: any) => event.artifactUpdate?.artifact.parts[0].text ?? []);
    expect(chunks.length).toBeGreaterThan(10);
    expect(chunks.join('')).toMatch(/^First set aside.*payday\.$/);
  });

  test('the official client of A2A 0.3 confirms a transfer', async () => {
    const client = await new OlderClientFactory().createFromUrl(bank.master.url);
    const send = (text, taskId?): Promise<any> =>
      client.sendMessage(
        {
          message: {
            kind: 'message',
            messageId: randomUUID(),
            role: 'user',
            parts: [{ kind: 'text', text }],
            taskId,
          },
        },
        withKey(),
      );
    const question = await send('Send 7006 won to Mom');
    expect((await send('yes', question.id)).status.state).toBe('completed');
    expect(await receiptsFor(7006)).toHaveLength(1);
  });
});

describe('with customers', () => describeCustomers(moim, bank));

test('moim chat checks a balance and confirms a transfer', async () => {
  const { status, stdout } = await moim.cli(['chat', 'master'], {
    stdin: '잔액 알려줘\n엄마에게 7007원 보내줘\n네\n',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/1,250,000원입니다\.\n.*이체할까요\?.*\n이체가 완료되었습니다/);
  expect(await receiptsFor(7007)).toHaveLength(1);
});

test('a master of plain httpx, key variables and a module-level dict works, with its second turn at ADMIN_API_URL', async () => {
  const secrets = Object.fromEntries(
    [bank.balance, bank.transfer].map(({ cardId, token }) => [`A2A_AUTH_KEY_${cardId}`, token]),
  );
  const code = python`
    import os, httpx

    _pending = {}
    KEYS = {int(name[len("A2A_AUTH_KEY_"):]): key for name, key in os.environ.items() if name.startswith("A2A_AUTH_KEY_")}

    async def run(data):
        gateway = os.environ["LLMOPS_GATEWAY_API_URL"]
        params = {"message": {"parts": [{"type": "text", "text": data["question"]}]}}
        async with httpx.AsyncClient() as client:
            if data["chatId"] in _pending:
                card, params["id"] = _pending.pop(data["chatId"])
                url = f"{os.environ['ADMIN_API_URL']}/api/admin/a2a/{card}"
            else:
                skill = "get_balance" if "balance" in data["question"] else "transfer"
                for card in KEYS:
                    found = (await client.get(f"{gateway}/a2a/agents/{card}/.well-known/agent.json")).json()
                    if found["skills"][0]["id"] == skill:
                        break
                url = found["url"]
            body = {"jsonrpc": "2.0", "method": "tasks/send", "params": params}
            task = (await client.post(url, json=body, headers={"Authorization": "Bearer " + KEYS[card]})).json()["result"]
        if task["status"]["state"] == "input-required":
            _pending[data["chatId"]] = (card, task["id"])
        data["text"] = [each for each in task["history"] if each["role"] == "agent"][-1]["parts"][0]["text"]
        return data
  `;
  const master = await moim.deploy(code, { secrets, sandbox: { replicas: 2 } });
  const say = async (text) => lastAgentText((await master.genosSend(text, { sessionId: 'one' })).result);

  expect(await say('my balance')).toContain('1,250,000');
  expect(await say('Send 7008 won to Mom')).toBe('Transfer 7,008 won to Mom? (yes/no)');
  expect(await say('yes')).toBe('Transfer completed: 7,008 won to Mom.');
  expect(await receiptsFor(7008)).toHaveLength(1);
});
