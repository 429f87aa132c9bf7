/** A running turn's outputs on their way to a commit. */
import type { Commit, JournalEvent, NumberedCall, RunOpening, TaskEvent } from '@moim/tasks';
import type { Ending } from './ending';

export interface TurnOutput {
  events: TaskEvent[];
  ending?: Ending;
  /** These three are a durable run's. */
  opening?: RunOpening;
  journal?: JournalEvent;
  /** The run waits until it hears that this is committed. */
  isAwaited?: boolean;
  usage?: NumberedCall;
  /** How many of the backend's outputs it stands for, and their size. 0 for an ending that the worker has decided. */
  outputs: number;
  bytes: number;
}

export const bytesOf = (outputs: TurnOutput[]): number => outputs.reduce((sum, { bytes }) => sum + bytes, 0);

/** Nobody waits for it, so it may wait a moment for a commit that is needed anyway. */
export const isPatient = ({ opening, journal, usage, isAwaited }: TurnOutput): boolean =>
  (opening ?? journal ?? usage) !== undefined && !isAwaited;

/** It only adds to an artifact whose beginning the caller has been sent. */
export const isLaterChunk = ({ events, ending, isAwaited }: TurnOutput): boolean =>
  !ending &&
  !isAwaited &&
  events.length > 0 &&
  events.every((event) => event.kind === 'artifact' && event.append);

export function commitOf(outputs: TurnOutput[]): Commit {
  const opening = outputs.find((each) => each.opening)?.opening;
  const journal = outputs.flatMap((each) => each.journal ?? []);
  return {
    outputs: outputs.reduce((sum, each) => sum + each.outputs, 0),
    events: outputs.flatMap((each) => each.events),
    run: opening || journal.length > 0 ? { opening, journal } : undefined,
  };
}
