import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { listen, webhook } from '@moim/testing/servers';
import { streamedText } from '@moim/testing/steps';
import { CREDENTIAL, type Kind, sdkAgent } from '@moim/testing/sdk-agent';

const moim = useSharedPlatform('brisk');

let registered = 0;
const register = (cardUrl: string, more: object = {}, name = `far-${++registered}`) =>
  moim.admin('PUT', `tenants/default/external-agents/${name}`, { cardUrl, credential: CREDENTIAL, ...more });

async function connect(kind: Kind, more?: object) {
  const far = await sdkAgent(kind);
  const { id, message } = await register(far.url, more);
  if (!id) throw new Error(message);
  return { far, agent: await moim.agent(id) };
}

type Far = Awaited<ReturnType<typeof sdkAgent>>;
const STREAMING: Kind = { protocol: 'JSONRPC 1.0', streams: true };
const hears = (far: Far, text: string) => until(() => far.heard.find((each) => each.text === text));

describe.each<Kind>([
  STREAMING,
  { protocol: 'JSONRPC 1.0', streams: false },
  { protocol: 'HTTP+JSON 1.0', streams: true },
  { protocol: 'JSONRPC 0.3', streams: true },
  { protocol: 'JSONRPC 0.3', streams: false },
])('an agent on the official SDK, %j,', (kind) => {
  let far: Far;
  let agent: Agent;
  beforeAll(async () => ({ far, agent } = await connect(kind)));

  test('has a card here, which gives away nothing of where it runs', async () => {
    const card = await (await fetch(`${agent.url}.well-known/agent-card.json`)).json();
    expect(card).toMatchObject({
      name: '환율-에이전트',
      url: agent.url.slice(0, -1),
      skills: [{ id: 'fx' }],
    });
    expect(JSON.stringify(card)).not.toContain(far.url);
    expect((await moim.describe(agent)).external).toMatchObject({
      protocol: kind.protocol,
      health: 'healthy',
    });
  });

  test('holds two turns with a GenOS client, in one task of its own', async () => {
    far.heard.length = 0;
    const asked = (await agent.genosSend('exchange')).result;
    expect([asked.status.state, asked.history.at(-1).parts[0].text]).toEqual([
      'input-required',
      'Which currency?',
    ]);
    const done = (await agent.genosSend('USD', { id: asked.id })).result;
    expect([done.status.state, done.history.at(-1).parts[0].text]).toEqual(['completed', 'rate for USD']);
    expect(far.heard).toEqual([
      expect.objectContaining({ text: 'exchange' }),
      { ...far.heard[0], text: 'USD' },
    ]);
  });

  test('is canceled, and its failure is told', async () => {
    const { id } = await agent.start('hold for ever');
    await hears(far, 'hold for ever');
    expect(stateOf(await agent.cancel(id))).toBe('canceled');
    const failed = await agent.send('fail');
    expect([stateOf(failed), textOf(failed)]).toEqual([
      'failed',
      expect.stringContaining('The market is closed.'),
    ]);
  });
});

describe('a registered agent', () => {
  let far: Far;
  let agent: Agent;
  beforeAll(async () => {
    far = await sdkAgent(STREAMING);
    await moim.admin('POST', 'tenants', { name: 'fx' });
    const { workflowId } = await moim.json(
      ['agents', 'register', 'fx/rates', far.url, '--credential'],
      `${CREDENTIAL}\n`,
    );
    agent = await moim.agent(workflowId);
  });

  test('is called by a master that it has granted, with streaming and a second turn', async () => {
    const MASTER = python`
      import moim

      async def run(data):
          answer = moim.stream("fx/rates", data["question"], task_id=data["memory"].get("open"))
          async for chunk in answer:
              yield chunk
          data["memory"]["open"] = answer.result.task_id
          yield {"event": "result", "data": {"text": answer.result.text, "a2a_status": answer.result.state}}
    `;
    const options = { name: 'master', manifest: { calls: ['fx/rates'] } };
    await moim.admin('POST', 'revisions', moim.upload(MASTER, options));
    await moim.decide('approve', 'default/master', 'fx/rates');
    const master = await moim.deploy(MASTER, options);

    far.heard.length = 0;
    const asked = await master.send('exchange');
    expect([stateOf(asked), textOf(asked)]).toEqual(['input-required', 'Which currency?']);
    const stream = await master.stream('SendStreamingMessage', {
      message: master.message('hold JPY', { taskId: asked.id }),
    });
    await until(() => streamedText(stream.events.slice(1)) === 'rate for ');
    far.release('hold JPY');
    expect(streamedText((await stream.done).slice(1))).toBe('rate for hold JPY');
    expect(stateOf(await master.get(asked.id))).toBe('completed');
    expect(far.heard.map(({ taskId }) => taskId)).toEqual([far.heard[0].taskId, far.heard[0].taskId]);
  });

  test('answers the CLI, which shows its text once', async () => {
    expect((await moim.cli(['send', 'rates', 'EUR'])).stdout).toBe('rate for EUR\n');
  });

  test("has keys, limits and tasks like any other, and cannot mix up two callers' conversations", async () => {
    const other = await moim.agent(agent.workflowId, { rateLimit: 2 });
    const { id } = await agent.send('mine', { contextId: 'same' });
    await agent.send('mine again', { contextId: 'same' });
    await other.send('theirs', { contextId: 'same' });
    const [first, second, third] = far.heard.slice(-3).map(({ contextId }) => contextId);
    expect([first === second, first === third, first === 'same']).toEqual([true, false, false]);

    expect((await other.rpc('GetTask', { id })).error.code).toBe(-32001);
    expect((await other.genosSend('hi')).status).toBe(429);
    expect((await agent.genosSend('hi', {}, { token: CREDENTIAL })).status).toBe(401);
  });

  test('gets a retried message once, in the trace of its caller, and pushes for it work', async () => {
    const [hook, traceId] = [await webhook(), 'ab'.repeat(16)];
    const params = {
      message: agent.message('once'),
      configuration: { taskPushNotificationConfig: { url: hook.url } },
    };
    const send = () =>
      agent.rpc('SendMessage', params, { headers: { traceparent: `00-${traceId}-${'1'.repeat(16)}-01` } });
    expect((await send()).result.task.id).toBe((await send()).result.task.id);
    expect(far.heard.filter(({ text }) => text === 'once')).toHaveLength(1);
    expect(far.requests.at(-1).traceparent).toContain(traceId);
    expect(JSON.stringify(far.requests)).not.toContain(agent.token);
    await hook.ended();
  });

  test('is followed by another worker when its own dies, and is not sent the message again', async () => {
    const stream = await agent.stream('SendStreamingMessage', { message: agent.message('hold on') });
    await until(() => streamedText(stream.events) === 'rate for ');
    await moim.restart('task-worker');
    far.release('hold on');
    const task = await agent.get((await stream.done)[0].data.result.task.id);
    expect([stateOf(task), textOf(task)]).toEqual(['completed', 'rate for hold on']);
    expect(far.heard.filter(({ text }) => text === 'hold on')).toHaveLength(1);
  });

  test('has its card refreshed by itself, but never so that calls go to another server', async () => {
    const { url } = far.card.supportedInterfaces[0];
    far.card.description = '새 설명';
    await until(async () => (await moim.admin('GET', 'agents?q=새 설명')).agents.length);

    const elsewhere = await webhook();
    far.card.supportedInterfaces[0].url = elsewhere.url;
    expect((await moim.cli(['agents', 'refresh', 'rates'])).stderr).toContain('now names another server');
    expect((await moim.cli(['status', 'rates'])).stdout).toContain('external, unhealthy');
    expect(stateOf(await agent.send('still here'))).toBe('completed');
    expect((await moim.cli(['agents', 'register', 'fx/rates', far.url])).stderr).toContain(
      'give its credential again',
    );
    expect(elsewhere.received).toEqual([]);

    far.card.supportedInterfaces[0].url = url;
    await until(async () => (await moim.describe(agent)).external.health === 'healthy');
  });

  test('keeps its card id and credential when it is changed or stopped, and the credential is stored encrypted', async () => {
    await moim.admin('POST', `workflows/${agent.workflowId}/stop`);
    expect(stateOf(await agent.send('hi'))).toBe('rejected');
    const { version } = (await moim.describe(agent)).external;
    expect(await moim.json(['agents', 'register', 'fx/rates', far.url, '--no-listed'])).toMatchObject({
      cardId: agent.cardId,
    });
    expect(stateOf(await agent.send('hi'))).toBe('completed');
    expect(
      (await moim.admin('PUT', 'tenants/fx/external-agents/rates', { cardUrl: far.url, version })).status,
    ).toBe(409);
    expect(await moim.placesOf(CREDENTIAL)).toEqual([]);
  });
});

test('with a wrong credential the task fails without effects, and the agent shows as unhealthy', async () => {
  const { agent } = await connect(STREAMING, { credential: 'wrong' });
  const task = await agent.send('hi');
  expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('HTTP status 401')]);
  expect(textOf(task)).not.toContain('effects');
  expect((await moim.describe(agent)).external).toMatchObject({
    health: 'unhealthy',
    problem: expect.stringContaining('401'),
  });
});

test('past its timeout the task fails, and says that it may have had effects', async () => {
  const { agent } = await connect(STREAMING, { timeoutMs: 1000 });
  const task = await agent.send('hold too long');
  expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('may have had effects')]);
});

describe('a card is refused with the cause, and nothing is stored,', () => {
  const card = (fields: object) => (response) => response.end(JSON.stringify({ name: 'x', ...fields }));
  const endless = (response) => {
    const more = () => response.destroyed || response.write(' '.repeat(65_536), more);
    more();
  };
  const refusalOf = async (cardUrl: string) => {
    const { status, message } = await register(cardUrl, {}, 'refused');
    expect([status, (await moim.admin('GET', 'workflows?name=refused')).workflows]).toEqual([400, []]);
    return message;
  };

  test.concurrent.each([
    ['has no end', endless, 'larger than the limit of 256 KiB'],
    ['never begins', () => undefined, 'did not arrive within 2s'],
    ['stops halfway', (response) => response.write('{'), 'did not arrive within 2s'],
    ['is a web page', (response) => response.end('<html>'), 'is not JSON'],
    ['nests without end', (response) => response.end('['.repeat(9000) + ']'.repeat(9000)), 'nests deeper'],
    ['is not there', (response) => response.writeHead(404).end(), 'HTTP status 404'],
    ['has a wrong field', card({ url: '/', skills: [{ id: 7 }] }), 'skills[0].id'],
    ['offers only gRPC', card({ url: '/', preferredTransport: 'GRPC' }), 'no interface that Moim speaks'],
    ['names a file', card({ url: 'file:///card' }), 'not a plain http or https URL'],
  ])('when it %s', async (_, answer, cause) => {
    expect(await refusalOf(await listen((_request, response) => answer(response)))).toContain(cause);
  });

  test('when it is at, redirects to or names a private address that the operator has not allowed', async () => {
    let visits = 0;
    const forbidden = await listen((_, response) => response.end(String(++visits)), '127.0.0.2');
    const redirect = await listen((_, response) => response.writeHead(302, { location: forbidden }).end());
    const naming = await listen((_, response) => card({ url: forbidden })(response));
    for (const cardUrl of [forbidden, redirect, naming])
      expect(await refusalOf(cardUrl)).toMatch(/not public/);
    expect(visits).toBe(0);
  });
});
