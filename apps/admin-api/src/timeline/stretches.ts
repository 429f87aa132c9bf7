/** A timeline's stretches of time, and those that follow from a task's states. */
import { isSettled, isTerminal, type TaskState } from '@moim/protocol';
import type { FamilyMember } from '@moim/tasks';

export interface Stretch {
  startMs: number;
  durationMs: number;
}
export type StateStretch = Stretch & { state: TaskState };

const rounded = (milliseconds: number) => Math.round(milliseconds * 1000) / 1000;
export const endOf = ({ startMs, durationMs }: Stretch): number => startMs + durationMs;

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

/** A question that times out or is canceled leads to `working` with no message. That begins a wait of its own. */
export function waitsOf(states: StateStretch[]): Stretch[] {
  const waits: Stretch[] = [];
  for (const [index, { state, ...stretch }] of states.entries()) {
    const open = waits.at(-1);
    if (open && state === 'working' && states[index - 1]?.state === 'submitted')
      open.durationMs = rounded(endOf(stretch) - open.startMs);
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
