import { hash } from 'node:crypto';

/** One caller at one workflow: all that a request may see. */
export interface CallerScope {
  tenantId: number;
  workflowId: number;
  caller: string;
}

/** A caller's scope, or with `caller: null` the owner's view of every caller's tasks. */
export type TaskScope = Omit<CallerScope, 'caller'> & { caller: string | null };

/** 128 bits of a hash, in the form that a `uuid` column takes and returns. */
function scopedId({ workflowId, caller }: CallerScope, kind: string, name: string): string {
  const digest = hash('sha256', JSON.stringify([workflowId, caller, kind, name]));
  return digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

/** Steps see it as `chatId`. */
export const conversationIdOf = (scope: CallerScope, contextId: string): string =>
  scopedId(scope, 'conversation', contextId);

export const messageKeyOf = (scope: CallerScope, messageId: string): string =>
  scopedId(scope, 'message', messageId);
