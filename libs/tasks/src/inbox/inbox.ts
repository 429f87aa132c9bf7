import { randomUUID } from 'node:crypto';
import { Database, isDatabaseOutage } from '@moim/database';
import {
  invalidField,
  type Message,
  ProtocolError,
  RESPONSE_ID,
  type SendRequest,
  taskIsHeld,
} from '@moim/protocol';
import { formatSize, SETTINGS } from '@moim/service';
import { contextOf, type Span } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { v7 as uuidV7 } from 'uuid';
import { isQuestionUnseen } from '../approvals/unseen-questions';
import { encodeEvent, type TaskEvent } from '../events';
import { MessageFiles } from '../files/message-files';
import { markOf, mayNameFile } from '../files/parts';
import { FollowedTask } from '../followed-task';
import { checkRoomForConfig } from '../pushes/configs';
import { PushConfigs } from '../pushes/push-configs';
import { differenceFrom } from '../repeats';
import { isHeld } from '../restore/holding';
import { type CallerScope, conversationIdOf, messageKeyOf } from '../scope';
import type { TaskSettings } from '../settings';
import { addStateEvent, measureState } from '../state-changes';
import { findMessage, type TurnRequest } from '../store/accept';
import { readTask } from '../store/read';
import { TaskFeed } from '../task-feed';
import { TaskRecord } from '../task-record';
import { Tasks } from '../tasks';
import type { Arrival } from './arrival';
import { MessageWriter } from './message-writer';
import { busy, checkDepth, checkStored, checkTakesAnswer, inDoubt, unsupported } from './refusals';

/** `before` is the task without the message. */
function reportAccepted(span: Span, { task: before, seq, turns }: TaskRecord, at: string): void {
  const from =
    seq > 0 ? { state: before.status.state, since: Date.parse(before.status.timestamp) } : undefined;
  const change = { state: 'submitted', at: Date.parse(at), from } as const;
  addStateEvent(span.set({ taskId: before.id, turn: turns + 1 }), change);
  measureState(span.facts.workflow, change);
}

/** Each turn's step gets these as part of the history, so they count towards the task's size. */
const inlineBytesOf = (messages: Pick<Message, 'parts'>[]) =>
  messages
    .flatMap(({ parts }) => parts.map(markOf))
    .reduce((sum, mark) => sum + (mark?.inline ? mark.size : 0), 0);

const givenIdOf = ({ message }: SendRequest, arrival: Arrival) => message.messageId ?? arrival.idempotencyKey;

/** Takes callers' messages in: stores each once, with the turn that it asks for. */
@Injectable()
export class Inbox {
  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly feed: TaskFeed,
    private readonly writer: MessageWriter,
    private readonly tasks: Tasks,
    private readonly pushConfigs: PushConfigs,
    private readonly messageFiles: MessageFiles,
  ) {}

  /** Resolves once the message is committed. A message that was sent before gets the task that it went to then. */
  async send(scope: CallerScope, request: SendRequest, arrival: Arrival): Promise<FollowedTask> {
    const givenId = givenIdOf(request, arrival);
    const messageId = givenId ?? randomUUID();
    const watch = await this.feed.watch(scope.workflowId, request.message.taskId ?? uuidV7());
    try {
      const { message } = request;
      const record = message.parts.some(mayNameFile)
        ? await this.messageFiles.admit(scope, arrival.stepTaskId, message.parts, ({ parts, fileIds }) =>
            this.accept(
              scope,
              watch.taskId,
              messageId,
              { ...request, message: { ...message, parts } },
              arrival,
              fileIds,
            ),
          )
        : await this.accept(scope, watch.taskId, messageId, request, arrival);
      return new FollowedTask(record, watch);
    } catch (error) {
      watch.close();
      // Even a generated id can be a repeat, because a write whose answer was lost is tried again.
      return this.unlessRepeat(error, scope, request, arrival, messageId).catch((refusal: unknown) => {
        throw givenId === undefined && isDatabaseOutage(refusal) ? inDoubt(watch.taskId) : refusal;
      });
    }
  }

  /** Throws the refusal, unless the message was accepted before: its sender must not think that it never ran. */
  async unlessRepeat(
    refusal: unknown,
    scope: CallerScope,
    request: SendRequest,
    arrival: Arrival,
    messageId = givenIdOf(request, arrival),
  ) {
    if (!(refusal instanceof ProtocolError) || messageId === undefined) throw refusal;
    const original = await findMessage(this.database, messageKeyOf(scope, messageId));
    if (original === undefined) throw refusal;
    const { taskId, seq, event } = original;
    if (event === null)
      throw new ProtocolError(
        'task-not-found',
        'That message was received before, and its task has been erased.',
      );
    const difference = differenceFrom({ taskId, seq, event }, request.message, arrival);
    if (difference === undefined) {
      if (request.push) await this.pushConfigs.ensure(scope, taskId, request.push, arrival.dialect);
      return this.tasks.follow(scope, taskId, arrival.lastSeen);
    }
    throw invalidField(
      request.message.messageId === undefined ? 'Idempotency-Key' : 'message.messageId',
      `was used before, in the task ${taskId}, ${difference}. This message was not accepted. Give it an id of its own`,
    );
  }

  private async accept(
    scope: CallerScope,
    taskId: string,
    messageId: string,
    { message, metadata, acceptedOutputModes, push: target }: SendRequest,
    arrival: Arrival,
    fileIds?: string[],
  ): Promise<TaskRecord> {
    const { dialect, span, parentTaskId, extensions, tool, answersSeq, depth, storageRefusal, heldFor } =
      arrival;
    checkDepth(depth ?? 0, this.settings.MOIM_MAX_CALL_DEPTH);
    if (storageRefusal && !message.taskId) throw new ProtocolError('quota-exceeded', storageRefusal);
    const { record, bytes: bytesBefore } = message.taskId
      ? await this.readQuestion(scope, taskId, message.contextId)
      : {
          record: new TaskRecord({ taskId, contextId: message.contextId ?? randomUUID() }, dialect, []),
          bytes: 0,
        };
    if (answersSeq !== undefined && !message.taskId)
      throw invalidField('message.taskId', 'is required for a message that answers a question');
    if (answersSeq !== undefined && answersSeq !== record.seq)
      throw unsupported('That question has been answered, and the task now asks another.');
    if (arrival.answersOnlyIfSeen && (await isQuestionUnseen(this.database.queries, record)))
      throw unsupported(
        'The task has gone on after an approval, and now asks a question. Get the task first.',
      );
    const event: TaskEvent = {
      kind: 'message',
      message: { ...message, messageId, ...record.ids },
      tool: tool?.name,
    };
    const encoded = encodeEvent(event);
    const request = JSON.stringify({
      metadata,
      acceptedOutputModes,
      extensions,
      tool,
      tracestate: span.tracestate,
      depth,
      chain: arrival.chain,
      user: arrival.user,
      hasResponse: record.has(RESPONSE_ID) || undefined,
    } satisfies TurnRequest);
    const customer = arrival.customer && JSON.stringify(arrival.customer);
    const bytes = encoded.bytes + Buffer.byteLength(request) + Buffer.byteLength(customer ?? '');
    const { MOIM_MAX_TASK_SIZE, MOIM_MAX_BACKLOG } = this.settings;
    const inlineBytes = fileIds ? inlineBytesOf([...record.task.history, message]) : 0;
    if (bytesBefore + bytes + inlineBytes > MOIM_MAX_TASK_SIZE) {
      const limit = formatSize(MOIM_MAX_TASK_SIZE);
      throw new ProtocolError('too-large', `The task would outgrow the limit of ${limit}. Start a new task.`);
    }

    const push = target && this.pushConfigs.prepare(taskId, target, dialect).row;
    if (push && message.taskId) await checkRoomForConfig(this.database.queries, taskId, push.id);

    const stored = await this.writer.store({
      taskId,
      contextId: record.ids.contextId,
      opensConversation: !message.taskId && !message.contextId,
      scope,
      afterSeq: record.seq,
      conversationId: conversationIdOf(scope, record.ids.contextId),
      dialect,
      parentTaskId,
      customer,
      push,
      messageKey: messageKeyOf(scope, messageId),
      message: encoded,
      fileIds,
      heldFor,
      request,
      trace: contextOf(span),
      bytes,
    });
    checkStored(stored, MOIM_MAX_BACKLOG);
    const { at } = stored;
    if (at === null)
      throw message.taskId && (await isHeld(this.database.queries, taskId)) ? taskIsHeld() : busy();
    reportAccepted(span.set({ depth: depth ?? 0 }), record, at);
    record.apply({ seq: record.seq + 1, at, event });
    return record;
  }

  private async readQuestion(scope: CallerScope, taskId: string, contextId: string | undefined) {
    const found = await readTask(this.database, scope, taskId);
    checkTakesAnswer(found.record.task, contextId);
    return found;
  }
}
