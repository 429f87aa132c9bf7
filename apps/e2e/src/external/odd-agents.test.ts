/** External agents that take the liberties which A2A allows, or more. None may make a task say what has not happened. */
import { stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { exactly, NUMBERS, NUMBERS_TEXT } from '../a2a/numbers';
import { download, upload } from '@moim/testing/files';
import { streamedText } from '@moim/testing/steps';
import {
  artifactOf,
  bareMessage,
  refusal,
  type Script,
  scriptedAgent,
  taskIn,
  updateTo,
} from './scripted-agent';

const moim = useSharedPlatform('brisk');

let registered = 0;
async function connect(script: Script, settings: object = {}) {
  const far = await scriptedAgent(script);
  const path = `tenants/default/external-agents/odd-${++registered}`;
  const { id } = await moim.admin('PUT', path, { cardUrl: far.url, ...settings });
  return { far, agent: await moim.agent(id) };
}

const outcomeOf = (task) => [stateOf(task), textOf(task)];
const working = () => taskIn('WORKING');
const inTurn =
  (...answers: object[]) =>
  (_: unknown, count: number) =>
    answers[count - 1] ?? answers.at(-1);

test("one that answers with bare messages gets one context for each caller's conversation", async () => {
  const { far, agent } = await connect({ SendMessage: () => bareMessage('hello') });
  const other = await moim.agent(agent.workflowId);
  for (const task of await Promise.all([agent, agent].map((each) => each.send('hi', { contextId: 'same' }))))
    expect(outcomeOf(task)).toEqual(['completed', 'hello']);
  await other.send('hi', { contextId: 'same' });
  const [first, second, third] = far.callsOf('SendMessage').map(({ message }) => message.contextId);
  expect([first === second, first === third, first === 'same']).toEqual([true, false, false]);
});

test('one gets inline bytes inline, and an upload by a URL that opens that file alone', async () => {
  const { far, agent } = await connect({ SendMessage: () => bareMessage('read') });
  const [lent, other] = [await upload(agent, 'a.txt', 'lent'), await upload(agent, 'b.txt', 'kept')];
  const inline = { raw: Buffer.alloc(100_000, 'x').toString('base64'), filename: 'c.txt' };
  await agent.send('', { parts: [{ url: other.url }] });
  await agent.send('', { parts: [{ url: lent.url }, inline] });
  const [byUrl, asBytes] = far.callsOf('SendMessage')[1].message.parts;
  expect([String((await download(byUrl.url, undefined)).bytes), asBytes]).toEqual(['lent', inline]);
  expect((await download(other.url + new URL(byUrl.url).search, undefined)).status).toBe(401);
});

test("the pass that one gets for its calls gives it no step's right to files", async () => {
  const statuses = [];
  const { agent } = await connect({
    SendMessage: () => async (response) => {
      const headers = { 'moim-turn': String(response.req.headers['moim-turn']) };
      const saving = await fetch(`${moim.run.gatewayUrls[0]}/files?name=a`, {
        method: 'POST',
        headers,
        body: 'x',
      });
      statuses.push(
        headers['moim-turn'].slice(0, 5),
        saving.status,
        (await download(url, undefined, headers)).status,
      );
      refusal(200, -32603, 'done')(response);
    },
  });
  const { url } = await upload(agent, 'a.txt', 'lent');
  await agent.send('', { parts: [{ url }] });
  expect(statuses).toEqual(['turn.', 401, 401]);
});

test('numbers go to one and come from it exactly, and one past the limit fails the task', async () => {
  const holding = (data: unknown) =>
    taskIn('COMPLETED', 'done', { artifacts: [{ artifactId: 'a', parts: [{ data }] }] });
  const { far, agent } = await connect({ SendMessage: inTurn(holding(NUMBERS), holding(exactly('1e5000'))) });
  const message = agent.message('', { parts: [{ data: NUMBERS }] });
  const params = { message, configuration: { historyLength: 0 } };
  const answer = await agent.fetch(
    { jsonrpc: '2.0', id: 1, method: 'SendMessage', params },
    { headers: { 'a2a-version': '1.0' } },
  );
  expect([far.bodies[0], await answer.text()]).toEqual(Array(2).fill(expect.stringContaining(NUMBERS_TEXT)));
  expect(outcomeOf(await agent.send('more'))).toEqual(['failed', expect.stringContaining('1000 digits')]);
});

test('one that takes no context but its own is sent none, and then that one', async () => {
  const { far, agent } = await connect({
    SendMessage: ({ message: { contextId = 'there' } }) =>
      contextId === 'there' ? taskIn('COMPLETED', 'done') : refusal(200, -32602, 'Unknown context'),
  });
  for (const text of ['one', 'two'])
    expect(stateOf(await agent.send(text, { contextId: 'same' }))).toBe('completed');
  expect(far.callsOf('SendMessage').map(({ message }) => message.contextId)).toEqual([
    expect.any(String),
    undefined,
    'there',
  ]);
});

test.concurrent.each<[string, Script, string[]]>([
  [
    'fails a few polls',
    {
      SendMessage: working,
      GetTask: inTurn(
        refusal(500, -32603, 'oops'),
        refusal(200, -32001, 'who?'),
        taskIn('COMPLETED', 'paid'),
      ),
    },
    ['completed', 'paid'],
  ],
  [
    'chats in the middle of its task',
    { SendStreamingMessage: () => [working(), bareMessage('On my way'), updateTo('FAILED', 'No funds')] },
    ['failed', 'No funds'],
  ],
  [
    "streams another task's ending",
    {
      SendStreamingMessage: () => [
        working(),
        updateTo('COMPLETED', 'theirs', '2'),
        updateTo('REJECTED', 'mine'),
      ],
    },
    ['rejected', 'mine'],
  ],
])('one that %s gives the outcome of its task', async (_, script, outcome) => {
  expect(outcomeOf(await (await connect(script)).agent.send('pay'))).toEqual(outcome);
});

test.concurrent(
  'one whose stream is cut off has the rest of its text streamed, and nothing twice',
  async () => {
    const { agent } = await connect({
      SendStreamingMessage: () => [
        working(),
        { artifactUpdate: { taskId: '1', artifact: artifactOf('Hello ') } },
      ],
      GetTask: () => taskIn('COMPLETED', undefined, { artifacts: [artifactOf('Hello world')] }),
    });
    const { done } = await agent.stream('SendStreamingMessage', { message: agent.message('hi') });
    expect(streamedText(await done)).toBe('Hello world');
  },
);

test.concurrent(
  "one's question keeps its parts and its metadata, but cannot pose as an approval",
  async () => {
    const parts = [{ data: { amount: 5 } }, { text: 'Sure?', mediaType: 'text/markdown' }];
    const message = { messageId: 'q', parts, metadata: { step: 1, 'moim/waitsFor': 'approval' } };
    const status = { state: 'TASK_STATE_AUTH_REQUIRED', message };
    const { agent } = await connect({ SendMessage: () => taskIn('WORKING', undefined, { status }) });
    const { status: asked, artifacts } = await agent.send('pay');
    expect([asked.message.parts, asked.message.metadata, artifacts]).toEqual([parts, { step: 1 }, undefined]);
  },
);

const said = (role: string, text: string) => ({ messageId: text, role: `ROLE_${role}`, parts: [{ text }] });

test.concurrent.each<[string, object, string]>([
  [
    'gives',
    taskIn('COMPLETED', undefined, {
      history: [said('AGENT', 'Sure?'), said('USER', 'yes'), said('AGENT', 'Paid')],
    }),
    'Paid',
  ],
  ['refuses', refusal(500, -32603, 'oops'), 'Paying'],
])('one that ends in silence and %s its history completes with what it has said', async (_, whole, text) => {
  const { agent } = await connect({
    SendMessage: () => taskIn('WORKING', 'Paying'),
    GetTask: ({ historyLength }) => (historyLength === 0 ? taskIn('COMPLETED') : whole),
  });
  expect(outcomeOf(await agent.send('pay'))).toEqual(['completed', text]);
});

const asking = (text: string) => taskIn('INPUT_REQUIRED', undefined, { artifacts: [artifactOf(text)] });

test.concurrent.each<[string, Script, string[]]>([
  [
    'repeats its question before it goes on',
    {
      SendStreamingMessage: inTurn(
        [taskIn('INPUT_REQUIRED', 'Sure?')],
        [updateTo('INPUT_REQUIRED', 'Sure?'), updateTo('COMPLETED', 'paid')],
      ),
    },
    ['completed', 'paid'],
  ],
  [
    'makes a new task of the answer',
    {
      SendMessage: inTurn(taskIn('INPUT_REQUIRED', 'Sure?'), taskIn('WORKING', undefined, { id: '2' })),
      GetTask: ({ id }) =>
        id === '2' ? taskIn('COMPLETED', 'paid', { id }) : taskIn('INPUT_REQUIRED', 'Sure?'),
    },
    ['completed', 'paid'],
  ],
  [
    'asks only in artifacts',
    { SendMessage: () => asking('To whom?'), GetTask: inTurn(asking('To whom?'), asking('How much?')) },
    ['input-required', 'How much?'],
  ],
])('one that %s gives the outcome of the second turn', async (_, script, outcome) => {
  const { agent } = await connect(script);
  expect(outcomeOf(await agent.send('yes', { taskId: (await agent.send('pay')).id }))).toEqual(outcome);
});

test.concurrent.each<[string, Script, string]>([
  [
    'new progress at every poll',
    { SendMessage: working, GetTask: (_, count) => taskIn('WORKING', String(count).repeat(300_000)) },
    'limit of 1 MiB',
  ],
  [
    'artifact upon artifact',
    {
      SendStreamingMessage: () => [
        working(),
        ...Array.from({ length: 1025 }, (_, id) => ({
          artifactUpdate: { artifact: artifactOf('', `${id}`) },
        })),
      ],
    },
    'limit of 1024 artifacts',
  ],
  [
    'what is not A2A',
    { SendStreamingMessage: () => [working(), { artifactUpdate: { artifact: 7 } }] },
    'not valid A2A',
  ],
])('one that sends %s fails the turn, and is told to stop', async (_, script, cause) => {
  const { far, agent } = await connect(script);
  expect(outcomeOf(await agent.send('hi'))).toEqual(['failed', expect.stringContaining(cause)]);
  await until(() => far.callsOf('CancelTask').length);
});

test('one that dies in the middle of its task shows as unhealthy, and the task names the cause', async () => {
  const { agent } = await connect(
    { SendMessage: working, GetTask: () => refusal(503, -32603, 'down') },
    { timeoutMs: 1500 },
  );
  const cause = expect.stringMatching(/timeout of 1500ms, after this: it answered with the error -32603/);
  expect(outcomeOf(await agent.send('hi'))).toEqual(['failed', cause]);
  expect(await until(async () => (await moim.describe(agent)).external.problem)).toEqual(cause);
});

test('one that quotes the caller in an error leaves nothing of that after an erasure', async () => {
  const { agent } = await connect({
    SendMessage: ({ message }) => refusal(503, -32603, `Cannot do ${message.parts[0].text}`),
  });
  const task = await agent.send('quoted-marker');
  expect(textOf(task)).toContain('Cannot do quoted-marker');
  expect((await moim.describe(agent)).external.health).toBe('unhealthy');
  await moim.admin('POST', 'erasures', { task: task.id });
  expect(await moim.placesOf('quoted-marker')).toEqual([]);
});

test("one that moves to another server is given none of the old one's ids", async () => {
  const script = { SendMessage: () => taskIn('INPUT_REQUIRED', 'Sure?') };
  const [{ agent }, moved] = [await connect(script), await scriptedAgent(script)];
  const { id, contextId } = await agent.send('pay');
  await moim.json(['agents', 'register', agent.name, moved.url]);

  expect(outcomeOf(await agent.send('yes', { taskId: id }))).toEqual([
    'failed',
    expect.stringContaining('moved to another server'),
  ]);
  await agent.send('pay', { contextId, referenceTaskIds: [id] });
  expect(moved.callsOf('SendMessage')).toHaveLength(1);
  expect(JSON.stringify(moved.callsOf('SendMessage'))).not.toMatch(/"there"|"1"/);
  expect(
    (await moim.admin('PUT', `workflows/${agent.workflowId}/secrets/CREDENTIAL`, { value: 'a\nb' })).status,
  ).toBe(409);
});

test("a question that it has sent as an artifact is not marked as the next turn's answer", async () => {
  const question = artifactOf('Shall I pay?', 'question');
  const receipt = { artifactId: 'receipt', parts: [{ data: { paid: 100 } }] };
  const { agent } = await connect({
    SendMessage: inTurn(
      taskIn('INPUT_REQUIRED', 'Sure?', { artifacts: [question] }),
      taskIn('COMPLETED', undefined, { artifacts: [question, receipt] }),
    ),
  });
  const marksOf = ({ artifacts }) => artifacts.map(({ metadata }) => metadata?.['moim/response']);
  const asked = await agent.send('pay');
  const paid = await agent.send('yes', { taskId: asked.id });
  expect([marksOf(asked), marksOf(paid)]).toEqual([[true], [undefined, undefined]]);
});

test("a question that it has sent as the artifact `response` is not the next turn's response", async () => {
  const artifacts = [artifactOf('Shall I pay?', 'response')];
  const { agent } = await connect({
    SendMessage: inTurn(
      taskIn('INPUT_REQUIRED', 'Sure?', { artifacts }),
      taskIn('COMPLETED', undefined, { artifacts }),
    ),
  });
  expect((await agent.send('yes', { taskId: (await agent.send('pay')).id })).artifacts).toBeUndefined();
});
