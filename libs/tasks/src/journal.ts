/**
 * What the platform knows of a durable run's journal. The runner writes most of its events, and gives them their meaning:
 * see `apps/sandbox/moim_runner/durable/journal.py`.
 */
import { z } from 'zod';

export const ENTRY_KINDS = [
  'record',
  'effect',
  'undo',
  'call',
  'sleep',
  'ask',
  'callback',
  'approval',
  'now',
  'wait',
] as const;

export const DOUBT_REASONS = [
  'no-check',
  'check-failed',
  'undo-failed',
  'unreachable',
  'may-be-finished',
  'restored',
] as const;

export const DECISIONS = ['done', 'not-done', 'fail'] as const;

const storable = (most: number) =>
  z
    .string()
    .max(most)
    .refine((text) => text.isWellFormed() && !text.includes('\0'));

/** The year 9999, in milliseconds since 1970. */
const LATEST_TIME = 253_402_300_000_000;

export const journalTime = z.number().min(0).max(LATEST_TIME);

export const entryKey = storable(1024).regex(new RegExp(`^(${ENTRY_KINDS.join('|')}) [1-9]\\d{0,8} `));

const runnersFacts = z
  .object({
    /** Of the call's arguments. */
    digest: z.hex().max(64),
    /** The line that has made the call. */
    place: storable(4200),
    until: journalTime,
    time: journalTime,
    turn: z.int32(),
    effectKey: z.uuid(),
    /** The time of the restore for which this start stands: the effect may have begun in the history that it undid. */
    restoredAt: journalTime,
    hasUndo: z.boolean(),
    /** The outcome was found by the effect's `check`. */
    isChecked: z.boolean(),
    isUnstorable: z.boolean(),
    reason: z.enum(DOUBT_REASONS),
    taskId: z.uuid(),
    eventId: z.int32().nullable(),
    tokenHash: z.hex().length(64),
    url: storable(4096),
  })
  .partial();

/** What a runner may append. It cannot speak for a person, or for the system that answers a callback. */
export const runnersEvent = z.object({
  key: entryKey,
  event: z.enum([
    'created',
    'started',
    'linked',
    'asked',
    'streamed',
    'raised',
    'doubt',
    'not-done',
    'escalated',
    'done',
    'failed',
    'abandoned',
    'woke',
  ]),
  facts: runnersFacts,
  value: storable(Infinity).nullable(),
});

export interface JournalEvent {
  key: string;
  event: z.output<typeof runnersEvent>['event'] | 'suspended' | 'received' | 'resolved' | 'decided';
  facts: z.output<typeof runnersFacts> & {
    as?: (typeof DECISIONS)[number];
    /** Who has decided. */
    by?: string;
    isBinary?: boolean;
    /** For a suspension: the key of the entry that it waits for. */
    awaited?: string;
  };
  /** JSON. It is the only part that may hold the conversation's content. */
  value: string | null;
}

export type EntryKind = (typeof ENTRY_KINDS)[number];

export function parseKey(key: string): { kind: EntryKind; occurrence: number; name: string } {
  const [kind, occurrence] = key.split(' ', 2);
  const name = key.slice(`${kind} ${occurrence} `.length);
  return { kind: z.enum(ENTRY_KINDS).parse(kind), occurrence: Number(occurrence), name };
}

export interface EffectCounts {
  /** In doubt, or still to be undone. */
  unfinished: number;
  undone: number;
  /** They have happened, and have no undo, or a person has given that up. */
  standing: number;
}

/** For a run that has failed or was canceled. The runner's `is_unfinished` has the same rule. */
export function countEffects(events: Omit<JournalEvent, 'value'>[]): EffectCounts {
  const states = new Map(
    events.filter(({ event }) => event !== 'abandoned').map(({ key, event }) => [key, event]),
  );
  const withUndo = new Set(events.filter(({ facts }) => facts.hasUndo).map(({ key }) => key));
  const counts = { unfinished: 0, undone: 0, standing: 0 };
  for (const [key, state] of states) {
    if (!key.startsWith('effect ') || state === 'not-done' || state === 'failed') continue;
    const undo = withUndo.has(key) ? states.get(key.replace('effect', 'undo')) : 'failed';
    if (state === 'done' && undo === 'done') counts.undone++;
    else if (state === 'done' && undo === 'failed') counts.standing++;
    else counts.unfinished++;
  }
  return counts;
}
