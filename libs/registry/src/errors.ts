/** Why something could not be deployed, and where in the workflow's files. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
  /** A traceback or an installer's output, for the workflow's owner only. */
  detail?: string;
}

export const describeProblem = ({ message, file, line }: Problem): string =>
  file === undefined ? message : `${file}${line === undefined ? '' : `:${line}`}: ${message}`;

/** A refusal that is safe to show to a member. */
export class RegistryError extends Error {
  override readonly name = 'RegistryError';

  constructor(
    readonly kind: 'not-found' | 'conflict' | 'invalid' | 'too-large',
    message: string,
    readonly problem?: Problem,
  ) {
    super(message);
  }
}

export const invalidWorkflow = (problem: Problem): RegistryError =>
  new RegistryError('invalid', describeProblem(problem), problem);
