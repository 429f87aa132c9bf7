import { sql } from 'kysely';

/** The next version of something that people edit. */
export const nextVersion = sql<number>`nextval('versions')`;
