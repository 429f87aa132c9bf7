/** An error as `google.rpc.Status`. REST sends it as JSON, gRPC as a trailer, and JSON-RPC takes its details. */
import type { ProtocolError, ProtocolErrorKind } from '../errors';
import { A2A_ERROR_DOMAIN } from '../failure';
import { constantCase } from './wire';

const STATUSES = {
  parse: [400, 'INVALID_ARGUMENT'],
  'invalid-request': [400, 'INVALID_ARGUMENT'],
  'invalid-params': [400, 'INVALID_ARGUMENT'],
  'content-type-not-supported': [400, 'INVALID_ARGUMENT'],
  'task-not-cancelable': [400, 'FAILED_PRECONDITION'],
  'push-notification-not-supported': [400, 'FAILED_PRECONDITION'],
  'unsupported-operation': [400, 'FAILED_PRECONDITION'],
  'no-extended-card': [400, 'FAILED_PRECONDITION'],
  'extension-support-required': [400, 'FAILED_PRECONDITION'],
  'version-not-supported': [400, 'FAILED_PRECONDITION'],
  'call-too-deep': [400, 'FAILED_PRECONDITION'],
  unauthenticated: [401, 'UNAUTHENTICATED'],
  // Not 429, because trying again soon would not help.
  'quota-exceeded': [403, 'RESOURCE_EXHAUSTED'],
  forbidden: [403, 'PERMISSION_DENIED'],
  'task-not-found': [404, 'NOT_FOUND'],
  'agent-not-found': [404, 'NOT_FOUND'],
  'method-not-found': [404, 'NOT_FOUND'],
  'too-large': [413, 'RESOURCE_EXHAUSTED'],
  'rate-limited': [429, 'RESOURCE_EXHAUSTED'],
  'backlog-full': [429, 'RESOURCE_EXHAUSTED'],
  internal: [500, 'INTERNAL'],
  unavailable: [503, 'UNAVAILABLE'],
} as const satisfies Record<ProtocolErrorKind, unknown>;

/** In 1.0, an agent whose card promises no extended card does not support the operation. */
export const v1Kind = (kind: ProtocolErrorKind): ProtocolErrorKind =>
  kind === 'no-extended-card' ? 'unsupported-operation' : kind;

export const ERROR_INFO = 'type.googleapis.com/google.rpc.ErrorInfo';
export const BAD_REQUEST = 'type.googleapis.com/google.rpc.BadRequest';
export const RETRY_INFO = 'type.googleapis.com/google.rpc.RetryInfo';

export type ErrorDetail =
  | { '@type': typeof ERROR_INFO; reason: string; domain: string; metadata?: { taskId: string } }
  | { '@type': typeof BAD_REQUEST; fieldViolations: [{ field: string; description: string }] }
  | { '@type': typeof RETRY_INFO; retryDelay: `${number}s` };

/** `code` is the HTTP status, and `status` the name of the gRPC code. */
export function statusOf({ kind, message, details: { field, taskId, retryAfterSeconds } }: ProtocolError) {
  const [code, status] = STATUSES[kind];
  const metadata = taskId === undefined ? undefined : { taskId };
  const details: ErrorDetail[] = [
    { '@type': ERROR_INFO, reason: constantCase(v1Kind(kind)), domain: A2A_ERROR_DOMAIN, metadata },
  ];
  if (field !== undefined)
    details.push({ '@type': BAD_REQUEST, fieldViolations: [{ field, description: message }] });
  if (retryAfterSeconds) details.push({ '@type': RETRY_INFO, retryDelay: `${retryAfterSeconds}s` });
  return { code, status, message, details };
}
