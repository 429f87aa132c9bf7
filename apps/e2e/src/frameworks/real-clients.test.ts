/** Third parties' clients and agents at their own releases, each used as its documentation says. */
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { download } from '@moim/testing/files';
import { listen } from '@moim/testing/servers';
import { useThirdParty } from './clients/third-party';

const current = useThirdParty(process.env.MOIM_TEST_CLIENTS_PYTHON, 'current.py');
const older = useThirdParty(process.env.MOIM_TEST_CLIENTS_V03_PYTHON, 'older.py');
const moim = usePlatform({ env: { MOIM_OUTBOUND_ALLOW: '127.0.0.1', MOIM_STREAM_HEARTBEAT: '100ms' } });
let echo: Agent;

beforeAll(async () => {
  const step = python`
    def run(data):
        question = data["question"]
        if question == "chunks":
            yield from ("echo ", "chunks")
        else:
            state = "input-required" if question == "ask" else "completed"
            return {"text": "echo " + question, "a2a_status": state}
  `;
  const tools = [
    { name: 'echo', description: 'Echoes', inputSchema: { type: 'object', properties: { question: {} } } },
  ];
  echo = await moim.deploy(step, { manifest: { mcp: { tools } } });
});

const at = ({ url, token }: Agent) => ({ url, key: token });
const outcomeOf = (task) => [stateOf(task), textOf(task)];

let registered = 0;
async function register(cardUrl: string, settings: object = {}) {
  const path = `tenants/default/external-agents/far-${++registered}`;
  return moim.agent((await moim.admin('PUT', path, { cardUrl, ...settings })).id);
}

describe("Google ADK's RemoteA2aAgent", () => {
  test.each([true, false])(
    'takes the default card, and gets the answer once (streams: %s)',
    async (streams) => {
      expect(await current.call('adk', { ...at(echo), text: 'hi', streams })).toEqual([
        { errors: [], chunks: [], said: ['echo hi'], asked: [] },
      ]);
    },
  );

  test('gets the whole answer after its chunks, because it keeps no partial event', async () => {
    expect(await current.call('adk', { ...at(echo), text: 'chunks' })).toEqual([
      { errors: [], chunks: ['echo ', 'chunks'], said: ['echo chunks'], asked: [] },
    ]);
  });
});

test.each(['hi', 'chunks'])("Microsoft's agent-framework gets the answer to %s once", async (text) => {
  const once = `echo ${text}`;
  expect(await current.call('agent_framework', { ...at(echo), text })).toEqual({
    streamed: once,
    final: once,
    blocking: once,
  });
});

describe('the Python SDK for 0.3', () => {
  test.each([
    ['streams a message to', 'yes'],
    ['resubscribes to', null],
  ])('reads the error when it %s an unknown task', async (_, text) => {
    expect(await older.call('stream', { ...at(echo), task_id: randomUUID(), text })).toBe(-32001);
  });

  test('learns of a wrong key on both streams', async () => {
    const call = { url: echo.url, key: 'wrong', task_id: randomUUID() };
    expect(await older.call('stream', { ...call, text: 'yes' })).toContain('401');
    expect(await older.call('stream', call)).toBe(-32000);
  });

  test('stays resubscribed through heartbeats', async () => {
    const { id } = await echo.send('ask');
    let passed = '';
    const url = await listen(async (request, response) => {
      if (request.method === 'GET')
        return response.end(JSON.stringify({ ...(await (await fetch(echo.url)).json()), url }));
      const answer = await echo.fetch(Buffer.concat(await request.toArray()));
      response.setHeader('content-type', answer.headers.get('content-type'));
      for await (const text of answer.body.pipeThrough(new TextDecoderStream())) {
        passed += text;
        response.write(text);
      }
      response.end();
    });
    const following = older.call('stream', { url, key: echo.token, task_id: id });
    await until(() => passed.includes('\n:\n'));
    await echo.send('yes', { taskId: id });
    expect(await following).toBe('completed');
  });
});

describe("httpx's iter_lines()", () => {
  const text = 'a\u2028b\u2029c\u0085d\ve\ff\x1cg\x1dh\x1ei\rj\nk';
  const rpc = (method: string, params: object) => ({ jsonrpc: '2.0', id: 1, method, params });
  const [v1, a2a] = [{ 'a2a-version': '1.0' }, (path = '') => echo.url + path];
  const tagged = (tag: string) => ({
    messageId: randomUUID(),
    role: 'user',
    parts: [{ [tag]: 'text', text }],
  });

  test.each<[string, () => [string, object, object]]>([
    ['A2A 1.0', () => [a2a(), rpc('SendStreamingMessage', { message: echo.message(text) }), v1]],
    ['REST', () => [a2a('message:stream'), { message: echo.message(text) }, v1]],
    ['A2A 0.3', () => [a2a(), rpc('message/stream', { message: tagged('kind') }), {}]],
    ['GenOS', () => [a2a('stream'), { message: tagged('type') }, {}]],
    [
      'MCP',
      () => [
        `${moim.run.gatewayUrls[0]}/mcp/${echo.workflowId}`,
        rpc('tools/call', { name: 'echo', arguments: { question: text } }),
        { accept: 'application/json, text/event-stream' },
      ],
    ],
  ])('cuts no event of %s in two', async (_, request) => {
    const [url, body, headers] = request();
    const lines: string[] = await current.call('lines', { url, key: echo.token, body, headers });
    expect(lines.filter((line) => !/^(data: |id: |event: |:|$)/.test(line))).toEqual([]);
    const events = lines.filter((line) => line.startsWith('data: ')).map((line) => JSON.parse(line.slice(6)));
    expect(JSON.stringify(events)).toContain(JSON.stringify(`echo ${text}`));
  });
});

describe('an external ADK agent', () => {
  let teller: Agent;
  beforeAll(async () => {
    teller = await register(await current.url);
  });

  test.each([true, false])('asks an ADK client once, and pays once (streams: %s)', async (streams) => {
    expect(await current.call('adk', { ...at(teller), text: 'pay', streams })).toMatchObject([
      { errors: [], asked: [[expect.any(String), 'adk_request_confirmation']] },
      { errors: [], asked: [], said: ['Paid.'] },
    ]);
    expect(await current.call('take_payments')).toEqual([500]);
  });

  test('has its question in the status, and in no artifact', async () => {
    const task = await teller.send('pay');
    expect([stateOf(task), task.artifacts]).toEqual(['input-required', undefined]);
    expect(task.status.message.parts).toMatchObject([
      { data: { name: 'adk_request_confirmation' }, metadata: { adk_is_long_running: true } },
    ]);
  });

  test('has its thought passed on with its mark, and kept out of the answer', async () => {
    const { events, done } = await teller.stream('SendStreamingMessage', { message: teller.message('hi') });
    await done;
    const parts = [
      { text: 'They may be overdrawn.', metadata: { adk_thought: true } },
      { text: 'You have 7.' },
    ];
    const task = await teller.get(events[0].data.result.task.id);
    expect([task.status.message.parts, task.artifacts[0].parts]).toEqual([[parts[1]], parts]);
    expect(events.map(({ data }) => data.result.statusUpdate?.status.message?.parts)).toContainEqual(parts);

    expect(await current.call('adk', { ...at(teller), text: 'hi' })).toMatchObject([
      { said: ['You have 7.'] },
    ]);
    expect(JSON.stringify((await teller.genosSend('hi')).result)).not.toContain('overdrawn');
    const { stdout, stderr } = await moim.cli(['send', teller.name, 'hi']);
    expect([stdout, stderr]).toEqual(['You have 7.\n', expect.not.stringContaining('overdrawn')]);
  });
});

describe('through a master that relays', () => {
  let master: Agent;
  beforeAll(async () => {
    const asker = await moim.deploy(
      python`
        import moim
        async def run(data):
            if data["question"] == "plain":
                return (await moim.ask("Sure?")).text
            parts = [{"data": {"amount": 5}}, await moim.save_file("terms.txt", "5%")]
            return (await moim.ask("Sure?", parts=parts, metadata={"step": 1})).text
      `,
      { manifest: { durable: true } },
    );
    const relay = python`
      import moim
      async def run(data):
          return await moim.relay(${asker.cardId}, data["question"])
    `;
    const env = { [`A2A_AUTH_KEY_${asker.cardId}`]: asker.token };
    master = await moim.deploy(relay, { manifest: { durable: true, env } });
  });

  test('agent-framework is asked once', async () => {
    const asked = await current.call('agent_framework', { ...at(master), text: 'plain' });
    expect(asked).toEqual({ streamed: 'Sure?', final: 'Sure?', blocking: 'Sure?' });
  });

  test("a question has its data, its metadata and a saved file that only the task's caller can fetch", async () => {
    const { id, status } = await master.send('pay');
    const [, data, file] = status.message.parts as any[];
    expect([data, status.message.metadata]).toEqual([{ data: { amount: 5 } }, { step: 1 }]);
    const stranger = await moim.agent(master.workflowId, { caller: 'stranger' });
    expect(String((await download(file.url, master.token)).bytes)).toBe('5%');
    expect((await download(file.url, stranger.token)).status).toBe(404);
    expect(outcomeOf(await master.send('yes', { taskId: id }))).toEqual(['completed', 'yes']);
  });

  test("the CLI shows a question's parts, and saves its file", async () => {
    const folder = join(moim.runtimeDir, 'saved');
    const { stdout } = await moim.cli(['send', master.name, 'pay', '--save', folder]);
    expect(stdout).toMatch(/^Sure\?\n\{"data":\{"amount":5\}\}\nterms.txt \(2 /);
    expect(readFileSync(join(folder, 'terms.txt'), 'utf8')).toBe('5%');
  });
});

describe('an external agent on the Python SDK for 0.3', () => {
  test.each([
    ['streams', ''],
    ['is polled', '/polled.json'],
  ])('that %s, and speaks only in working statuses, has that as its answer', async (_, card) => {
    const task = await (await register((await older.url) + card)).send('Not |paid: |no |no |funds.|Sorry.');
    const answer = 'Not paid: no no funds.\nSorry.';
    expect([...outcomeOf(task), task.artifacts[0].parts]).toEqual(['completed', answer, [{ text: answer }]]);
  });

  test('that raises in mid-stream fails the task before its timeout, and is unhealthy until it works', async () => {
    const agent = await register(await older.url, { timeoutMs: 20_000 });
    const health = async () => (await moim.describe(agent)).external.health;
    const task = await agent.send('Paying|raise');
    expect(outcomeOf(task)).toEqual(['failed', expect.stringContaining('its stream broke off')]);
    expect(task.metadata.error.metadata).toEqual({ cause: 'remote-failed', mayHaveHadEffects: true });
    expect(await health()).toBe('unhealthy');
    await agent.send('Fine');
    await until(async () => (await health()) === 'healthy');
  });
});
