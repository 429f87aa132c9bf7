/** The two official clients, and a workflow for them to call. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { type Agent, type Installation, python } from '@moim/testing';

export const STEP = python`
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
      elif data["question"] in ("input-required", "auth-required"):
          parts = [{"data": {"amount": 7}}, {"url": "https://bank.example/7"}]
          asked = {"text": "Sure?", "a2a_parts": parts, "a2a_metadata": {"step": 1}}
          yield {"event": "result", "data": {**asked, "a2a_status": data["question"]}}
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

export const tools = [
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

const info = { name: 'test', version: '1' };
export const CLIENTS = {
  current: (options?: object) => [
    new Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } }, ...options }),
    StreamableHTTPClientTransport,
  ],
  older: () => [new OlderClient(info), OlderTransport],
};

export async function connect(moim: Installation, kind: string, agent: Agent, options?: object) {
  const [client, Transport] = CLIENTS[kind](options);
  const requestInit = { headers: { authorization: `Bearer ${agent.token}` } };
  await client.connect(new Transport(new URL((await moim.describe(agent)).mcpUrl), { requestInit }));
  return client;
}
