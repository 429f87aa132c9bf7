import { hash } from 'node:crypto';
import { validate as isUuid } from 'uuid';

export interface WorkflowCaller {
  workflowId: number;
  caller: string;
}

/** One caller at one workflow: all that a request may see. */
export interface CallerScope extends WorkflowCaller {
  tenantId: number;
  /** Is told the size of what is about to be read, if that is more than `SMALL_BYTES`. It may throw a refusal. */
  beforeLargeRead?: (bytes: number) => void;
  /** The request wants only this many of a task's latest messages, so a record may lack the others. */
  historyLength?: number;
}

/** Content up to this size is never refused for lack of memory. */
export const SMALL_BYTES = 64 * 1024;

/** A caller's scope, or with `caller: null` the owner's view of every caller's tasks. */
export type TaskScope = Omit<CallerScope, 'caller'> & { caller: string | null };

/** 128 bits of a hash, in the form that a `uuid` column takes and returns. */
export function uuidOf(...names: (string | number)[]): string {
  const hex = hash('sha256', JSON.stringify(names));
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`;
}

const scopedId = ({ workflowId, caller }: Omit<CallerScope, 'tenantId'>, kind: string, name: string) =>
  uuidOf(workflowId, caller, kind, name);

/** PostgreSQL would also match an id in capitals, which no event is published under. */
export const isTaskId = (id: string): boolean => isUuid(id) && id === id.toLowerCase();

/** Steps see it as `chatId`. */
export const conversationIdOf = (scope: Omit<CallerScope, 'tenantId'>, contextId: string): string =>
  scopedId(scope, 'conversation', contextId);

export const messageKeyOf = (scope: CallerScope, messageId: string): string =>
  scopedId(scope, 'message', messageId);
