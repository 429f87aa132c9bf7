/** A suspension shows in no dialect: callers see a task that works, and `moim.ask` is a question like any other. */
import { randomUUID } from 'node:crypto';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type Agent, python, stateOf, until, useSharedPlatform } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { ClientFactory as OlderClientFactory } from 'a2a-sdk-v03/client';
import { durable, post, runsOn, scripted } from './scripted';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { suspended, callbackOf } = runsOn(moim);

const STEPS = scripted(python`
  async def waits(name, data):
      await moim.effect("debit", pay, name, undo=refund)
      yield "Debited. "
      callback = moim.callback("bank")
      yield {"event": "status", "data": callback.url}
      yield await callback.wait()

  async def asks(name, data):
      await moim.effect("debit", pay, name, undo=refund)
      first = await moim.ask("To whom?")
      second = await moim.ask(f"To {first.text}, really?")
      return f"{data['amount']} to {first.text}: {second.text}"
`);

const properties = { question: { type: 'string' }, amount: { type: 'integer' } };
const tools = [{ name: 'pay', inputSchema: { type: 'object', properties } }];

let agent: Agent;
beforeAll(async () => {
  agent = await moim.deploy(STEPS, durable({ manifest: { mcp: { tools } } }));
});

/** A blocking call does not tell its task's id before it returns, so that is looked up by the effect's argument. */
async function suspendedTask(name: string): Promise<string> {
  const started = 'select task_id from journal where value = $1';
  const row = await until(async () => (await moim.sql(started, [JSON.stringify([name])]))[0]);
  await suspended(row.task_id);
  return row.task_id;
}

const wake = async (id: string) => post(await callbackOf(agent, id), 'Paid.');

const paidAndRefunded = (name: string) => [ledger.count(name), ledger.count(`${name} refund`)];

describe('the official client of A2A 0.3', () => {
  const connect = () => new OlderClientFactory().createFromUrl(agent.url);
  const withKey = () => ({ serviceParameters: { Authorization: `Bearer ${agent.token}` } });
  const say = (text: string, configuration?: object): any => ({
    message: { kind: 'message', messageId: randomUUID(), role: 'user', parts: [{ kind: 'text', text }] },
    configuration,
  });
  const textIn = (artifacts: any[]) =>
    artifacts.flatMap((artifact) => artifact?.parts.map(({ text }) => text) ?? []).join('');

  test('has a stream that lasts through a suspension, with each chunk once and one final event', async () => {
    const streaming = Array.fromAsync<any>(
      (await connect()).sendMessageStream(say('waits in 0.3'), withKey()),
    );
    await wake(await suspendedTask('waits in 0.3'));

    const events = await streaming;
    expect(textIn(events.map(({ artifact }) => artifact))).toBe('Debited. Paid.');
    expect(events.filter(({ final }) => final)).toMatchObject([{ status: { state: 'completed' } }]);
  });

  test('has a blocking call and a webhook that wait a suspension out', async () => {
    const [client, hook] = await Promise.all([connect(), webhook()]);
    const configuration = { blocking: true, pushNotificationConfig: { url: hook.url } };
    const sending = client.sendMessage(say('waits blocking', configuration), withKey());
    const id = await suspendedTask('waits blocking');
    expect((await client.getTask({ id }, withKey())).status.state).toBe('working');
    await wake(id);

    const task: any = await sending;
    expect([task.status.state, textIn(task.artifacts)]).toEqual(['completed', 'Debited. Paid.']);
    expect((await hook.ended()).map(({ status }) => status.state)).toEqual([
      'submitted',
      'working',
      'completed',
    ]);
  });

  test('joins a suspended task and cancels it, which ends the stream after the undo', async () => {
    const client = await connect();
    await client.sendMessage(say('waits to be joined', { blocking: false }), withKey());
    const id = await suspendedTask('waits to be joined');
    const events = client.resubscribeTask({ id }, withKey());
    expect((await events.next()).value).toMatchObject({ kind: 'task', status: { state: 'working' } });

    await client.cancelTask({ id }, withKey());
    expect(await Array.fromAsync(events)).toMatchObject([
      { status: { state: 'working' }, final: false },
      { status: { state: 'canceled' }, final: true },
    ]);
    expect(paidAndRefunded('waits to be joined')).toEqual([1, 1]);
  });
});

describe('a GenOS client', () => {
  const stream = (text: string) =>
    agent.events({ message: { parts: [{ type: 'text', text }] } }, { path: `/a2a/${agent.cardId}/stream` });
  const shown = (events: any[]) => events.map(({ data }) => data.state ?? data.artifact.parts[0].text);

  test('has a stream that lasts through a suspension, with each chunk once', async () => {
    const { done } = await stream('waits in GenOS');
    await wake(await suspendedTask('waits in GenOS'));
    expect(shown(await done)).toEqual(['working', 'Debited. ', 'Paid.', 'completed']);
  });

  test('has a blocking call that waits a suspension out, and so does a webhook that is added meanwhile', async () => {
    const [sending, hook] = [agent.genosSend('waits for GenOS'), await webhook()];
    const id = await suspendedTask('waits for GenOS');
    expect((await agent.call('tasks/get', { id })).result.status).toEqual({ state: 'working' });
    await agent.rpc('CreateTaskPushNotificationConfig', { taskId: id, url: hook.url });
    await wake(id);

    const { status, history } = (await sending).result;
    expect([status, history.at(-1).parts[0].text]).toEqual([{ state: 'completed' }, 'Debited. Paid.']);
    expect((await hook.ended()).at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED');
  });

  test('cancels a suspended task, which ends its stream after the undo', async () => {
    const { done } = await stream('waits in vain');
    const id = await suspendedTask('waits in vain');
    await agent.call('tasks/cancel', { id });
    expect(shown(await done)).toEqual(['working', 'Debited. ', 'canceled']);
    expect(paidAndRefunded('waits in vain')).toEqual([1, 1]);
  });
});

describe('the official client of MCP', () => {
  const clients: Client[] = [];
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

  /** With `replies` it offers forms, and gives those in turn. */
  async function connect(replies?: any[]) {
    const capabilities = replies && { elicitation: { form: {} } };
    const versionNegotiation = { mode: { pin: '2026-07-28' } } as const;
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation, capabilities });
    const asked: string[] = [];
    if (replies)
      client.setRequestHandler('elicitation/create', ({ params }) => replies[asked.push(params.message) - 1]);
    const requestInit = { headers: { authorization: `Bearer ${agent.token}` } };
    const url = new URL((await moim.describe(agent)).mcpUrl);
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
    clients.push(client);
    const pay = (question: string, _meta?: Record<string, unknown>): Promise<any> =>
      client.callTool({ name: 'pay', arguments: { question, amount: 5 }, _meta });
    return { asked, pay };
  }

  const accept = (answer: string) => ({ action: 'accept', content: { answer } });

  test("puts each of a run's questions to its user as a form, within one call", async () => {
    const { asked, pay } = await connect([accept('엄마'), accept('yes')]);
    const { content } = await pay('asks by form');
    expect([asked, content[0].text]).toEqual([['To whom?', 'To 엄마, really?'], '5 to 엄마: yes']);
    expect(paidAndRefunded('asks by form')).toEqual([1, 0]);
  });

  test('cancels the run when its user declines, which undoes the effect', async () => {
    const { pay } = await connect([{ action: 'decline' }]);
    const { _meta } = await pay('asks in vain');
    expect(stateOf(await agent.settled(_meta['moim/taskId']))).toBe('canceled');
    expect(paidAndRefunded('asks in vain')).toEqual([1, 1]);
  });

  test('gets the questions as text if it offers no forms, and answers them by task id', async () => {
    const { pay } = await connect();
    const first = await pay('asks by text');
    const task = { 'moim/taskId': first._meta['moim/taskId'] };
    const results = [first, await pay('Mom', task), await pay('yes', task)];
    expect(results.map(({ content }) => content[0].text)).toEqual([
      'To whom?',
      'To Mom, really?',
      '5 to Mom: yes',
    ]);
    expect(paidAndRefunded('asks by text')).toEqual([1, 0]);
  });

  test('has a call that waits a suspension out', async () => {
    const paying = (await connect()).pay('waits in MCP');
    await wake(await suspendedTask('waits in MCP'));
    expect((await paying).content[0].text).toBe('Debited. Paid.');
  });
});
