import { hash } from 'node:crypto';
import { NIL, validate as isUuid } from 'uuid';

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

/** Steps see it as `chatId`. */
export const conversationIdOf = (scope: Owner, contextId: string): string =>
  scopedId(scope, 'conversation', contextId);

export const messageKeyOf = (scope: CallerScope, messageId: string): string =>
  scopedId(scope, 'message', messageId);
