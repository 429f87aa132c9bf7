/** What operations and errors are called in A2A 1.0, whichever dialect they came in. */
import type { ProtocolErrorKind } from './errors';
import { RPC_ERRORS } from './json-rpc';
import { isV1Method, type V1Method } from './v1/requests';
import { constantCase } from './v1/wire';

const OLDER_METHODS = new Map<string, V1Method>([
  ['message/send', 'SendMessage'],
  ['message/stream', 'SendStreamingMessage'],
  ['tasks/send', 'SendMessage'],
  ['tasks/sendSubscribe', 'SendStreamingMessage'],
  ['tasks/get', 'GetTask'],
  ['tasks/cancel', 'CancelTask'],
  ['tasks/resubscribe', 'SubscribeToTask'],
  ['tasks/pushNotificationConfig/set', 'CreateTaskPushNotificationConfig'],
  ['tasks/pushNotificationConfig/get', 'GetTaskPushNotificationConfig'],
  ['tasks/pushNotificationConfig/list', 'ListTaskPushNotificationConfigs'],
  ['tasks/pushNotificationConfig/delete', 'DeleteTaskPushNotificationConfig'],
  ['agent/getAuthenticatedExtendedCard', 'GetExtendedAgentCard'],
]);

export const v1MethodOf = (method: string): V1Method | undefined =>
  isV1Method(method) ? method : OLDER_METHODS.get(method);

export const ERROR_REASONS = Object.keys(RPC_ERRORS).map(constantCase);

export const reasonOf = (kind: ProtocolErrorKind): string => constantCase(kind);

/** Undefined for a JSON-RPC code that A2A gives no one meaning. */
export function reasonOfCode(code: number): string | undefined {
  const [kind] = Object.entries(RPC_ERRORS).find(([, error]) => error.code === code && code !== -32000) ?? [];
  return kind && constantCase(kind);
}
