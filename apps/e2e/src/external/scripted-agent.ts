/** An agent on A2A 1.0 JSON-RPC that says whatever a test has it say. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text as bodyOf } from 'node:stream/consumers';
import { listen } from '@moim/testing/servers';

/** A list is a stream of results, which is then cut off. A function writes the answer itself. */
type Answer = object | object[] | ((response: ServerResponse) => unknown);

/** By method: its answer, from the params and how often it has been called. */
export type Script = Record<string, (params: any, count: number) => Answer | Promise<Answer>>;

const envelope = (result: object) => JSON.stringify({ jsonrpc: '2.0', id: 1, result });

export const statusOf = (state: string, text?: string, messageId = text) => ({
  state: `TASK_STATE_${state}`,
  message: text && { messageId, role: 'ROLE_AGENT', parts: [{ text }] },
});

export const taskIn = (state: string, text?: string, more: object = {}) => ({
  task: { id: '1', contextId: 'there', status: statusOf(state, text), ...more },
});

export const updateTo = (state: string, text?: string, taskId = '1') => ({
  statusUpdate: { taskId, status: statusOf(state, text) },
});

export const artifactOf = (text: string, artifactId = 'answer') => ({ artifactId, parts: [{ text }] });

export const bareMessage = (text: string) => ({
  message: { messageId: text, role: 'ROLE_AGENT', parts: [{ text }] },
});

export const refusal = (status: number, code: number, message: string) => (response: ServerResponse) =>
  response.writeHead(status).end(JSON.stringify({ jsonrpc: '2.0', id: 1, error: { code, message } }));

export async function scriptedAgent(script: Script, onRequest?: (request: IncomingMessage) => unknown) {
  const calls: { method: string; params: any }[] = [];
  const bodies: string[] = [];
  const callsOf = (method: string) =>
    calls.filter((each) => each.method === method).map(({ params }) => params);
  const card = JSON.stringify({
    name: 'scripted',
    capabilities: { streaming: 'SendStreamingMessage' in script },
    supportedInterfaces: [{ url: '/', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  });
  const url = await listen(async (request, response) => {
    onRequest?.(request);
    if (request.method === 'GET') return response.end(card);
    const body = await bodyOf(request);
    const { method, params } = JSON.parse(body);
    bodies.push(body);
    calls.push({ method, params });
    const answer = (await script[method]?.(params, callsOf(method).length)) ?? refusal(200, -32601, 'no');
    if (typeof answer === 'function') return answer(response);
    if (!Array.isArray(answer)) return response.end(envelope(answer));
    response.setHeader('content-type', 'text/event-stream');
    response.end(`${answer.map((result) => `data: ${envelope(result)}\n\n`).join('')}data: [DONE]\n\n`);
  });
  return { url, callsOf, bodies };
}
