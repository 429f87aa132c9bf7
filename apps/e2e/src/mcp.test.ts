import { randomUUID } from 'node:crypto';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { type Agent, python, stateOf, usePlatform } from '@moim/testing';

const moim = usePlatform();

const STEP = python`
  import json
  import ledger

  async def run(data):
      a2a = data["a2a"]
      await ledger.note(a2a["taskId"])
      if a2a.get("tool") == "pay" and a2a["turn"] == 1:
          yield {"event": "result", "data": {"text": f"Pay {data['amount']}?", "a2a_status": "input-required"}}
      elif data["question"] == "again":
          yield {"event": "result", "data": {"text": "Pay more?", "a2a_status": "input-required"}}
      elif a2a.get("tool") == "pay":
          yield f"Paid {data['amount']} after {data['question']}"
      elif data["question"] == "fail":
          raise ValueError("no such account")
      else:
          yield {"event": "status", "data": "looking"}
          seen = {name: value for name, value in data.items() if name not in ("a2a", "chatId", "memory")}
          parts = [{"data": seen}, {"raw": "AAE=", "mediaType": "image/png"}]
          yield {"event": "result", "data": {"text": "보세요", "a2a_artifacts": [{"parts": parts}]}}
`;

const tools = [
  {
    name: 'look',
    description: 'Shows what the step saw',
    inputSchema: {
      type: 'object',
      properties: { question: { type: 'string' }, day: { type: 'string', format: 'date' } },
    },
  },
  {
    name: 'pay',
    inputSchema: {
      type: 'object',
      properties: { amount: { type: 'integer', minimum: 1 }, question: { type: 'string' } },
      required: ['amount'],
    },
  },
];

let toolsOnly: Agent;
let both: Agent;

beforeAll(async () => {
  [toolsOnly, both] = await Promise.all([
    moim.deploy(STEP, { manifest: { a2a: undefined, mcp: { tools } } }),
    moim.deploy(STEP, { manifest: { mcp: { tools } } }),
  ]);
});

const info = { name: 'test', version: '1' };
const CLIENTS = {
  current: (options?: object) => [
    new Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } }, ...options }),
    StreamableHTTPClientTransport,
  ],
  older: () => [new OlderClient(info), OlderTransport],
};

async function connect(kind: string, agent: Agent, options?: object) {
  const [client, Transport] = CLIENTS[kind](options);
  const requestInit = { headers: { authorization: `Bearer ${agent.token}` } };
  await client.connect(new Transport(new URL((await moim.describe(agent)).mcpUrl), { requestInit }));
  return client;
}

const taskCount = async () => (await moim.sql('select count(*) from tasks'))[0].count;

describe.each(Object.keys(CLIENTS))('the %s client, at a workflow without A2A', (kind) => {
  let client;
  beforeAll(async () => {
    client = await connect(kind, toolsOnly);
  });
  afterAll(() => client.close());

  test('lists the tools as the manifest has them', async () => {
    expect((await client.listTools()).tools).toEqual(tools);
  });

  test('a step gets only declared arguments, and its artifacts become content', async () => {
    const result = await client.callTool({
      name: 'look',
      arguments: { day: '2026-02-03', a2a_status: 'failed', x: 1 },
    });
    expect(result).toMatchObject({
      content: [{ text: '보세요' }, { type: 'text' }, { type: 'image', data: 'AAE=', mimeType: 'image/png' }],
      isError: false,
    });
    expect(result.structuredContent).toEqual({ question: '', day: '2026-02-03' });
  });

  test.each([
    ['pay', {}, "required property 'amount'"],
    ['pay', { amount: '5' }, 'arguments.amount must be integer'],
    ['look', { day: 'today' }, 'arguments.day must match format'],
  ])('%s with %j is refused, and nothing is stored', async (name, given, cause) => {
    const before = await taskCount();
    const { isError, content } = await client.callTool({ name, arguments: given });
    expect([isError, content[0].text]).toEqual([true, expect.stringContaining(cause)]);
    expect(await taskCount()).toBe(before);
  });

  test("an exception is the tool's error, and an unknown tool the protocol's", async () => {
    const failed = await client.callTool({ name: 'look', arguments: { question: 'fail' } });
    expect(failed).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('no such account') }],
    });
    await expect(client.callTool({ name: 'steal' })).rejects.toMatchObject({ code: -32602 });
  });

  test('progress is reported to a client that asks for it', async () => {
    const messages = [];
    const options = { onprogress: ({ message }) => messages.push(message) };
    await client.callTool({ name: 'look' }, ...(kind === 'older' ? [undefined, options] : [options]));
    expect(messages).toContain('looking');
  });

  test('a question is answered by task id, and an answer that is sent twice runs once', async () => {
    const { content, _meta } = await client.callTool({ name: 'pay', arguments: { amount: 5 } });
    expect([content[0].text, _meta['moim/state']]).toEqual(['Pay 5?', 'input-required']);
    const answer = {
      name: 'pay',
      arguments: { amount: 5, question: 'yes' },
      _meta: { 'moim/taskId': _meta['moim/taskId'], 'moim/messageId': randomUUID() },
    };
    for (const result of [await client.callTool(answer), await client.callTool(answer)])
      expect(result.content).toEqual([{ type: 'text', text: 'Paid 5 after yes' }]);
    expect(moim.ledger.count(_meta['moim/taskId'])).toBe(2);
  });

  test("another workflow's key does not open it", async () => {
    await expect(connect(kind, toolsOnly.withToken(both.token))).rejects.toThrow(/401|Auth Key|nauthorized/);
  });
});

test.each([
  [{ action: 'accept', content: { answer: '네' } }, 'completed'],
  [{ action: 'decline' }, 'canceled'],
])(
  "a current client puts the question to its user, and after %j the task is %s, also in A2A's eyes",
  async (reply, state) => {
    const client = await connect('current', both, { capabilities: { elicitation: { form: {} } } });
    const asked = [];
    client.setRequestHandler('elicitation/create', ({ params }) => (asked.push(params.message), reply));
    const { content, _meta } = await client.callTool({ name: 'pay', arguments: { amount: 7 } });
    expect(asked).toEqual(['Pay 7?']);
    expect(content[0].text === 'Paid 7 after 네').toBe(state === 'completed');
    expect(stateOf(await both.get(_meta['moim/taskId']))).toBe(state);
    await client.close();
  },
);

describe('a current client whose user is slow', () => {
  /** While the user thinks, the task is moved on to a second question over A2A. */
  async function payAfter(reply: object) {
    const caller = await moim.agent(both.workflowId);
    const client = await connect('current', caller, { capabilities: { elicitation: { form: {} } } });
    const asked = [];
    client.setRequestHandler('elicitation/create', async ({ params }) => {
      if (asked.push(params.message) > 1) return { action: 'accept', content: { answer: 'second thoughts' } };
      const [{ id }] = (await caller.rpc('ListTasks', {})).result.tasks;
      await caller.send('again', { taskId: id });
      return reply;
    });
    const result = await client.callTool({ name: 'pay', arguments: { amount: 7 } });
    await client.close();
    return { asked, result };
  }

  test('does not confirm a newer question with the answer to an older one', async () => {
    const { result } = await payAfter({ action: 'accept', content: { answer: 'yes' } });
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('now asks another') }],
    });
  });

  test('does not cancel a newer question by declining an older one, and is asked that one', async () => {
    const { asked, result } = await payAfter({ action: 'decline' });
    expect([asked, result.content[0].text]).toEqual([
      ['Pay 7?', 'Pay more?'],
      'Paid 7 after second thoughts',
    ]);
  });
});

test('a schema that cannot check anything is refused at deploy', async () => {
  const mcp = { tools: [{ name: 'a', inputSchema: { properties: { b: { type: 'text' } } } }] };
  await expect(moim.submit(STEP, { manifest: { mcp } })).rejects.toThrow(/inputSchema.*properties\/b\/type/);
});

test('a pattern that never ends costs one call, and not the gateway', async () => {
  const inputSchema = { properties: { a: { type: 'string', pattern: '^(a+)+$' } } };
  const client = await connect(
    'current',
    await moim.deploy(STEP, { manifest: { mcp: { tools: [{ name: 'a', inputSchema }] } } }),
  );
  const { content } = await client.callTool({ name: 'a', arguments: { a: `${'a'.repeat(60)}!` } });
  expect(content[0].text).toContain('could not be checked');
  expect((await client.callTool({ name: 'a', arguments: { a: 'a' } })).isError).toBe(false);
  await client.close();
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
