import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { registry } from './tables';

/** Every origin that some workflow lists under `users.origins`. */
export async function listOrigins(executor: Executor): Promise<string[]> {
  const rows = await registry(executor)
    .selectFrom('workflows')
    .select(sql<string>`json_array_elements_text(users->'origins')`.as('origin'))
    .distinct()
    .where('deleted_at', 'is', null)
    .execute();
  return rows.map(({ origin }) => origin);
}
