import { type Agent, stateOf, useSharedPlatform } from '@moim/testing';
import { connect, STEP, tools } from './clients';

const moim = useSharedPlatform();
let both: Agent;

beforeAll(async () => {
  both = await moim.deploy(STEP, { manifest: { mcp: { tools } } });
});

test.each([
  [{ action: 'accept', content: { answer: '네' } }, 'completed'],
  [{ action: 'decline' }, 'canceled'],
])(
  "a current client puts the question to its user, and after %j the task is %s, also in A2A's eyes",
  async (reply, state) => {
    const client = await connect(moim, 'current', both, { capabilities: { elicitation: { form: {} } } });
    const asked = [];
    client.setRequestHandler('elicitation/create', ({ params }) => (asked.push(params.message), reply));
    const { content, _meta } = await client.callTool({ name: 'pay', arguments: { amount: 7 } });
    expect(asked).toEqual(['Pay 7?']);
    expect(content[0].text === 'Paid 7 after 네').toBe(state === 'completed');
    expect(stateOf(await both.get(_meta['moim/taskId']))).toBe(state);
    await client.close();
  },
);

test("a question's parts are in a form's text, its URL is the link to open, and a result has them as content", async () => {
  const client = await connect(moim, 'current', both, {
    capabilities: { elicitation: { form: {}, url: {} } },
  });
  const asked = [];
  client.setRequestHandler('elicitation/create', ({ params }) => (asked.push(params), { action: 'decline' }));
  for (const question of ['input-required', 'auth-required'])
    await client.callTool({ name: 'look', arguments: { question } });
  const message = 'Sure?\n{"amount":7}\nhttps://bank.example/7';
  expect(asked).toMatchObject([{ message }, { message, mode: 'url', url: 'https://bank.example/7' }]);

  const plain = await connect(moim, 'older', both);
  expect(await plain.callTool({ name: 'look', arguments: { question: 'input-required' } })).toMatchObject({
    content: [
      { text: 'Sure?' },
      { text: '{"amount":7}' },
      { type: 'resource_link', uri: 'https://bank.example/7' },
    ],
    structuredContent: { amount: 7 },
    _meta: { 'moim/metadata': { step: 1 } },
  });
  await Promise.all([client.close(), plain.close()]);
});

test('undeclared arguments also reach the turn that follows a form', async () => {
  const client = await connect(moim, 'current', both, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { answer: 'yes' } }));
  const { content } = await client.callTool({ name: 'pay', arguments: { amount: 7, dryRun: true } });
  expect(content[0].text).toBe('{"moim/undeclaredArguments": {"dryRun": true}}');
  await client.close();
});

describe('a task that needs authorization', () => {
  const LINK = 'https://bank.example/connect?to=7';

  async function look(question: string, elicitation: object, reply: object = { action: 'decline' }) {
    const client = await connect(moim, 'current', both, { capabilities: { elicitation } });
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
      const client = await connect(moim, 'current', both);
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

describe('a current client whose user is slow', () => {
  /** While the user thinks, the task is moved on to a second question over A2A. */
  async function payAfter(reply: object) {
    const caller = await moim.agent(both.workflowId);
    const client = await connect(moim, 'current', caller, { capabilities: { elicitation: { form: {} } } });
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

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
