/** Says of a step's HTTP request what the contract says of a call, from what the runner has seen of it. */
import { ERROR_REASONS, reasonOfCode, TASK_STATES, v1MethodOf, v1State } from '@moim/protocol';
import {
  type Facts,
  HTTP_METHODS,
  MCP_METHODS,
  OTHER,
  pseudonymOf,
  readReceipt,
  type Role,
} from '@moim/telemetry';
import type { Timing } from './timings';

const GENOS_UNSUPPORTED = -32002;
/** The names that Python and its HTTP clients give a timeout, such as `ReadTimeout` and `TimeoutError`. */
const TIMEOUT = /Timeout(Error)?$/;

export function errorOf(
  { exception, unsent, status = 0, code, reason }: Timing,
  method?: string,
): string | undefined {
  if (reason !== undefined && ERROR_REASONS.includes(reason)) return reason;
  if (code === GENOS_UNSUPPORTED && method !== 'CancelTask') return 'UNSUPPORTED_OPERATION';
  const named = code === undefined ? undefined : reasonOfCode(code);
  if (named) return named;
  if (status >= 400) return String(status);
  if (exception === undefined) return code === undefined ? undefined : OTHER;
  if (unsent) return 'UNREACHABLE';
  return TIMEOUT.test(exception) ? 'TIMEOUT' : 'EXCEPTION';
}

function dialectOf({ method = '', version }: Timing): string {
  if (method.startsWith('tasks/send')) return 'genos';
  return (
    version ?? (method.includes('/') || method === 'GetAgentCard' || method === 'ListAgents' ? '0.3' : '1.0')
  );
}

function describeCall(timing: Timing, parentTaskId: string): Facts {
  const { taskId, receipt = '', state, references } = timing;
  const dialect = dialectOf(timing);
  const taskState = TASK_STATES.find((each) => each === state || v1State(each) === state);
  return {
    binding: timing.binding ?? 'JSONRPC',
    dialect,
    protocolVersion: dialect === 'genos' ? undefined : dialect,
    taskId: readReceipt(parentTaskId, receipt) ?? (taskId && pseudonymOf('taskId', taskId)),
    taskState: taskState && v1State(taskState),
    messageId: timing.messageId,
    conversationId: timing.contextId,
    referenceTaskIds: references?.map((id) => pseudonymOf('taskId', id)),
  };
}

/** `taskId` is the task whose step makes the request. */
export function describeRequest(timing: Timing, taskId: string): [Role, string, Facts] {
  const { method: spelt = '', peer, status: httpStatus, toGateway } = timing;
  const method = v1MethodOf(spelt) ?? ['GetAgentCard', 'ListAgents'].find((each) => each === spelt);
  const mcpMethod = MCP_METHODS.find((each) => each === spelt);
  const facts = {
    peer,
    internalPeer: toGateway === true || undefined,
    httpStatus,
    errorType: errorOf(timing, method),
  };
  const call = { ...facts, parentTaskId: taskId };
  if (method) return ['call', method, { ...call, method, ...describeCall(timing, taskId) }];
  if (mcpMethod) return ['call', mcpMethod, { ...call, mcpMethod, binding: 'MCP', dialect: 'mcp' }];
  const httpMethod = HTTP_METHODS.find((each) => each === timing.name) ?? 'HTTP';
  return ['http', httpMethod, { ...facts, taskId, httpMethod }];
}
