import { sql } from 'kysely';

/** Deadlines are set and compared on the database's clock, so that no two processes need to agree on the time. */
export const now = sql<Date>`now()`;

/** The next version of something that people edit. */
export const nextVersion = sql<number>`nextval('versions')`;

export const fromNow = (milliseconds: number) =>
  sql<Date>`now() + ${milliseconds}::float8 * interval '1 millisecond'`;
