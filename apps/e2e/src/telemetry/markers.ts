/** Traffic with a marker in every place where a customer's words or a secret may be. */
import { type Platform, python, stateOf } from '@moim/testing';
import { webhook } from '@moim/testing/servers';

export const MARKER = 'Marker7391';

const SUB = python`
  def run(data):
      raise type(data["question"], (Exception,), {})("cannot pay " + data["question"])
`;

const master = (url: string, token: string) => python`
  import os, httpx, moim

  async def run(data):
      said, secret = data["question"], os.environ["API_KEY"]
      async with httpx.AsyncClient(headers={"Authorization": "Bearer ${token}", "X-Key": secret}) as client:
          message = {"messageId": said, "contextId": said, "parts": [{"type": "text", "text": said}]}
          await client.post("${url}", params={"q": said}, json={"jsonrpc": "2.0", "id": said, "method": "tasks/send", "params": {"message": message}})
          await client.post("${url}", json={"jsonrpc": "2.0", "id": 1, "method": said})
          await client.get(f"${url}tasks/{said}?key={secret}", headers={"A2A-Version": "1.0"})
          await client.request(said, f"${url}{said}")
      async with httpx.AsyncClient(transport=httpx.MockTransport(lambda _: httpx.Response(200))) as client:
          await client.get(f"http://{said}.example/")
      with moim.tool(said), moim.tool(secret):
          yield {"event": "artifact", "data": {"artifactId": said, "name": said, "parts": [{"text": said}]}}
          yield {"event": "status", "data": said}
          raise ValueError(said + secret)
`;

/** Every request ends in the trace of the caller's headers. Resolves to the task. */
export async function sendMarkers(moim: Platform, { headers }: { headers: object }) {
  const sub = await moim.deploy(SUB);
  const mcp = { tools: [{ name: 'ask', inputSchema: { type: 'object' } }] };
  const agent = await moim.deploy(master(sub.url, sub.token), {
    secrets: { API_KEY: `key${MARKER}` },
    manifest: { mcp },
  });
  const hook = await webhook();
  const options = {
    headers: { ...headers, tracestate: `bank=${MARKER}`, baggage: `a=${MARKER}`, 'idempotency-key': MARKER },
  };
  const message = {
    messageId: MARKER,
    contextId: MARKER,
    role: 'ROLE_USER',
    parts: [
      { text: MARKER },
      { url: `https://files.example/?${MARKER}`, filename: `${MARKER}.pdf` },
      { data: { [MARKER]: 1 } },
    ],
    metadata: { [MARKER]: MARKER },
    referenceTaskIds: [MARKER],
    extensions: [MARKER],
  };
  const configuration = {
    taskPushNotificationConfig: { id: MARKER, url: `${hook.url}/?${MARKER}`, token: MARKER },
  };
  const path = `/a2a/${agent.cardId}?q=${MARKER}`;
  const { result } = await agent.rpc('SendMessage', { message, configuration }, { ...options, path });
  expect([stateOf(result.task), JSON.stringify(result.task.status)]).toEqual([
    'failed',
    expect.stringContaining(MARKER),
  ]);

  await agent.rpc('GetTask', { id: MARKER }, options);
  await agent.rpc(MARKER, {}, options);
  await agent.rpc(
    'SendMessage',
    { message: { ...message, messageId: `${MARKER}-2`, taskId: MARKER } },
    options,
  );
  await agent.rpc('GetTask', { id: result.task.id }, { ...options, token: MARKER });
  await agent.rpc('GetTask', {}, { headers: { ...headers, 'a2a-version': MARKER } });
  await agent.rpc('GetTask', {}, { headers: { traceparent: MARKER } });
  for (const each of [`/a2a/${MARKER}`, `/${MARKER}`, `/a2a/%${MARKER}`])
    await agent.fetch(MARKER, { ...options, path: each });
  await fetch(`${moim.run.gatewayUrls[0]}/a2a/agents?q=${MARKER}`, options);
  const accept = 'application/json, text/event-stream';
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: MARKER, arguments: { [MARKER]: 1 } },
  };
  await (
    await agent.fetch(call, { headers: { ...options.headers, accept }, path: `/mcp/${agent.workflowId}` })
  ).text();
  return result.task;
}
