/** What the caller of a task sees while that waits for an approval, and what it can do. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { stateOf, textOf } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { streamedText } from '@moim/testing/steps';
import { WAITS } from '../asking';
import { endOf, kim, ledger, moim, outwaitQuestions, payer } from './platform';

const NOTICE = expect.stringContaining("waits for someone else's approval");

test('every dialect and MCP answer at once that the task waits, and tell nothing of the request', async () => {
  const parts = (tag: string) => [{ [tag]: 'text', text: 'pays in a dialect' }];
  const mcp = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${payer.token}` } };
  const url = new URL((await moim.describe(payer)).mcpUrl);
  await mcp.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  const genosStream = await payer.events({
    jsonrpc: '2.0',
    id: 1,
    method: 'tasks/sendSubscribe',
    params: { message: { parts: parts('type') } },
  });
  const call = {
    name: 'pay',
    arguments: { question: 'pays by a tool' },
    _meta: { 'moim/messageId': 'once' },
  };
  const answers = await Promise.all([
    payer.send('pays in a dialect'),
    payer.call('message/send', {
      message: { kind: 'message', messageId: 'm', role: 'user', parts: parts('kind') },
    }),
    payer.genosSend('pays in a dialect'),
    genosStream.done.then((events) => events.at(-1).data),
    mcp.callTool(call),
  ]);
  const message = { parts: [{ text: NOTICE }], metadata: WAITS };
  expect(answers).toMatchObject([
    { status: { state: 'TASK_STATE_AUTH_REQUIRED', message } },
    { result: { status: { state: 'auth-required', message } } },
    { result: { status: { state: 'input-required', message: NOTICE }, metadata: WAITS } },
    { state: 'input-required', message: NOTICE, metadata: WAITS },
    { isError: false, content: [{ text: NOTICE }], _meta: { 'moim/state': 'auth-required', ...WAITS } },
  ]);
  expect(JSON.stringify(answers)).not.toMatch(/managers|1000000|rent/);

  await kim.approve('pays by a tool');
  await ledger.reached('pays by a tool');
  expect((await mcp.callTool(call)).content).toMatchObject([{ text: 'Reserved. approved, kim True' }]);
  await mcp.close();
});

test('no message decides it, no expiry of questions ends it, and a subscription and a webhook see it go on', async () => {
  const hook = await webhook();
  const configuration = { taskPushNotificationConfig: { url: hook.url } };
  const sent = await payer.stream('SendStreamingMessage', {
    message: payer.message('pays watched'),
    configuration,
  });
  const last = (await sent.done).at(-1).data.result.statusUpdate;
  const { taskId } = last;
  expect([stateOf(last), textOf(last)]).toEqual(['auth-required', NOTICE]);

  const { error } = await payer.rpc('SendMessage', { message: payer.message('approve', { taskId }) });
  expect(error).toMatchObject({ code: -32004, message: expect.stringContaining('no message can give') });
  await outwaitQuestions([taskId]);

  // From its first event on, so that it meets the wait as an update too.
  const watching = await payer.stream(
    'SubscribeToTask',
    { id: taskId },
    { headers: { 'last-event-id': '1' } },
  );
  await kim.approve('pays watched');
  const events = await watching.done;
  const states = events.flatMap(({ data: { result } }) =>
    result.statusUpdate ? stateOf(result.statusUpdate) : [],
  );
  expect(states).toEqual(['working', 'auth-required', 'working', 'completed']);
  expect(streamedText(events)).toBe('Reserved. approved, kim True');
  expect(JSON.stringify(await hook.ended())).toMatch(/AUTH_REQUIRED.*WORKING.*COMPLETED/);
});

test('a cancel withdraws the request and undoes the run', async () => {
  const { id } = await payer.send('pays canceled');
  const request = await kim.request('pays canceled');
  await payer.cancel(id);
  expect(await kim.decide(request)).toMatchObject({
    code: 'approval-closed',
    values: { outcome: 'withdrawn' },
  });
  expect((await endOf(payer, id))[0]).toBe('canceled');
  expect([ledger.count('pays canceled'), ledger.count('pays canceled reserve refund')]).toEqual([0, 1]);
  expect(await kim.listed('pays canceled', 'closed')).toMatchObject({ outcome: 'withdrawn' });
});
