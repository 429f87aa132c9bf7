import type { CallToolResult, InputRequiredResult, ServerContext } from '@modelcontextprotocol/server';
import { type JsonObject, ProtocolError, type SendRequest, spokenTextOf, type Task } from '@moim/protocol';
import { argumentsProblem, type Tool } from '@moim/registry';
import { type HeaderReader } from '@moim/service';
import { type FollowedTask, type Arrival, Tasks } from '@moim/tasks';
import { Operations } from '../a2a/operations';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { OpenCall } from '../calls/open-calls';
import { arrivalOf } from '../calls/arrival';
import { refusalOf } from '../calls/refusals';
import { elicitationOf, type Reply, replyIn } from './questions';
import { META, toolError, toolResultOf } from './tool-results';

export interface ToolCall {
  tool: Tool;
  given: JsonObject;
  request: ServerContext['mcpReq'];
  header: HeaderReader;
  call: OpenCall;
  /** Told of an outage after which the client may call again. Without an id of its own, a stored call would run twice. */
  onOutage: (refusal: ProtocolError) => void;
}

type Result = CallToolResult | InputRequiredResult;

const id = z.string().min(1).max(1024).optional();
const metaSchema = z.object({ [META.taskId]: id, [META.contextId]: id, 'moim/messageId': id });

/** Only declared arguments go to the top level of a step's data, where others could pass for Moim's own keys. */
function sortArguments({ inputSchema: { properties = {} } }: Tool, given: JsonObject) {
  const { declared = [], undeclared } = Object.groupBy(Object.entries(given), ([name]) =>
    Object.hasOwn(properties, name) ? 'declared' : 'undeclared',
  );
  return { declared: Object.fromEntries(declared), undeclared: undeclared && Object.fromEntries(undeclared) };
}

const resultOf = ({ task, seq }: { task: Task; seq: number }, request: ToolCall['request']): Result =>
  elicitationOf(task, seq, request) ?? toolResultOf(task);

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
      const refusal = refusalOf(error, toolCall.call.trace);
      const { kind, message, details } = refusal;
      if (kind === 'unavailable' && !details.taskId) toolCall.onOutage(refusal);
      return { ...toolError(message), _meta: details.taskId ? { [META.taskId]: details.taskId } : undefined };
    }
  }

  private async perform({ tool, given, request, header, call }: ToolCall): Promise<Result> {
    const problem = argumentsProblem(tool, given);
    if (problem !== undefined) throw new ProtocolError('invalid-params', problem);
    const meta = metaSchema.safeParse(request._meta ?? {});
    if (!meta.success) throw new ProtocolError('invalid-params', `_meta: ${z.prettifyError(meta.error)}`);

    const { declared: args, undeclared } = sortArguments(tool, given);
    let message: SendRequest['message'] = {
      role: 'ROLE_USER',
      parts: [...(typeof args.question === 'string' ? [{ text: args.question }] : []), { data: args }],
      messageId: meta.data['moim/messageId'],
      taskId: meta.data[META.taskId],
      contextId: meta.data[META.contextId],
      metadata: undeclared && { [META.undeclared]: undeclared },
    };

    const arrival: Arrival = {
      ...arrivalOf(call, header, 'mcp'),
      tool: { name: tool.name, arguments: args },
    };
    const reply = replyIn(request);
    if (reply) {
      const { taskId, seq, answer } = reply;
      if (answer === undefined) return this.withoutAnswer(call, request, reply);
      arrival.answersSeq = seq;
      message = {
        role: 'ROLE_USER',
        parts: [{ text: answer }],
        messageId: `answer ${taskId} ${seq}`,
        taskId,
        metadata: message.metadata,
      };
      delete args.question;
    }

    const send = { message, blocking: true };
    call.trace.asks({ name: 'SendMessage', request: send });
    const followed = await this.operations.accept(call, send, arrival);
    if (!(await this.settle(followed, request))) throw call.whyCutOff();
    call.trace.shows(followed.record.task);
    call.hold(followed.record.task);
    const result = resultOf(followed.record, request);
    if (undeclared) result._meta = { ...result._meta, [META.undeclared]: Object.keys(undeclared) };
    return result;
  }

  /** Only declining the question that is open cancels the task. Otherwise the client is told how it stands. */
  private async withoutAnswer(
    { principal: { scope }, trace }: OpenCall,
    request: ToolCall['request'],
    { taskId, seq, isDeclined }: Reply,
  ): Promise<Result> {
    const record = await this.tasks.get(scope, taskId);
    const latest = isDeclined && record.seq === seq ? await this.tasks.cancel(scope, taskId) : record;
    trace.shows(latest.task);
    return resultOf(latest, request);
  }

  /** A client that asks for progress gets the step's status reports. */
  private settle(followed: FollowedTask, request: ToolCall['request']): Promise<boolean> {
    const progressToken = request._meta?.progressToken;
    if (progressToken === undefined) return followed.settle();
    return followed.settle(({ seq: progress, task: { status } }, event) => {
      if (event.kind !== 'status' || status.state !== 'working') return undefined;
      const message = status.message && spokenTextOf(status.message.parts);
      return request.notify({
        method: 'notifications/progress',
        params: { progressToken, progress, message },
      });
    });
  }
}
