import type { TaskFailure } from './model';

export const A2A_ERROR_DOMAIN = 'a2a-protocol.org';

/** A failed task's `metadata`. Its `reason` and `domain` are the same in every dialect. */
export function failureMetadata(
  failure: TaskFailure | undefined,
  details: object | undefined = failure,
): { error: { reason: string; domain: string; metadata: unknown } } | undefined {
  if (!failure) return undefined;
  const reason = failure.cause === 'sandbox-lost' ? 'SANDBOX_LOST' : 'TASK_EXECUTION_ERROR';
  return { error: { reason, domain: A2A_ERROR_DOMAIN, metadata: details } };
}
