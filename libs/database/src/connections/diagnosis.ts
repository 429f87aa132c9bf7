/** Why an attempt to connect has failed, and whether another could succeed. */
import pg from 'pg';
import { ConnectionError, isDatabaseOutage } from './errors';

/** PgBouncer gives all its errors the code 08P01, so only their words tell a refusal from an outage. */
const POOLER_REFUSALS =
  /authentication failed|login rejected|no such (database|user)|unsupported startup|SSL required|not allowed/i;

/** A database that does not accept connections for now. */
const NOT_ACCEPTING = '55000';

const NO_TLS = 'The server does not support SSL connections';

/** The driver's words, for faults that it does not name. */
const REWORDED: [RegExp, string, isLasting: boolean][] = [
  [new RegExp(NO_TLS), 'the server does not offer TLS, which sslmode asks for', true],
  [/^There was an error establishing an SSL/, 'the answer is not that of a working PostgreSQL', false],
  [/client password must be a/, 'the server asks for a password, and none is given', true],
  [/^(timeout expired|Connection terminated due to connection timeout)/, 'no answer in time', false],
  [/^Query read timeout/, 'no answer to a first query in time. A pooler may have no free connection', false],
  [
    /statement pooling mode/,
    'the pooler is in statement mode, which allows no transactions. Set pool_mode to transaction or session',
    true,
  ],
];

export const offersNoTls = (error: unknown): boolean => Error.isError(error) && error.message === NO_TLS;

export function diagnose(error: unknown): ConnectionError {
  if (error instanceof ConnectionError) return error;
  // Node has tried several addresses of one name.
  if (error instanceof AggregateError) return diagnose(error.errors.at(-1));
  if (!Error.isError(error)) return new ConnectionError('it failed for an unknown reason', false);
  const known = REWORDED.find(([pattern]) => pattern.test(error.message));
  if (known) return new ConnectionError(known[1], known[2]);

  const code = 'code' in error ? String(error.code) : '';
  if (error instanceof pg.DatabaseError) {
    const isRefusal =
      code === '08P01'
        ? POOLER_REFUSALS.test(error.message)
        : code !== NOT_ACCEPTING && !isDatabaseOutage(error);
    return new ConnectionError(error.message, isRefusal);
  }
  if (/^(ERR_SSL_|EPROTO$)/.test(code)) {
    const reason = /SSL routines:[^:]*:([^:]+)/.exec(error.message)?.[1] ?? code;
    return new ConnectionError(`the TLS handshake failed: ${reason}`, true);
  }
  if (code === 'ECONNRESET' || isDatabaseOutage(error)) return new ConnectionError(error.message, false);
  if (!/CERT|SIGNATURE|CRL|INVALID_(CA|PURPOSE)/.test(code)) return new ConnectionError(error.message, true);
  // Node goes on with advice about flags of its own.
  const [reason] = error.message.split(';');
  const advice = code === 'ERR_TLS_CERT_ALTNAME_INVALID' ? 'the host' : 'sslrootcert';
  return new ConnectionError(`its certificate is refused: ${reason}. Check ${advice} in the URL`, true);
}
