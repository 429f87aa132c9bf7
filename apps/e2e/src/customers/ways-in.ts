/** Every binding and dialect, as the same few things that a caller can try on a task. Each rejects if it is refused. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Agent } from '@moim/testing';
import { BINDINGS, officialClient } from '../a2a/official-client';

type Attempt = (taskId: string) => Promise<unknown>;

/** `answer` and `cancel` end the task if they work. */
export interface WayIn {
  reads: Record<string, Attempt>;
  answer: Attempt;
  cancel?: Attempt;
}

const WEBHOOK = 'https://hooks.invalid/';

async function first(events: AsyncGenerator) {
  for await (const event of events) return event;
}

async function official(agent: Agent, binding: string): Promise<WayIn> {
  const client = await officialClient(agent, binding);
  return {
    reads: {
      get: (id) => client.get({ id }),
      subscribe: (id) => first(client.subscribe({ id })),
      listConfigs: (taskId) => client.listConfigs({ taskId }),
      async createConfig(taskId) {
        const { id } = await client.createConfig({ taskId, url: WEBHOOK });
        await client.deleteConfig({ taskId, id });
      },
      async list(id) {
        const { tasks = [] } = await client.list({});
        if (!tasks.some((task) => task.id === id))
          throw new Error('This agent has no task of yours in its list.');
      },
    },
    answer: (taskId) => client.send({ message: agent.message('yes', { taskId }) }),
    cancel: (id) => client.cancel({ id }),
  };
}

/** The first answer or event, which is all that these need. */
async function older(agent: Agent, method: string, params: object) {
  const response = await agent.fetch({ jsonrpc: '2.0', id: 1, method, params });
  const text = await first(response.body.pipeThrough(new TextDecoderStream()).values() as AsyncGenerator);
  if (String(text).includes('"error":{"code"')) throw new Error(String(text));
}

function v03(agent: Agent): WayIn {
  const parts = [{ kind: 'text', text: 'yes' }];
  return {
    reads: {
      get: (id) => older(agent, 'tasks/get', { id }),
      subscribe: (id) => older(agent, 'tasks/resubscribe', { id }),
      listConfigs: (id) => older(agent, 'tasks/pushNotificationConfig/list', { id }),
    },
    answer: (taskId) =>
      older(agent, 'message/send', {
        message: { kind: 'message', ...agent.message('', { taskId, parts, role: 'user' }) },
      }),
    cancel: (id) => older(agent, 'tasks/cancel', { id }),
  };
}

const genos = (agent: Agent, method: string): WayIn => ({
  reads: {},
  answer: (id) => older(agent, method, { id, message: { parts: [{ type: 'text', text: 'yes' }] } }),
});

function mcp(agent: Agent): WayIn {
  const url = new URL(`/mcp/${agent.workflowId}`, agent.url);
  const requestInit = { headers: { authorization: `Bearer ${agent.token}`, ...agent.headers } };
  async function answer(taskId: string) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
    const call = { name: 'say', arguments: { question: 'yes' }, _meta: { 'moim/taskId': taskId } };
    const result = await client.callTool(call).finally(() => client.close());
    if (result.isError) throw new Error(JSON.stringify(result));
  }
  return { reads: {}, answer };
}

export const TOOLS = [{ name: 'say', inputSchema: { properties: { question: { type: 'string' } } } }];

export const WAYS_IN: Record<string, (agent: Agent) => WayIn | Promise<WayIn>> = {
  ...Object.fromEntries(BINDINGS.map((binding) => [binding, (agent: Agent) => official(agent, binding)])),
  'A2A 0.3': v03,
  GenOS: (agent) => genos(agent, 'tasks/send'),
  'GenOS, streaming': (agent) => genos(agent, 'tasks/sendSubscribe'),
  MCP: mcp,
};
