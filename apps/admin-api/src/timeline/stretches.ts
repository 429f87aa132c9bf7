/** A timeline's stretches of time, from a task's states and from its spans. */
import { isSettled, isTerminal, type TaskState } from '@moim/protocol';
import type { FamilyMember } from '@moim/tasks';
import { factOf, type IndexedSpan, isMessage, roleOf } from '@moim/telemetry';
import type { Activity } from './timeline.schema';

export interface Stretch {
  startMs: number;
  durationMs: number;
}
type StateStretch = Stretch & { state: TaskState };

const rounded = (milliseconds: number) => Math.round(milliseconds * 1000) / 1000;
const endOf = ({ startMs, durationMs }: Stretch) => startMs + durationMs;

export const totalOf = (stretches: Stretch[]): number =>
  rounded(stretches.reduce((sum, { durationMs }) => sum + durationMs, 0));

/** `origin` is the start of the timeline. */
export const stretchOf = (origin: number, from: number, to = from): Stretch => ({
  startMs: rounded(from - origin),
  durationMs: rounded(Math.max(0, to - from)),
});

export const statesOf = ({ changes }: FamilyMember, origin: number, now: number): StateStretch[] =>
  changes.map(({ state, at }, index) => ({
    state,
    ...stretchOf(origin, at, changes[index + 1]?.at ?? (isTerminal(state) ? at : now)),
  }));

export function waitsOf(states: StateStretch[]): Stretch[] {
  const waits: Stretch[] = [];
  for (const { state, ...stretch } of states) {
    const open = waits.at(-1);
    if (state === 'working' && open) open.durationMs = rounded(endOf(stretch) - open.startMs);
    else if (!isSettled(state)) waits.push(stretch);
  }
  return waits;
}

/** What overlaps counts once. */
export function coveredBy(stretches: Stretch[]): number {
  let [covered, reached] = [0, -Infinity];
  for (const stretch of stretches.toSorted((a, b) => a.startMs - b.startMs)) {
    covered += Math.max(0, endOf(stretch) - Math.max(reached, stretch.startMs));
    reached = Math.max(reached, endOf(stretch));
  }
  return rounded(covered);
}

function describe(
  span: IndexedSpan,
  isAnswered: boolean,
): [Activity['kind'], string | undefined] | undefined {
  const withPeer = [span.name, factOf(span, 'peer') ?? []].flat().join(' ');
  switch (roleOf(span)) {
    case 'step':
      return ['step', factOf(span, 'step')];
    case 'tool':
      return ['tool', factOf(span, 'tool')];
    case 'call':
      return isMessage(span) && !isAnswered ? ['gap', factOf(span, 'peer')] : ['call', withPeer];
    case 'http':
      return ['http', withPeer];
    case 'push':
      return ['push', undefined];
    case 'recovery':
      return ['recovery', undefined];
    default:
      return undefined;
  }
}

/** `parents` holds the id of every span that has a child. */
export const activitiesOf = (spans: IndexedSpan[], parents: Set<string | null>, origin: number): Activity[] =>
  spans.flatMap((span) => {
    const [kind, name = null] = describe(span, parents.has(span.spanId)) ?? [];
    const error = factOf(span, 'errorType') ?? null;
    return kind ? [{ kind, name, error, ...stretchOf(origin, span.startedAt, span.endedAt) }] : [];
  });

/** An external agent also works between the calls to it. Unless it has reported a span, its whole turn is a gap. */
export function withRemoteGaps(
  activities: Activity[],
  states: StateStretch[],
  name: string | null,
): Activity[] {
  const reported = activities.filter(
    (each) => each.kind === 'call' && each.name?.startsWith('Send') && !each.error,
  );
  const isSilent = (turn: Stretch) =>
    !reported.some((call) => endOf(call) >= turn.startMs && call.startMs <= endOf(turn));
  const gaps = states
    .filter((each) => each.state === 'working' && isSilent(each))
    .map(({ startMs, durationMs }): Activity => ({ kind: 'gap', name, error: null, startMs, durationMs }));
  return [...gaps, ...activities.filter(({ kind }) => kind !== 'gap')];
}
