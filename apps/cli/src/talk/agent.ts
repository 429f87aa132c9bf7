import { isResponse } from '@moim/protocol/model';
import { parseExactJson } from '@moim/protocol/numbers';
import { randomUUID } from 'node:crypto';
import { text as bodyOf } from 'node:stream/consumers';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { CliError, progress, write } from '../output';
import { type AdminApi, nameOf, waitWithoutLimit, type Workflow } from '../platform/admin-api';
import { type Reply, showReply } from './reply';
import { envelopeSchema, showParts, textOf, updateSchema, withoutThoughts } from './wire';

/** Talks A2A 1.0 to a workflow through admin-api, as the signed-in member, and shows the answer as it comes. */
export class Agent {
  private readonly card: number;

  constructor(
    private readonly api: AdminApi,
    private readonly workflow: Workflow,
    private readonly headers: Record<string, string>,
  ) {
    if (workflow.cardId === null) {
      throw new CliError(`${nameOf(workflow)} is not an agent. Deploy it with an a2a section in moim.yaml.`);
    }
    this.card = workflow.cardId;
    if (workflow.paused) progress(`${nameOf(workflow)} is paused, so a message waits for "moim resume".`);
  }

  async say(parts: object[], ids: { taskId?: string; contextId?: string }): Promise<Reply> {
    const message = { messageId: randomUUID(), role: 'ROLE_USER', parts, ...ids };
    if (!this.workflow.streams) await waitWithoutLimit();
    let taskId: string | undefined;
    let responseId: string | undefined;
    let shown = '';
    for await (const result of this.send(message, () => taskId)) {
      const { task, statusUpdate, artifactUpdate, message: bare } = updateSchema.parse(result);
      taskId ??= task?.id ?? bare?.taskId;
      const status = statusUpdate?.status;
      const report = status?.state === 'working' && showParts(withoutThoughts(status.message?.parts ?? []));
      if (report) progress(`… ${report}`);
      if (!artifactUpdate) continue;
      if (isResponse(artifactUpdate.artifact)) responseId = artifactUpdate.artifact.artifactId;
      if (artifactUpdate.artifact.artifactId !== responseId) continue;
      const chunk = textOf(artifactUpdate.artifact.parts);
      shown += chunk;
      write(chunk);
    }
    const [task] = await Array.fromAsync(this.call('GetTask', { id: taskId, historyLength: 0 }));
    return showReply(task, shown);
  }

  private async *send(message: object, taskId: () => string | undefined): AsyncGenerator {
    try {
      yield* this.call(this.workflow.streams ? 'SendStreamingMessage' : 'SendMessage', { message });
    } catch (error) {
      if (taskId() === undefined) throw error;
      const why = error instanceof CliError ? error.message : 'The connection was lost.';
      throw new CliError(`${why} "moim tasks get ${taskId()}" shows what became of the task.`);
    }
  }

  /** Yields each result: one for a plain call, and one for each event of a stream. */
  private async *call(method: string, params: object): AsyncGenerator {
    const { data, error, response } = await this.api.POST('/api/admin/a2a/{card}', {
      params: { path: { card: this.card } },
      headers: { 'a2a-version': '1.0', ...this.headers },
      body: { jsonrpc: '2.0', id: 1, method, params },
      parseAs: 'stream',
    });
    if (data && response.headers.get('content-type')?.startsWith('text/event-stream')) {
      const events = data.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const event of events) yield resultOf(parseExactJson(event.data));
    } else yield resultOf(data ? parseExactJson(await bodyOf(data)) : error);
  }
}

function resultOf(body: unknown): unknown {
  const { result, error, message } = envelopeSchema.safeParse(body).data ?? {};
  if (result === undefined)
    throw new CliError(error?.message ?? message ?? `The call was refused: ${JSON.stringify(body)}`);
  return result;
}
