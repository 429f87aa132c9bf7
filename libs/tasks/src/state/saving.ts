/** Saves what a hosted agent has added to its conversation's state, as a part of the commit that ends an attempt. */
import { BatchColumns } from '@moim/database';

/** The whole difference from the version that the task has read. */
export interface StateChange {
  /** The ids of items. */
  drop: string[];
  add: [key: string, content: string][];
  limitBytes: number;
}

/** The runner keeps each task within the limit. Tasks that overlap may pass it together, and none of them should fail for that. */
const OVERLAP_ALLOWANCE = 2;

export const STATE_CHANGES = new BatchColumns<{ taskId: string; change: StateChange; endsRun: boolean }>(
  'states',
  {
    task_id: ['uuid', ({ taskId }) => taskId],
    change: ['json', ({ change: { drop, add } }) => JSON.stringify({ drop, add })],
    ends_run: ['bool', ({ endsRun }) => endsRun],
    most_bytes: ['bigint', ({ change }) => OVERLAP_ALLOWANCE * change.limitBytes],
  },
);

/** A condition for a row of `moved`. It is always true, and saves that commit's state if it has one. */
export const SAVE_STATE = /* sql */ `
  case when memory_was_erased then true else coalesce((
    select save_state(states.task_id, change, ends_run, most_bytes) is not null
    from ${STATE_CHANGES.table()} where states.task_id = moved.task_id), true) end`;
