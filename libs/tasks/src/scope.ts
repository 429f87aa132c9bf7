import { hash } from 'node:crypto';
import { MAX, NIL, validate as isUuid } from 'uuid';

export interface WorkflowCaller {
  workflowId: number;
  caller: string;
}

/** The `customerId` of whatever is for no customer. */
export const NO_CUSTOMER: string = NIL;

/** Whose a task, a conversation or an upload is: one caller's at one workflow, for one customer or for none. */
export interface Owner extends WorkflowCaller {
  customerId: string;
}

/** All that a request may see. */
export interface CallerScope extends Owner {
  tenantId: number;
  /** Is told the size of what is about to be read, if that is more than `SMALL_BYTES`. It may throw a refusal. */
  beforeLargeRead?: (bytes: number) => void;
  /** The request wants only this many of a task's latest messages, so a record may lack the others. */
  historyLength?: number;
}

/** Content up to this size is never refused for lack of memory. */
export const SMALL_BYTES = 64 * 1024;

/** A caller's scope, or with `caller: null` the tenant's view of every caller's tasks. */
export type TaskScope =
  CallerScope | (Omit<CallerScope, 'caller' | 'customerId'> & { caller: null; customerId?: undefined });

/** 128 bits of a hash, in the form that a `uuid` column takes and returns. */
export function uuidOf(...names: (string | number)[]): string {
  const hex = hash('sha256', JSON.stringify(names));
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`;
}

const scopedId = ({ workflowId, caller, customerId }: Owner, kind: string, name: string) =>
  customerId === NO_CUSTOMER
    ? uuidOf(workflowId, caller, kind, name)
    : uuidOf(workflowId, caller, kind, name, customerId);

/** PostgreSQL would also match an id in capitals, which no event is published under. */
export const isTaskId = (id: string): boolean => isUuid(id) && id === id.toLowerCase();

const SHARED_DIGITS = 8;

/**
 * Steps see it as `chatId`. Its first digits do not depend on the customer, so an erasure finds every customer's
 * conversation with a `contextId` in the index that there is. Another index would slow every message.
 */
export function conversationIdOf(scope: Owner, contextId: string): string {
  const shared = uuidOf(scope.workflowId, scope.caller, 'conversation', contextId);
  if (scope.customerId === NO_CUSTOMER) return shared;
  return shared.slice(0, SHARED_DIGITS) + scopedId(scope, 'conversation', contextId).slice(SHARED_DIGITS);
}

/** The lowest and the highest id that a conversation of this caller with this `contextId` can have. */
export function conversationIdRange(caller: WorkflowCaller, contextId: string): [string, string] {
  const shared = conversationIdOf({ ...caller, customerId: NO_CUSTOMER }, contextId).slice(0, SHARED_DIGITS);
  return [shared + NIL.slice(SHARED_DIGITS), shared + MAX.slice(SHARED_DIGITS)];
}

/** It is a hash, and so has no UUID's version. */
export const isChatId = (id: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id);

export const messageKeyOf = (scope: CallerScope, messageId: string): string =>
  scopedId(scope, 'message', messageId);
