import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import type { JournalEvent } from '../journal';
import { isoTime } from '../store/fragments';

export interface StoredEvent extends JournalEvent {
  taskId: string;
  position: number;
  /** The turn with which its run began. */
  run: number;
  /** In ISO 8601. */
  at: string;
}

/**
 * The journals' events of effects, undos and approvals, with their whole values. The tasks are served in the given order
 * until a limit is reached. An entry comes whole or not at all, because half of one would show a wrong outcome.
 */
export async function readEffectEvents(
  executor: Executor,
  taskIds: string[],
  most: { events: number; bytes: number },
) {
  const entries = sql`
    select task_id, run, key,
      sum(count(*)) over so_far <= ${most.events}
        and sum(coalesce(sum(octet_length(value)), 0)) over so_far <= ${most.bytes} as fits
    from journal where task_id = any(${taskIds}::uuid[]) and key ~ '^(effect|undo|approval) '
    group by task_id, run, key
    window so_far as (order by array_position(${taskIds}::uuid[], task_id), min(position))`;
  const events = await sql<StoredEvent>`
    select task_id as "taskId", position::float8, run, key, event, facts, value, ${sql.raw(isoTime('at'))} as at
    from journal join (${entries}) entry using (task_id, run, key)
    where fits and task_id = any(${taskIds}::uuid[]) order by position`.execute(executor);
  const cut = await sql<{ id: string }>`
    select distinct task_id as id from (${entries}) entry where not fits`.execute(executor);
  return { events: events.rows, cutTaskIds: cut.rows.map(({ id }) => id) };
}
