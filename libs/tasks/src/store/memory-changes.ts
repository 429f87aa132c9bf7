/** A turn's changes to both memories, and what is left of them when a commit has refused some. */
import { hash } from 'node:crypto';
import type { Database } from '@moim/database';
import type { StateChange } from '../state/saving';
import { type KeyChanges, readMemory, type StoredMemory } from './memory';
import { readUserMemory, type UserMemoryChange } from './user-memory';

/** Its own `patch` is the conversation's, and may be empty. */
export interface MemoryChange extends KeyChanges {
  conversationId: string;
  ofUser?: UserMemoryChange;
  /** A hosted agent's. It never meets a conflict. */
  state?: StateChange;
  /** For each of the two memories. */
  limitBytes: number;
}

/** Another turn has changed the same keys of that memory, or it would be too large. */
export type MemoryObstacle = 'memory-refused' | 'user-memory-refused';

export interface MemoryConflict {
  /** The keys that another turn has changed meanwhile, as JSON. Without any, the change was too large. */
  changedKeys: string[];
  /** What may still be saved. It is always less than what was refused. */
  rest: MemoryChange | undefined;
}

export const hasKeys = ({ patch }: KeyChanges): boolean => Object.keys(patch).length > 0;

/** The rows that it writes. One statement can change each only once. */
export function rowsOf(change: MemoryChange): string[] {
  const rows = hasKeys(change) || change.state ? [change.conversationId] : [];
  const owner = change.ofUser?.owner;
  return owner ? [...rows, `${owner.customerId} ${owner.caller}`] : rows;
}

const digestOf = (value: string | undefined) => (value === undefined ? null : hash('sha256', value));

const changedKeysIn = (stored: StoredMemory, { patch, read }: KeyChanges) =>
  Object.keys(read).filter((key) => Object.hasOwn(patch, key) && digestOf(stored[key]) !== read[key]);

function without<Changes extends KeyChanges>(changes: Changes, keys: string[]): Changes {
  const dropped = new Set(keys);
  const kept = (all: KeyChanges['patch']) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !dropped.has(key)));
  return { ...changes, patch: kept(changes.patch), read: kept(changes.read) };
}

/**
 * A conflict costs the customer's memory only the keys that are in dispute, because another key may note a payment.
 * The conversation's memory is saved whole or not at all.
 */
export async function findMemoryConflict(
  database: Database,
  refused: MemoryChange,
  obstacle: MemoryObstacle,
): Promise<MemoryConflict> {
  const { ofUser } = refused;
  if (obstacle === 'memory-refused' || !ofUser) {
    const changedKeys = changedKeysIn(await readMemory(database, refused.conversationId), refused);
    return { changedKeys, rest: (ofUser ?? refused.state) && { ...refused, patch: {}, read: {} } };
  }
  const changedKeys = changedKeysIn(await readUserMemory(database, ofUser.owner), ofUser);
  const others = without(ofUser, changedKeys);
  const rest = { ...refused, ofUser: changedKeys.length > 0 && hasKeys(others) ? others : undefined };
  return { changedKeys, rest: rest.ofUser || rest.state || hasKeys(rest) ? rest : undefined };
}
