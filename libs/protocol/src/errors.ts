export type ProtocolErrorKind =
  | 'parse'
  | 'invalid-request'
  | 'method-not-found'
  | 'invalid-params'
  | 'task-not-found'
  | 'task-not-cancelable'
  | 'push-notification-not-supported'
  | 'content-type-not-supported'
  | 'no-extended-card'
  | 'extension-support-required'
  | 'unsupported-operation'
  | 'version-not-supported'
  | 'agent-not-found'
  | 'unauthenticated'
  | 'forbidden'
  | 'rate-limited'
  | 'too-large'
  | 'backlog-full'
  | 'quota-exceeded'
  | 'call-too-deep'
  | 'unavailable'
  | 'internal';

interface Details {
  /** The request field at fault, such as `message.parts[0].text`. */
  field?: string;
  retryAfterSeconds?: number;
  /** A task that was accepted although the call could not see it through. */
  taskId?: string;
}

/** The rules by which a call that is well formed may be turned away. */
export const POLICIES = [
  'key_missing',
  'key_unknown',
  'key_expired',
  'key_address',
  'key_rate',
  'token_invalid',
  'token_expired',
  'token_issuer',
  'token_audience',
  'token_key',
  'customer_missing',
  'customer_lapsed',
  'customer_rate',
  'origin',
  'open_calls',
  'held_content',
  'backlog',
  'storage_quota',
  'call_depth',
  'size',
  'outbound_address',
  'parent_erased',
  'parent_ended',
  'restored',
] as const;
export type Policy = (typeof POLICIES)[number];

/** A refusal that is safe to show to the caller. Each dialect gives it its own code and shape. */
export class ProtocolError extends Error {
  override readonly name = 'ProtocolError';
  /** For telemetry. The caller is not told. */
  policy: Policy | undefined;

  constructor(
    readonly kind: ProtocolErrorKind,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  by(policy: Policy): this {
    this.policy = policy;
    return this;
  }
}

export const taskNotFound = (): ProtocolError =>
  new ProtocolError('task-not-found', 'This agent has no task of yours with that id.');

export const taskIsHeld = (): ProtocolError =>
  new ProtocolError(
    'unavailable',
    'The platform has been restored from a backup, and holds this task until an operator has checked it.',
    { retryAfterSeconds: 60 },
  ).by('restored');

export const invalidField = (field: string, problem: string): ProtocolError =>
  new ProtocolError('invalid-params', `${field}: ${problem}`, { field });
