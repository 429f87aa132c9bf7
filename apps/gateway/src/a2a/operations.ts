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
import { AccessCheck } from '../access/access-check';
import type { OpenCall } from '../calls/open-calls';
import { sizeOfRequest } from '../content/task-size';

export type Updates = AsyncIterable<NumberedUpdate[]>;

const scopeOf = ({ principal }: OpenCall, { historyLength }: SendRequest) => ({
  ...principal.scope,
  historyLength,
});

/** The operations on tasks, which know nothing of dialects and bindings. */
@Injectable()
export class Operations {
  constructor(
    private readonly accessCheck: AccessCheck,
    private readonly inbox: Inbox,
    private readonly tasks: Tasks,
  ) {}

  requireStreaming({ profile }: Card): void {
    if (!profile.capabilities.streaming)
      throw new ProtocolError('unsupported-operation', "This agent's card says that it does not stream.");
  }

  async accept(call: OpenCall, request: SendRequest, arrival: Arrival) {
    try {
      call.checkRoom();
      if (call.principal.served) await this.accessCheck.countBytes(call.principal, sizeOfRequest(request));
    } catch (refusal) {
      return this.refuseUnlessRepeat(refusal, call, request, arrival);
    }
    return call.follow(await this.inbox.send(scopeOf(call, request), request, arrival));
  }

  /** A repeated message gets its task, even if it would be refused now, say because the card has changed since. */
  async refuseUnlessRepeat(refusal: unknown, call: OpenCall, request: SendRequest, arrival: Arrival) {
    return call.follow(await this.inbox.unlessRepeat(refusal, scopeOf(call, request), request, arrival));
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
    call.endsWithToken = true;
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
    const record = await this.tasks.get({ ...call.principal.scope, historyLength }, taskId);
    if (call.principal.stepTaskId) await this.tasks.noteAsSeen(record);
    const { task, dialect } = record;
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
