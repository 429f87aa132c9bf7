/** Webhooks that never answer, and clients that never read. */
import { once } from 'node:events';
import { connect } from 'node:http2';
import { SendMessageRequest } from '@a2a-js/sdk';
import { A2AService } from '@a2a-js/sdk/server/grpc';
import { type Agent, python, until, usePlatform } from '@moim/testing';
import { request } from 'undici';
import { webhook } from '@moim/testing/servers';
import { grpcCardUrlOf } from './official-client';

// No attempt times out here, so a webhook that had to wait for a dead one would wait for ever.
const moim = usePlatform({
  env: { MOIM_OUTBOUND_ALLOW: '127.0.0.1', MOIM_PUSH_TIMEOUT: '1h', MOIM_SLOW_READER_TIMEOUT: '1s' },
});
let agent: Agent;

beforeAll(async () => {
  const step = python`
    def run(data):
        if data["question"] == "large":
            return "x" * 12_000_000
        return {"a2a_status": data["question"]}
  `;
  const tools = [{ name: 'say', inputSchema: { properties: { question: {} } } }];
  agent = await moim.deploy(step, { manifest: { mcp: { tools } } });
});

async function sendWith(text: string, url: string, fields?: object) {
  const params = {
    message: agent.message(text, fields),
    configuration: { taskPushNotificationConfig: { url } },
  };
  return (await agent.rpc('SendMessage', params)).result.task;
}

test.each([
  ['one dead URL that 150 tasks use', () => '/in?dead', 0],
  ['150 URLs that have failed before', (index) => `/dead/${index}`, 1],
])('a webhook is not delayed by %s, on its own server and task', async (_, pathOf, failures) => {
  const [revived, seen] = [Promise.withResolvers<number>(), new Map<string, number>()];
  const hook = await webhook((_count, path) => {
    seen.set(path, (seen.get(path) ?? 0) + 1);
    if (path === '/in?alive') return 200;
    return seen.get(path) <= failures ? 503 : revived.promise;
  });
  const sent = Array.from({ length: 150 }, (_each, index) =>
    sendWith('input-required', hook.url + pathOf(index)),
  );
  const [{ id: taskId }] = await Promise.all(sent);
  const pressing = 'select from push_configs where attempts = $1 and (due_at < now() or fence is not null)';
  await until(async () => (await moim.sql(pressing, [failures])).length === 150);

  await sendWith('completed', `${hook.url}/in?alive`, { taskId });
  expect(await hook.ended()).toHaveLength(3);
  revived.resolve(200);
  await until(async () => (await moim.sql('select from push_configs where due_at is not null')).length === 0);
});

test.each([A2AService.sendMessage, A2AService.sendStreamingMessage])(
  'an unread answer to $path is dropped',
  async (method) => {
    const { url, tenant } = (await (await fetch(grpcCardUrlOf(agent))).json()).supportedInterfaces.at(-1);
    const session = connect(`http://${url}`);
    const stream = session.request({
      ':method': 'POST',
      ':path': method.path,
      'content-type': 'application/grpc',
      authorization: `Bearer ${agent.token}`,
      'a2a-version': '1.0',
    });
    const bytes = method.requestSerialize(
      SendMessageRequest.fromJSON({ tenant, message: agent.message('large') }),
    );
    stream.end(Buffer.concat([Buffer.of(0, 0, 0, 0, bytes.length), bytes]));
    await once(stream, 'response');
    const [error] = await once(stream, 'error');
    expect(error.code).toBe('ERR_HTTP2_STREAM_ERROR');
    session.destroy();
  },
);

test('an unread result of an MCP tool is dropped', async () => {
  const { body } = await request((await moim.describe(agent)).mcpUrl, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${agent.token}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'say', arguments: { question: 'large' } },
    }),
  });
  body.on('error', () => undefined);
  await until(() => moim.logs.includes('an unread answer was dropped'));
  await expect(body.text()).rejects.toThrow();
});
