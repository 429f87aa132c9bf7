import {
  acceptedContent,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import {
  isInterrupted,
  isJsonObject,
  type JsonObject,
  ProtocolError,
  type SendRequest,
  type Task,
  textOf,
} from '@moim/protocol';
import { argumentsProblem, type Tool } from '@moim/registry';
import { type FollowedTask, type Arrival, Tasks } from '@moim/tasks';
import { Operations } from '../a2a/operations';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { OpenCall } from '../calls/open-calls';
import { type HeaderReader, arrivalOf } from '../calls/arrival';
import { refusalOf } from '../calls/refusals';
import { META, statusTextOf, toolError, toolResultOf } from './tool-results';

export interface ToolCall {
  tool: Tool;
  given: JsonObject;
  request: ServerContext['mcpReq'];
  header: HeaderReader;
  call: OpenCall;
}

type Result = CallToolResult | InputRequiredResult;

const id = z.string().min(1).max(1024).optional();
const metaSchema = z.object({ [META.taskId]: id, [META.contextId]: id, 'moim/messageId': id });
const answerSchema = z.object({ answer: z.string() });
const declinedSchema = z.object({ question: z.object({ action: z.enum(['decline', 'cancel']) }) });

function canBeAsked({ envelope }: ToolCall['request']): boolean {
  const capabilities = isJsonObject(envelope) ? envelope[CLIENT_CAPABILITIES_META_KEY] : undefined;
  const elicitation = isJsonObject(capabilities) ? capabilities.elicitation : undefined;
  return isJsonObject(elicitation) && ('form' in elicitation || !('url' in elicitation));
}

/** The state names the question, so an answer that is sent twice is one message. */
const askUser = (task: Task, seq: number): InputRequiredResult =>
  inputRequired({
    requestState: `${task.id} ${seq}`,
    inputRequests: {
      question: inputRequired.elicit({
        message: statusTextOf(task),
        requestedSchema: { type: 'object', properties: { answer: { type: 'string' } }, required: ['answer'] },
      }),
    },
  });

const resultOf = ({ task, seq }: { task: Task; seq: number }, request: ToolCall['request']): Result =>
  isInterrupted(task.status.state) && canBeAsked(request) ? askUser(task, seq) : toolResultOf(task);

/** Runs a tool as a task, with all that a task is promised. */
@Injectable()
export class ToolCalls {
  constructor(
    private readonly operations: Operations,
    private readonly tasks: Tasks,
  ) {}

  async run(toolCall: ToolCall): Promise<Result> {
    try {
      return await this.perform(toolCall);
    } catch (error) {
      const { message, details } = refusalOf(error, toolCall.call.trace);
      return { ...toolError(message), _meta: details.taskId ? { [META.taskId]: details.taskId } : undefined };
    }
  }

  private async perform({ tool, given, request, header, call }: ToolCall): Promise<Result> {
    const problem = argumentsProblem(tool, given);
    if (problem !== undefined) throw new ProtocolError('invalid-params', problem);
    const meta = metaSchema.safeParse(request._meta ?? {});
    if (!meta.success) throw new ProtocolError('invalid-params', `_meta: ${z.prettifyError(meta.error)}`);

    const declared = Object.entries(given).filter(([name]) =>
      Object.hasOwn(tool.inputSchema.properties ?? {}, name),
    );
    const args = Object.fromEntries(declared);
    let message: SendRequest['message'] = {
      role: 'ROLE_USER',
      parts: [...(typeof args.question === 'string' ? [{ text: args.question }] : []), { data: args }],
      messageId: meta.data['moim/messageId'],
      taskId: meta.data[META.taskId],
      contextId: meta.data[META.contextId],
    };

    const arrival: Arrival = {
      ...arrivalOf(call, header, 'mcp'),
      tool: { name: tool.name, arguments: args },
    };
    const asked = request.requestState();
    if (typeof asked === 'string') {
      const [taskId = '', seq] = asked.split(' ');
      const answer = acceptedContent(request.inputResponses, 'question', answerSchema)?.answer;
      if (answer === undefined) return this.withoutAnswer(call, request, taskId, Number(seq));
      arrival.answersSeq = Number(seq);
      message = { role: 'ROLE_USER', parts: [{ text: answer }], messageId: `answer ${asked}`, taskId };
      delete args.question;
    }

    const send = { message, blocking: true };
    call.trace.asks({ name: 'SendMessage', request: send });
    const followed = await this.operations.accept(call, send, arrival);
    if (!(await this.settle(followed, request))) throw call.whyCutOff();
    call.trace.shows(followed.record.task);
    call.hold(followed.record.task);
    return resultOf(followed.record, request);
  }

  /** Only declining the question that is open cancels the task. Otherwise the client is told how it stands. */
  private async withoutAnswer(
    { access: { scope }, trace }: OpenCall,
    request: ToolCall['request'],
    taskId: string,
    seq: number,
  ): Promise<Result> {
    const record = await this.tasks.get(scope, taskId);
    const isDeclined = record.seq === seq && declinedSchema.safeParse(request.inputResponses).success;
    const latest = isDeclined ? await this.tasks.cancel(scope, taskId) : record;
    trace.shows(latest.task);
    return resultOf(latest, request);
  }

  /** A client that asks for progress gets the step's status reports. */
  private settle(followed: FollowedTask, request: ToolCall['request']): Promise<boolean> {
    const progressToken = request._meta?.progressToken;
    if (progressToken === undefined) return followed.settle();
    return followed.settle(({ seq: progress, task: { status } }, event) => {
      if (event.kind !== 'status' || status.state !== 'working') return undefined;
      const message = status.message && textOf(status.message.parts);
      return request.notify({
        method: 'notifications/progress',
        params: { progressToken, progress, message },
      });
    });
  }
}
