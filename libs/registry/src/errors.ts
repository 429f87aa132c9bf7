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

/** A refusal that is safe to show to a member. */
export class RegistryError extends Error {
  override readonly name = 'RegistryError';

  constructor(
    readonly kind:
      'unauthenticated' | 'forbidden' | 'not-found' | 'conflict' | 'invalid' | 'too-large' | 'over-quota',
    message: string,
    readonly problem?: Problem,
  ) {
    super(message);
  }
}

/** An edit says which version it is based on, or 0 for something new, so that it never overwrites another's unseen. */
export function checkVersion(what: string, stored: number | undefined, basedOn: number): void {
  if ((stored ?? 0) === basedOn) return;
  const problem = basedOn === 0 ? 'exists already' : 'has been changed by someone else';
  throw new RegistryError('conflict', `${what} ${problem}. Look at it again, and then repeat your change.`);
}

export const invalidWorkflow = (problem: Problem): RegistryError =>
  new RegistryError('invalid', describeProblem(problem), problem);
