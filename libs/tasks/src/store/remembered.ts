/** What the next turn of a task's conversation would find in its two memories, for a member to look at. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { z } from 'zod';
import type { StoredMemory } from './memory';
import { hasOwnerOf } from './user-memory';

export interface SavedMemory {
  /** By key. Each `content` is a JSON text, as the step's process wrote it. */
  items: { key: string; content: string }[];
  /** Null if nothing was ever saved. */
  savedAt: Date | null;
}

export interface Remembered {
  chatId: string;
  customerId: string;
  memory: SavedMemory;
  /** Null unless the task's workflow was told who the customer is. */
  userMemory: SavedMemory | null;
}

interface Row extends Pick<Remembered, 'chatId' | 'customerId'> {
  isTold: boolean;
  memory: StoredMemory | null;
  savedAt: Date | null;
  userMemory: StoredMemory | null;
  userSavedAt: Date | null;
}

/** A key comes from the sandbox, so it may be something other than the JSON string that it should be. */
function nameOf(key: string): string {
  try {
    return z.string().parse(JSON.parse(key));
  } catch {
    return key;
  }
}

const savedMemoryOf = (stored: StoredMemory | null, savedAt: Date | null): SavedMemory => ({
  items: Object.entries(stored ?? {})
    .map(([key, content]) => ({ key: nameOf(key), content }))
    .sort((a, b) => (a.key < b.key ? -1 : 1)),
  savedAt,
});

/** Undefined if the task is gone. */
export async function readRemembered(executor: Executor, taskId: string): Promise<Remembered | undefined> {
  const { rows } = await sql<Row>`
    select conversation_id as "chatId", tasks.customer_id as "customerId", customer is not null as "isTold",
      jsonb_strip_nulls(conversations.memory) as memory, conversations.updated_at as "savedAt",
      user_memories.memory as "userMemory", user_memories.updated_at as "userSavedAt"
    from tasks
    left join conversations on conversations.id = conversation_id
    left join user_memories on ${sql.raw(hasOwnerOf('tasks'))}
    where tasks.id = ${taskId}`.execute(executor);
  const [row] = rows;
  return (
    row && {
      chatId: row.chatId,
      customerId: row.customerId,
      memory: savedMemoryOf(row.memory, row.savedAt),
      userMemory: row.isTold ? savedMemoryOf(row.userMemory, row.userSavedAt) : null,
    }
  );
}
