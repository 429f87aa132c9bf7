import {
  isTerminal,
  ProtocolError,
  type SendRequest,
  type SendResult,
  type Task,
  withHistoryLength,
} from '@moim/protocol';
import { Inbox, type NumberedUpdate, type Origin, Tasks } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import type { OpenCall } from './open-calls';

export type Updates = AsyncIterable<NumberedUpdate[]>;

function requireStreaming({ access }: OpenCall): void {
  if (!access.card.profile.capabilities.streaming) {
    throw new ProtocolError('unsupported-operation', "This agent's card says that it does not stream.");
  }
}

/** The one set of operations behind every dialect and binding. */
@Injectable()
export class Operations {
  constructor(
    private readonly inbox: Inbox,
    private readonly tasks: Tasks,
  ) {}

  async send(call: OpenCall, request: SendRequest, origin: Origin): Promise<SendResult> {
    const followed = call.follow(await this.inbox.send(call.access.scope, request, origin));
    if (request.blocking && !(await followed.settle())) throw call.whyCutOff();
    const { task, reply } = followed.record;
    return {
      task: withHistoryLength(task, request.historyLength),
      reply: request.blocking ? reply : undefined,
    };
  }

  async stream(call: OpenCall, request: SendRequest, origin: Origin): Promise<Updates> {
    requireStreaming(call);
    const followed = call.follow(await this.inbox.send(call.access.scope, request, origin));
    return followed.updates({ awaitAnswer: false, historyLength: request.historyLength });
  }

  async subscribe(call: OpenCall, taskId: string): Promise<Updates> {
    requireStreaming(call);
    const followed = call.follow(await this.tasks.follow(call.access.scope, taskId));
    const { state } = followed.record.task.status;
    if (isTerminal(state)) {
      throw new ProtocolError(
        'unsupported-operation',
        `The task is ${state}, so nothing will follow. Get it instead.`,
      );
    }
    return followed.updates({ awaitAnswer: true });
  }

  async get(call: OpenCall, { taskId, historyLength }: { taskId: string; historyLength?: number }) {
    const { task, dialect } = await this.tasks.get(call.access.scope, taskId);
    call.taskId = task.id;
    return { task: withHistoryLength(task, historyLength), createdIn: dialect };
  }

  async cancel(call: OpenCall, taskId: string): Promise<Task> {
    return (await this.tasks.cancel(call.access.scope, taskId)).task;
  }
}
