/** The times in which a task's durable run was suspended. */
import type { FamilyMember, Suspension } from '@moim/tasks';
import { type IndexedSpan, roleOf } from '@moim/telemetry';
import { PLAIN } from './activities';
import { stretchOf } from './stretches';
import type { Activity } from './timeline.schema';

/**
 * A suspension ends at the first sign of life after it. The next attempt's spans tell the very moment. Without them it
 * also holds the time in the queue and the replay, up to the journal's next event or the task's next state.
 */
export function suspensionsOf(
  suspensions: Suspension[],
  { changes }: FamilyMember,
  spans: IndexedSpan[],
  { origin, now }: { origin: number; now: number },
): Activity[] {
  const signs = [
    ...changes.map(({ at }) => at),
    ...spans.filter((span) => ['queue', 'turn'].includes(roleOf(span) ?? '')).map((span) => span.startedAt),
  ].sort((a, b) => a - b);
  return suspensions.map(({ cause, name, at, resumedAt }) => ({
    ...PLAIN,
    kind: 'suspension',
    waitsFor: cause,
    name,
    ...stretchOf(origin, at, Math.min(resumedAt ?? now, signs.find((sign) => sign > at) ?? now)),
  }));
}
