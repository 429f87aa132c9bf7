import { ProtocolError, type ProtocolErrorKind } from './errors';
import { isJsonObject } from './json';
import { isExactNumber } from './numbers';
import type { RequestId } from './operations';

export interface Envelope {
  method: string;
  params: unknown;
}

/** The id to answer with. It means nothing else: real clients send a constant, or none. */
export function requestIdOf(body: unknown): RequestId {
  const id = isJsonObject(body) ? body.id : null;
  return typeof id === 'string' || typeof id === 'number' || isExactNumber(id) ? id : null;
}

export function parseEnvelope(body: unknown): Envelope {
  const invalid = (field: string, problem: string) =>
    new ProtocolError('invalid-request', `${field}: ${problem}`, { field });
  if (!isJsonObject(body)) throw invalid('body', 'expected one JSON-RPC request object');
  if (body.jsonrpc !== '2.0') throw invalid('jsonrpc', 'must be "2.0"');
  if (typeof body.method !== 'string') throw invalid('method', 'is required, as a string');
  if ((body.id ?? null) !== requestIdOf(body)) throw invalid('id', 'must be a string, a number or null');
  return { method: body.method, params: body.params };
}

export const resultEnvelope = (id: RequestId, result: unknown) => ({ jsonrpc: '2.0', id, result });
export const errorEnvelope = (id: RequestId, error: unknown) => ({ jsonrpc: '2.0', id, error });

export const unknownMethod = (known: string): ProtocolError =>
  new ProtocolError('method-not-found', `The methods here are ${known}.`);

/** Codes and titles in A2A 0.3 and 1.0. The protocol has none for refusals at the door: they share -32000. */
export const RPC_ERRORS: Record<ProtocolErrorKind, { code: number; title: string }> = {
  parse: { code: -32700, title: 'Parse error' },
  'invalid-request': { code: -32600, title: 'Invalid request' },
  'too-large': { code: -32600, title: 'Invalid request' },
  'method-not-found': { code: -32601, title: 'Method not found' },
  'invalid-params': { code: -32602, title: 'Invalid parameters' },
  internal: { code: -32603, title: 'Internal error' },
  unavailable: { code: -32603, title: 'Service unavailable' },
  'task-not-found': { code: -32001, title: 'Task not found' },
  'task-not-cancelable': { code: -32002, title: 'Task cannot be canceled' },
  'push-notification-not-supported': { code: -32003, title: 'Push notifications are not supported' },
  'unsupported-operation': { code: -32004, title: 'Unsupported operation' },
  'content-type-not-supported': { code: -32005, title: 'Incompatible content types' },
  'no-extended-card': { code: -32007, title: 'Authenticated Extended Card is not configured' },
  'extension-support-required': { code: -32008, title: 'Extension support required' },
  'version-not-supported': { code: -32009, title: 'Version not supported' },
  'agent-not-found': { code: -32000, title: 'Agent not found' },
  unauthenticated: { code: -32000, title: 'Unauthorized' },
  forbidden: { code: -32000, title: 'Forbidden' },
  'rate-limited': { code: -32000, title: 'Too many requests' },
  'backlog-full': { code: -32000, title: 'Too many waiting turns' },
  'quota-exceeded': { code: -32000, title: 'Quota exceeded' },
  'call-too-deep': { code: -32000, title: 'Call chain too deep' },
};

/** The `data` of an error in GenOS and A2A 0.3, which both leave its shape open. */
export const plainErrorData = ({ message, details }: ProtocolError) => ({ detail: message, ...details });
