import pg from 'pg';

/** No connection could be made. Its message names the cause and holds no password, so it may be logged. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(
    message: string,
    /** True when waiting will not help, as with a wrong password. */
    readonly isLasting: boolean,
  ) {
    super(message);
  }
}

/** SQLSTATE classes: connection, resources, shutdown or timeout, and a server that is read-only after failover. */
const OUTAGE_STATES = /^(08|53|57|25006|25P0[34])/;
/** The drivers' own errors have no code. The last three meet a call that comes while its service shuts down. */
const OUTAGE_MESSAGES = [
  'Connection terminated',
  'timeout exceeded',
  'timeout expired',
  'Query read timeout',
  'Client has encountered',
  'Client was closed',
  'Cannot use a pool after',
  'driver has already been destroyed',
];

/** True when PostgreSQL could not be reached or could not work, as opposed to refusing this statement. */
export function isDatabaseOutage(error: unknown): boolean {
  if (error instanceof ConnectionError) return true;
  if (error instanceof pg.DatabaseError) return OUTAGE_STATES.test(error.code ?? '');
  if (error instanceof AggregateError) return error.errors.some(isDatabaseOutage);
  return (
    Error.isError(error) &&
    ('syscall' in error || OUTAGE_MESSAGES.some((start) => error.message.startsWith(start)))
  );
}

/** The cause of an outage, for the log. Other errors of PostgreSQL may quote a row, and so give nothing. */
export function outageReasonOf(error: unknown): string | undefined {
  const isOwn = error instanceof ConnectionError || error instanceof pg.DatabaseError;
  return isOwn && isDatabaseOutage(error) ? error.message : undefined;
}

/** True when PostgreSQL refused the values themselves, and so would refuse them again: data, constraint or limit. */
export const isRefusedData = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && /^(22|23|54)/.test(error.code ?? '');

export const isForeignKeyViolation = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '23503';

export const isDuplicateIn = (table: string, error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '23505' && error.table === table;

export const isLockTimeout = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '55P03';

export const isDeadlock = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '40P01';
