import { randomUUID } from 'node:crypto';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { type Agent, python, stateOf, useSharedPlatform } from '@moim/testing';
import { exactly, NUMBERS, NUMBERS_TEXT } from './a2a/numbers';

const moim = useSharedPlatform();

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
      elif a2a.get("tool") == "pay" and a2a["metadata"]:
          yield json.dumps(a2a["metadata"])
      elif a2a.get("tool") == "pay":
          yield f"Paid {data['amount']} after {data['question']}"
      elif data["question"].startswith("Sign in"):
          yield {"event": "result", "data": {"text": data["question"], "a2a_status": "auth-required"}}
      elif a2a["turn"] > 1:
          yield f"Went on after {data['question']!r}"
      elif data["question"] == "answer":
          yield "Approved"
          yield {"event": "artifact", "data": {"parts": [{"data": {"draft": 1}}]}}
          chunk = {"artifactId": "response", "parts": [{"data": {"approved": True}}], "append": True}
          yield {"event": "artifact", "data": chunk}
      elif data["question"] == "metadata":
          parts = [{"text": "Its metadata"}, {"data": a2a["metadata"]}]
          yield {"event": "result", "data": {"a2a_artifacts": [{"artifactId": "response", "parts": parts}]}}
      elif data["question"] == "decide":
          yield {"event": "result", "data": {"approved": True}}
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

const LIVE_TASKS = 'select from tasks join workflows on workflows.id = workflow_id where deleted_at is null';
const taskCount = async () => (await moim.sql(LIVE_TASKS)).length;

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
    expect(failed._meta['moim/error']).toMatchObject({
      reason: 'TASK_EXECUTION_ERROR',
      metadata: { cause: 'step-failed', mayHaveHadEffects: true },
    });
    await expect(client.callTool({ name: 'steal' })).rejects.toMatchObject({ code: -32602 });
  });

  test("the response's data is the structured content, and its text is not repeated", async () => {
    const { content, structuredContent } = await client.callTool({
      name: 'look',
      arguments: { question: 'answer' },
    });
    expect(content.map(({ text }) => text)).toEqual(['Approved', '{"approved":true}', '{"draft":1}']);
    expect(structuredContent).toEqual({ approved: true });
  });

  test('a dict that a step gives in place of text is the whole result', async () => {
    const { content, structuredContent } = await client.callTool({
      name: 'look',
      arguments: { question: 'decide' },
    });
    expect([content, structuredContent]).toEqual([
      [{ type: 'text', text: '{"approved":true}' }],
      { approved: true },
    ]);
  });

  test('a used id is refused with other undeclared arguments', async () => {
    const call = (amount: number) =>
      client.callTool({
        name: 'look',
        arguments: { question: 'metadata', amount },
        _meta: { 'moim/messageId': 'undeclared' },
      });
    expect(await call(100)).toEqual(await call(100));
    expect(await call(900)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('with other arguments') }],
    });
  });

  test('undeclared arguments reach the step apart from the others, and the client is told of them', async () => {
    const result = await client.callTool({ name: 'look', arguments: { question: 'metadata', dryRun: true } });
    expect(result.content[0].text).toBe('Its metadata');
    expect(result.structuredContent).toEqual({ 'moim/undeclaredArguments': { dryRun: true } });
    expect(result._meta['moim/undeclaredArguments']).toEqual(['dryRun']);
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

test('undeclared arguments also reach the turn that follows a form', async () => {
  const client = await connect('current', both, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { answer: 'yes' } }));
  const { content } = await client.callTool({ name: 'pay', arguments: { amount: 7, dryRun: true } });
  expect(content[0].text).toBe('{"moim/undeclaredArguments": {"dryRun": true}}');
  await client.close();
});

describe('a task that needs authorization', () => {
  const LINK = 'https://bank.example/connect?to=7';

  async function look(question: string, elicitation: object, reply: object = { action: 'decline' }) {
    const client = await connect('current', both, { capabilities: { elicitation } });
    const asked = [];
    client.setRequestHandler('elicitation/create', ({ params }) => (asked.push(params), reply));
    const result = await client.callTool({ name: 'look', arguments: { question } });
    await client.close();
    return { asked, text: result.content[0].text, meta: result._meta };
  }

  test.each([
    [`Sign in at ${LINK}`, { form: {} }],
    [`Sign in at ${LINK}`, {}],
    ['Sign in with your password', { form: {}, url: {} }],
    ['Sign in at http://bank.example/', { form: {}, url: {} }],
    ['Sign in at https://me:secret@bank.example/', { form: {}, url: {} }],
    [`Sign in at ${LINK} or https://other.example/`, { form: {}, url: {} }],
    [`Sign in at ${LINK}&name=홍길동&state=1`, { url: {} }],
    [`Sign in at ${LINK}&scope[]=pay`, { url: {} }],
    [`Sign in at ${LINK}&user=bank|5`, { url: {} }],
    ['Sign in at https://login.bänk.example/', { url: {} }],
    ['Sign in at https://login.은행.example/', { url: {} }],
  ])(
    '"%s" is no form for a client that offers %j, and can be answered by task id',
    async (question, modes) => {
      const { asked, text, meta } = await look(question, modes);
      expect([asked, text, meta['moim/state']]).toEqual([[], question, 'auth-required']);
      const client = await connect('current', both);
      const _meta = { 'moim/taskId': meta['moim/taskId'] };
      const { content } = await client.callTool({ name: 'look', arguments: { question: 'done' }, _meta });
      expect(content[0].text).toBe("Went on after 'done'");
      await client.close();
    },
  );

  test.each([`Sign in at ${LINK}.`, `Sign in [here](${LINK}) first`, `Sign in [${LINK}](${LINK})에서`])(
    '"%s" sends the user to the link, and the task goes on with nothing from the client',
    async (message) => {
      const reply = { action: 'accept', content: { answer: 'hunter2' } };
      const { asked, text } = await look(message, { form: {}, url: {} }, reply);
      expect(asked).toMatchObject([{ mode: 'url', url: LINK, message }]);
      expect(text).toBe("Went on after ''");
    },
  );

  test('is canceled when the user declines the link', async () => {
    const { asked, meta } = await look(`Sign in at ${LINK}`, { url: {} });
    expect([asked.length, meta['moim/state']]).toEqual([1, 'canceled']);
    expect(meta['moim/error']).toMatchObject({
      reason: 'TASK_CANCELED',
      metadata: { mayHaveHadEffects: true },
    });
  });
});

describe('a number that a double would change', () => {
  const schemas = exactly(`{
    "any": {},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "object": {"type": "object"},
    "most": {"maximum": 1234567890123456789},
    "hundred": {"maximum": 100},
    "positive": {"exclusiveMinimum": 0},
    "one": {"const": {"id": 1234567890123456789}},
    "some": {"enum": [1234567890123456789, 5]},
    "cents": {"multipleOf": 0.01},
    "even": {"multipleOf": 2},
    "long": {"format": "int64"},
    "distinct": {"items": {"$ref": "#/properties/most"}, "uniqueItems": true}
  }`);
  let agent: Agent;

  beforeAll(async () => {
    const a2a = { extensions: [{ uri: 'urn:x:limits', params: { n: NUMBERS } }] };
    const mcp = { tools: [{ name: 'a', inputSchema: { properties: schemas } }] };
    agent = await moim.deploy(STEP, { manifest: { a2a, mcp } });
  });

  async function post(method: string, params: object, id: unknown = 1) {
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const body = { jsonrpc: '2.0', id, method, params };
    return (await agent.fetch(body, { headers, path: `/mcp/${agent.workflowId}` })).text();
  }

  test('goes from an argument to the result, for each client', async () => {
    const call = { name: 'a', arguments: { any: NUMBERS } };
    expect(await post('tools/call', call)).toContain(
      `"structuredContent":{"question":"","any":${NUMBERS_TEXT}}`,
    );
    for (const kind of Object.keys(CLIENTS)) {
      const client = await connect(kind, agent);
      expect((await client.callTool(call)).content[1].text).toContain(NUMBERS_TEXT);
      await client.close();
    }
  });

  test("is the manifest's own in the list of tools and on the card", async () => {
    expect(await post('tools/list', {})).toContain(JSON.stringify(schemas));
    expect(await (await fetch(agent.url)).text()).toContain(NUMBERS_TEXT);
    const headers = { authorization: `Bearer ${moim.run.adminToken}` };
    const shown = await fetch(`${moim.run.adminUrl}/api/admin/agents/${agent.cardId}/card`, { headers });
    expect(await shown.text()).toContain(NUMBERS_TEXT);
  });

  test.each([
    ['integer', '1234567890123456789', '1.0000000000000000001', 'must be integer'],
    ['integer', '1e400', '1e-400', 'must be integer'],
    ['number', '1e400', '{"rawJSON":"1"}', 'must be number'],
    ['object', '{"rawJSON":"1"}', '1e400', 'must be object'],
    ['most', '1234567890123456789', '1234567890123456790', 'must be <= 1234567890123456789'],
    ['hundred', '99.99999999999999999999', '100.00000000000000000001', 'must be <= 100'],
    ['positive', '1e-400', '-1e-400', 'must be > 0'],
    ['one', '{"id":1.234567890123456789e18}', '{"id":1234567890123456788}', 'must be equal to constant'],
    ['some', '1234567890123456789', '1234567890123456800', 'must be equal to one of the allowed values'],
    ['cents', '19.99', '19.99000000000000000001', 'must be multiple of 0.01'],
    ['even', '1234567890123456788', '1234567890123456789', 'must be multiple of 2'],
    ['long', '9223372036854775807', '9223372036854775808', 'must match format'],
    [
      'distinct',
      '[1234567890123456788,1234567890123456789]',
      '[1e18,1000000000000000000]',
      'must NOT have dup',
    ],
    ['distinct', '[5]', '[5,1234567890123456790]', 'must be <= 1234567890123456789'],
  ])('the schema %s takes %s and refuses %s', async (name, good, bad, cause) => {
    const call = (value: string) => post('tools/call', { name: 'a', arguments: { [name]: exactly(value) } });
    expect(await call(good)).toContain('"isError":false');
    expect(await call(bad)).toContain(cause);
  });

  test('is refused as an id, under that id', async () => {
    expect(await post('tools/list', {}, exactly('1234567890123456789'))).toMatch(
      /"id":1234567890123456789,"error".*as a string/,
    );
  });

  test.each([
    ['mcp: {tools: [{name: a, inputSchema: {default: .inf}}]}', /\.inf is not a number that JSON has/],
    ['mcp: {tools: [{name: a, inputSchema: {default: 1e5000}}]}', /limit of 1000 digits/],
    ['mcp: {tools: [{name: a, inputSchema: 1e400}]}', /inputSchema: expected object/],
    ['a2a: {extensions: [{uri: a, params: 1e400}]}', /params: expected record/],
    ['sandbox: {retries: 1.00000000000000000001}', /retries: is too large or too precise/],
  ])('%s is refused at deploy', async (line, cause) => {
    await expect(moim.submit(STEP, { files: { 'moim.yaml': `name: odd\n${line}` } })).rejects.toThrow(cause);
  });
});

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
