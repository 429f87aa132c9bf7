import type { TaskFailure } from './model';

export const A2A_ERROR_DOMAIN = 'a2a-protocol.org';

const REASONS: Partial<Record<TaskFailure['cause'], string>> = {
  'sandbox-lost': 'SANDBOX_LOST',
  canceled: 'TASK_CANCELED',
};

/** A failed or canceled task's `metadata`. Its `reason` and `domain` are the same in every dialect. */
export function failureMetadata(
  failure: TaskFailure | undefined,
  details: object | undefined = failure,
): { error: { reason: string; domain: string; metadata: unknown } } | undefined {
  if (!failure) return undefined;
  const reason = REASONS[failure.cause] ?? 'TASK_EXECUTION_ERROR';
  return { error: { reason, domain: A2A_ERROR_DOMAIN, metadata: details } };
}
