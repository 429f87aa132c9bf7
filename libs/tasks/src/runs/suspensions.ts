/** When durable runs were suspended, and for what. It comes from their journals, so it does not depend on sampling. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { type EntryKind, parseKey } from '../journal';
import { epochMs } from '../store/fragments';

export const WAIT_CAUSES = ['sleep', 'question', 'callback', 'approval', 'sub-agent', 'doubt'] as const;

type WaitCause = (typeof WAIT_CAUSES)[number];

export interface Awaited {
  cause: WaitCause;
  /** Of the callback, the sub-agent or the effect, or the deciders of the approval. */
  name: string | null;
}

/** Times are the database's, in milliseconds since 1970. */
export interface Suspension extends Awaited {
  taskId: string;
  at: number;
  resumedAt: number | null;
}

const CAUSES: Partial<Record<EntryKind, WaitCause>> = {
  ask: 'question',
  callback: 'callback',
  approval: 'approval',
  call: 'sub-agent',
  effect: 'doubt',
  undo: 'doubt',
};

/** `key` is that of the entry which a suspension has waited for. */
export function awaitedOf(key: string): Awaited {
  const { kind, name } = parseKey(key);
  return { cause: CAUSES[kind] ?? 'sleep', name: name || null };
}

/**
 * For a row of `journal` with the event `suspended`: when its runner next wrote anything. The event `woke` would not do,
 * because an attempt that only undoes effects writes none.
 */
export const RESUMED_AT = /* sql */ `(
  select later.at from journal later
  where later.task_id = journal.task_id and later.position > journal.position and later.event not in ('received', 'resolved', 'decided')
  order by later.position limit 1)`;

/** Oldest first. Those that the limit cuts are the latest. */
export async function readSuspensions(
  executor: Executor,
  taskIds: string[],
  most: number,
): Promise<Suspension[]> {
  const { rows } = await sql<Omit<Suspension, keyof Awaited> & { awaited: string }>`
    select task_id as "taskId", facts->>'awaited' as awaited, ${sql.raw(epochMs('at'))} as at,
      ${sql.raw(epochMs(RESUMED_AT))} as "resumedAt"
    from journal where task_id = any(${taskIds}::uuid[]) and event = 'suspended'
    order by position limit ${most}`.execute(executor);
  return rows.map(({ awaited, ...times }) => ({ ...times, ...awaitedOf(awaited) }));
}
