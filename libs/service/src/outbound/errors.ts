/** A call that Moim would not make, or not follow further. Its message holds nothing of the URL. */
export class OutboundError extends Error {
  override readonly name: string = 'OutboundError';
}

/** The host leads only to addresses that this caller may not reach. */
export class ForbiddenAddressError extends OutboundError {
  override readonly name = 'ForbiddenAddressError';

  constructor() {
    super('the address is not public, and MOIM_OUTBOUND_ALLOW does not list it');
  }
}

export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error && 'code' in error ? String(error.code) : 'no code';

/** An error's own text may quote the URL. */
export const describeFailure = (error: unknown): string =>
  error instanceof OutboundError ? error.message : `the request failed (${codeOf(error)})`;
