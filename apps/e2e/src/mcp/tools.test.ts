import { randomUUID } from 'node:crypto';
import { type Agent, useSharedPlatform } from '@moim/testing';
import { CLIENTS, connect, STEP, tools } from './clients';

const moim = useSharedPlatform();
let toolsOnly: Agent;
let both: Agent;

beforeAll(async () => {
  [toolsOnly, both] = await Promise.all([
    moim.deploy(STEP, { manifest: { a2a: undefined, mcp: { tools } } }),
    moim.deploy(STEP, { manifest: { mcp: { tools } } }),
  ]);
});

const LIVE_TASKS = 'select from tasks join workflows on workflows.id = workflow_id where deleted_at is null';
const taskCount = async () => (await moim.sql(LIVE_TASKS)).length;

describe.each(Object.keys(CLIENTS))('the %s client, at a workflow without A2A', (kind) => {
  let client;
  beforeAll(async () => {
    client = await connect(moim, kind, toolsOnly);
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
    await expect(connect(moim, kind, toolsOnly.withToken(both.token))).rejects.toThrow(
      /401|Auth Key|nauthorized/,
    );
  });
});

test('a schema that cannot check anything is refused at deploy', async () => {
  const mcp = { tools: [{ name: 'a', inputSchema: { properties: { b: { type: 'text' } } } }] };
  await expect(moim.submit(STEP, { manifest: { mcp } })).rejects.toThrow(/inputSchema.*properties\/b\/type/);
});

test('a pattern that never ends costs one call, and not the gateway', async () => {
  const inputSchema = { properties: { a: { type: 'string', pattern: '^(a+)+$' } } };
  const client = await connect(
    moim,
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
