/** A2A 1.0, through admin-api, as the signed-in member. */
import { parseExactJson } from '@moim/protocol/numbers';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import { answerOf, api } from '../api/client';
import { agentRefusal, rpcErrorSchema } from '../api/refusal';
import type { News } from '../messages/news';
import { artifactSchema, partSchema, textOf } from '../messages/parts';

const INTERNAL_ERROR = -32603;

const answerSchema = z.object({
  result: z.unknown().optional(),
  error: rpcErrorSchema.optional(),
});

const updateSchema = z.object({
  result: z.object({
    artifactUpdate: z.object({ artifact: artifactSchema, append: z.boolean().optional() }).optional(),
    statusUpdate: z
      .object({
        status: z.object({ state: z.string(), message: z.object({ parts: z.array(partSchema) }).optional() }),
      })
      .optional(),
  }),
});

const rpc = (card: number, method: string, params: object, headers = {}) => ({
  params: { path: { card } },
  headers: { 'a2a-version': '1.0', ...headers },
  body: { jsonrpc: '2.0', id: 1, method, params },
});

async function call(card: number, method: string, params: object, headers = {}): Promise<unknown> {
  const { result, error } = answerSchema.parse(
    await answerOf(api.POST('/api/admin/a2a/{card}', rpc(card, method, params, headers))),
  );
  if (error) throw agentRefusal(error.code === INTERNAL_ERROR ? 500 : 400, error);
  return result;
}

/** Resolves to the id of the message's task. */
export async function sendMessage(card: number, request: object, headers: object): Promise<string> {
  return z
    .object({ task: z.object({ id: z.string() }) })
    .parse(await call(card, 'SendMessage', request, headers)).task.id;
}

export const cancelTask = (card: number, id: string) => call(card, 'CancelTask', { id });

/** What happens to a task after an event, until its turn ends. */
export async function* newsOf(
  card: number,
  id: string,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<News> {
  const request = rpc(card, 'SubscribeToTask', { id }, { 'last-event-id': String(after) });
  const body = await answerOf(api.POST('/api/admin/a2a/{card}', { ...request, parseAs: 'stream', signal }));
  const events = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next; (next = await events?.read())?.value;) {
    const { artifactUpdate: chunk, statusUpdate } = updateSchema.parse(
      parseExactJson(next.value.data),
    ).result;
    const status = statusUpdate?.status;
    if (!chunk && !status) continue;
    // A large update comes in pieces, of which only the last has an id. The transcript has it whole.
    if (!next.value.id || (status && status.state !== 'TASK_STATE_WORKING')) return;
    yield {
      eventId: Number(next.value.id),
      chunk,
      progress: status && (textOf(status.message?.parts ?? []) || null),
    };
  }
}
