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
  type SendRequest,
  type Task,
  textOf,
} from '@moim/protocol';
import { argumentsProblem, type Tool } from '@moim/registry';
import { type FollowedTask, Inbox, type Origin, Tasks } from '@moim/tasks';
import { ATTRIBUTES, markFailed, SPANS, startSpan } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { type Span, SpanKind } from '@opentelemetry/api';
import { z } from 'zod';
import type { OpenCall } from '../calls/open-calls';
import { type HeaderReader, Origins } from '../calls/origins';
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
    private readonly inbox: Inbox,
    private readonly tasks: Tasks,
    private readonly origins: Origins,
  ) {}

  async run(toolCall: ToolCall): Promise<Result> {
    const { request, header, call } = toolCall;
    const parent = { traceparent: header('traceparent'), tracestate: header('tracestate'), ...request._meta };
    const span = startSpan(SPANS.toolCall, SpanKind.SERVER, parent, { [ATTRIBUTES.dialect]: 'mcp' });
    try {
      return await this.perform(toolCall, span);
    } catch (error) {
      const { kind, message, details } = refusalOf(error);
      markFailed(span, kind);
      return { ...toolError(message), _meta: { [META.taskId]: details.taskId } };
    } finally {
      if (call.taskId) span.setAttribute(ATTRIBUTES.taskId, call.taskId);
      span.end();
    }
  }

  private async perform({ tool, given, request, header, call }: ToolCall, span: Span): Promise<Result> {
    const problem = argumentsProblem(tool, given);
    if (problem !== undefined) return toolError(problem);
    const meta = metaSchema.safeParse(request._meta ?? {});
    if (!meta.success) return toolError(`_meta: ${z.prettifyError(meta.error)}`);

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

    const origin: Origin = {
      ...this.origins.of(call.access, header, 'mcp', span),
      tool: { name: tool.name, arguments: args },
    };
    const asked = request.requestState();
    if (typeof asked === 'string') {
      const [taskId = '', seq] = asked.split(' ');
      const answer = acceptedContent(request.inputResponses, 'question', answerSchema)?.answer;
      if (answer === undefined) return this.withoutAnswer(call, request, taskId, Number(seq));
      origin.answersSeq = Number(seq);
      message = { role: 'ROLE_USER', parts: [{ text: answer }], messageId: `answer ${asked}`, taskId };
      delete args.question;
    }

    const followed = call.follow(
      await this.inbox.send(call.access.scope, { message, blocking: true }, origin),
    );
    if (!(await this.settle(followed, request))) throw call.whyCutOff();
    return resultOf(followed.record, request);
  }

  /** Only declining the question that is open cancels the task. Otherwise the client is told how it stands. */
  private async withoutAnswer(
    { access: { scope } }: OpenCall,
    request: ToolCall['request'],
    taskId: string,
    seq: number,
  ): Promise<Result> {
    const record = await this.tasks.get(scope, taskId);
    const isDeclined = record.seq === seq && declinedSchema.safeParse(request.inputResponses).success;
    return resultOf(isDeclined ? await this.tasks.cancel(scope, taskId) : record, request);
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
