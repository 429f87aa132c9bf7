/** Saves a turn's changes to its conversation's memory, as a part of the turn's last commit. */
import { type Database, statement } from '@moim/database';
import { taskWithId } from './fragments';

/** A conversation's memory. Each key and each value is a JSON text, which `jsonb` can hold whatever it says. */
export type StoredMemory = Record<string, string>;

/** Changes to memory by top-level key, in the form of `StoredMemory`. Null removes a key. */
export type MemoryPatch = Record<string, string | null>;

export interface KeyChanges {
  patch: MemoryPatch;
  /** For each key of the patch: the SHA-256 of the value that the turn began with, or null if there was none. */
  read: Record<string, string | null>;
}

/** The table's own check measures the stored form, whose escapes can make it this many times as large. */
const ESCAPE_ALLOWANCE = 6;

const MERGED = 'jsonb_strip_nulls(conversations.memory || excluded.memory)';

const sizeOf = (memory: string) =>
  `(select coalesce(sum(octet_length(key) + octet_length(value)), 0) from jsonb_each_text(${memory}))`;

/** For a row with the column `memory_limit`. Memory can be past a limit that has been lowered, and may then stay as large. */
export const isWithinLimit = (before: string, after: string): string =>
  `(${sizeOf(after)} <= memory_limit or ${sizeOf(after)} <= ${sizeOf(before)})`;

/** For a row with the column `memory_read`. */
export const isAsRead = (memory: string): string => /* sql */ `not exists (
  select from jsonb_each_text(memory_read)
  where value is distinct from encode(sha256(convert_to(${memory}->>key, 'UTF8')), 'hex'))`;

/**
 * Takes the commits from `held`, and gives `remembered`: the conversations that were saved. The turns of one group run
 * side by side, so a change is saved only if no other turn has changed the same keys or taken up the room.
 */
export const SAVE_MEMORY = /* sql */ `, saving as materialized (
  select task_id, conversation_id, workflow_id, memory, memory_read, memory_limit
  from held, lateral ${taskWithId('task_id')} task
  where memory is not null and not memory_was_erased and obstacle is null
), remembered as (
  insert into conversations (id, workflow_id, memory, most_bytes)
  select conversation_id, workflow_id, memory, ${ESCAPE_ALLOWANCE} * memory_limit from saving order by conversation_id
  on conflict (id) do update
  set memory = ${MERGED}, updated_at = now(), most_bytes = greatest(conversations.most_bytes, excluded.most_bytes)
  where (
    select ${isAsRead('conversations.memory')} and ${isWithinLimit('conversations.memory', MERGED)}
    from saving where conversation_id = excluded.id)
  returning id
)`;

const READ_MEMORY = statement<{ conversationId: string }, { memory: StoredMemory }>(
  'read memory',
  /* sql */ `select jsonb_strip_nulls(memory) as memory from conversations where id = $conversationId`,
);

export const readMemory = async (database: Database, conversationId: string): Promise<StoredMemory> =>
  (await database.run(READ_MEMORY, { conversationId }))[0]?.memory ?? {};
