// Talks to an agent through the official A2A client. The customer's token is the only credential.
import { GetTaskRequest, SendMessageRequest, StreamResponse, Task } from '@a2a-js/sdk';

const textOf = (parts = []) => parts.map(({ text = '' }) => text).join('');

const WAITS_FOR_BANK = 'TASK_STATE_AUTH_REQUIRED';
const IS_OVER = /COMPLETED|FAILED|REJECTED|CANCELED/;
const POLL_MS = 1000;

export class Conversation {
  #contextId = crypto.randomUUID();
  /** The task whose question the next message answers. */
  #askingTaskId;

  constructor(client, token) {
    this.client = client;
    this.options = { serviceParameters: { Authorization: `Bearer ${token}` } };
  }

  /** Yields the reply each time it grows or its task's state changes. */
  async *say(text) {
    const message = {
      messageId: crypto.randomUUID(),
      role: 'ROLE_USER',
      parts: [{ text }],
      contextId: this.#contextId,
      taskId: this.#askingTaskId,
    };
    this.#askingTaskId = undefined;
    const reply = { answer: '', status: '', awaitedTaskId: undefined };
    const events = this.client.sendMessageStream(SendMessageRequest.fromJSON({ message }), this.options);
    for await (const event of events) {
      const { task, statusUpdate, artifactUpdate } = StreamResponse.toJSON(event);
      if (artifactUpdate?.artifact.artifactId === 'response')
        reply.answer = (artifactUpdate.append ? reply.answer : '') + textOf(artifactUpdate.artifact.parts);
      const status = (task ?? statusUpdate)?.status;
      if (status) reply.status = textOf(status.message?.parts);
      if (status?.state === WAITS_FOR_BANK) reply.awaitedTaskId = task?.id ?? statusUpdate.taskId;
      if (statusUpdate?.status.state === 'TASK_STATE_INPUT_REQUIRED')
        this.#askingTaskId = statusUpdate.taskId;
      yield reply;
      if (reply.awaitedTaskId) return;
    }
  }

  /** For a task that waits for a person's approval. Resolves to its last words, and the chat goes on meanwhile. */
  async outcomeOf(id) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const { status } = Task.toJSON(
        await this.client.getTask(GetTaskRequest.fromJSON({ id }), this.options),
      );
      if (IS_OVER.test(status.state)) return textOf(status.message?.parts);
    }
  }
}
