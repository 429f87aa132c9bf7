/** Deadlines are set and compared on the database's clock, so that no two processes need to agree on the time. */
import { sql } from 'kysely';

export const now = sql<Date>`now()`;

export const fromNow = (milliseconds: number) =>
  sql<Date>`now() + ${milliseconds}::float8 * interval '1 millisecond'`;
