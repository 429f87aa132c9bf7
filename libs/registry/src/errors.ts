import { type Coded, type Reason, reason, type RefusalCode, sentenceOf } from '@moim/admin-client';

/** Why something could not be deployed, and where in the workflow's files. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
  /** A traceback or an installer's output, for the workflow's owner only. */
  detail?: string;
  /** The secrets whose change was undone, because the sandbox did not start with it. */
  undoneSecrets?: string[];
}

export const describeProblem = ({ message, file, line }: Problem): string =>
  file === undefined ? message : `${file}${line === undefined ? '' : `:${line}`}: ${message}`;

interface Details {
  /** Where in a workflow's files the fault is. */
  problem?: Problem;
  retryAfterSeconds?: number;
}

/** A refusal that is safe to show to a member. */
export class RegistryError extends Error {
  override readonly name = 'RegistryError';

  constructor(
    readonly reason: Reason,
    readonly details: Details = {},
  ) {
    super(details.problem ? describeProblem(details.problem) : sentenceOf(reason));
  }

  /** The same refusal, about one field of the request. */
  at(field: string): RegistryError {
    return new RegistryError({ ...this.reason, field }, this.details);
  }
}

export const refusal = <Code extends RefusalCode>(...coded: Coded<Code>): RegistryError =>
  new RegistryError(reason<Code>(...coded));

/** An edit says which version it is based on, or 0 for something new, so that it never overwrites another's unseen. */
export function checkVersion(what: string, stored: number | undefined, basedOn: number): void {
  if ((stored ?? 0) !== basedOn)
    throw refusal(basedOn === 0 ? 'exists-already' : 'changed-meanwhile', { what });
}

/** A plain sentence is for a fault that has no code of its own. */
export function invalidWorkflow(place: Pick<Problem, 'file' | 'line'>, why: Reason | string): RegistryError {
  const coded = typeof why === 'string' ? reason('invalid', { cause: why }) : why;
  return new RegistryError(coded, { problem: { ...place, message: sentenceOf(coded) } });
}
