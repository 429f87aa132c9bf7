import {
  isTerminal,
  type Outcome,
  ProtocolError,
  type SendRequest,
  type TaskQuery,
  withHistoryLength,
} from '@moim/protocol';
import type { Card } from '@moim/registry';
import { type FollowedTask, Inbox, type NumberedUpdate, type Arrival, Tasks } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import type { OpenCall } from '../calls/open-calls';

export type Updates = AsyncIterable<NumberedUpdate[]>;

/** The operations on tasks, which know nothing of dialects and bindings. */
@Injectable()
export class Operations {
  constructor(
    private readonly inbox: Inbox,
    private readonly tasks: Tasks,
  ) {}

  requireStreaming({ profile }: Card): void {
    if (!profile.capabilities.streaming)
      throw new ProtocolError('unsupported-operation', "This agent's card says that it does not stream.");
  }

  /** Stores the message if `negotiate` lets it pass. A repeat gets its task even if the card has changed since. */
  async accept(call: OpenCall, request: SendRequest, arrival: Arrival, negotiate?: () => void) {
    const scope = { ...call.principal.scope, historyLength: request.historyLength };
    try {
      call.checkRoom();
      negotiate?.();
    } catch (refusal) {
      return call.follow(await this.inbox.unlessRepeat(refusal, scope, request, arrival));
    }
    return call.follow(await this.inbox.send(scope, request, arrival));
  }

  async settle(
    call: OpenCall,
    followed: FollowedTask,
    { blocking, historyLength }: SendRequest,
  ): Promise<Outcome> {
    if (blocking && !(await followed.settle())) throw call.whyCutOff();
    const { task, reply } = followed.record;
    return {
      kind: 'sent',
      task: withHistoryLength(task, historyLength),
      reply: blocking ? reply : undefined,
    };
  }

  /** With `lastSeen` it opens on the task as it then stood, so it also works if the task has ended since. */
  async subscribe(call: OpenCall, taskId: string, lastSeen: number | undefined): Promise<Updates> {
    const followed = call.follow(await this.tasks.follow(call.principal.scope, taskId, lastSeen));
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
    const { task, dialect } = await this.tasks.get({ ...call.principal.scope, historyLength }, taskId);
    call.trace.shows(task);
    return { task: withHistoryLength(task, historyLength), createdIn: dialect };
  }

  async list(call: OpenCall, query: TaskQuery): Promise<Outcome> {
    return { kind: 'tasks', page: await this.tasks.list(call.principal.scope, query), query };
  }

  async cancel(call: OpenCall, taskId: string): Promise<Outcome> {
    return { kind: 'task', task: (await this.tasks.cancel(call.principal.scope, taskId)).task };
  }
}
