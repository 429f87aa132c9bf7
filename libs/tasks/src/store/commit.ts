import { columns, type Database, jsonArray, variants } from '@moim/database';
import { isInterrupted, type TaskState } from '@moim/protocol';
import type { EncodedEvent } from '../events';
import type { Claim, PendingEnding } from './claim-row';
import { milliseconds, NOW } from './fragments';
import { type MemoryChange, SAVE_MEMORY } from './memory';

export interface EncodedCommit {
  /** Its `outputs` is where this commit starts, so the same outputs cannot be committed twice. */
  claim: Claim;
  outputs: number;
  events: EncodedEvent[];
  /** Set when the turn ends. */
  state: TaskState | undefined;
  memory: MemoryChange | undefined;
  /** Set when the task begins to stop. The turn stays claimed until it has. */
  ending?: PendingEnding;
}

/**
 * Why nothing was written, although the claim holds.
 * `cancel-requested`: the task may end, but must not go on to wait for input.
 * `has-work-to-stop`: the task must stop its sub-tasks or its background work before it fails or is canceled.
 * `memory-refused`: another turn has changed the same keys, or the memory would be too large.
 */
export type Obstacle = 'cancel-requested' | 'has-work-to-stop' | 'memory-refused';

type CommitRow = { taskId: string } & (
  | { obstacle: Obstacle }
  /** `afterSeq` is the task's last event before this commit. */
  | { obstacle: null; afterSeq: number; at: string; pushed: boolean }
);

const END_TURNS = /* sql */ `, ended as (
  delete from turns where task_id = any(array(select task_id from moved where state is not null))
)`;

/** Without its deployment, a stopping turn does not keep a superseded sandbox alive. */
const BEGIN_STOPPING = /* sql */ `,
  ending = ($14::json[])[array_position($1, task_id)],
  deployment_id = case when ($14::json[])[array_position($1, task_id)] is null then deployment_id end`;

const advanceTurns = (stops: boolean) => /* sql */ `, advanced as (
  update turns
  set outputs = outputs + ($4::int[])[array_position($1, task_id)],
      output_bytes = output_bytes + ($7::int[])[array_position($1, task_id)],
      lease_until = now() + ${milliseconds('$19')} ${stops ? BEGIN_STOPPING : ''}
  where task_id = any(array(select task_id from moved where state is null))
)`;

/** A commit that begins to stop its task has no `state`. It calls the function only for its lock. */
const HAS_WORK_TO_STOP = /* sql */ `
  when stops then case when has_work_to_stop(given.task_id) then case when state is not null then 'has-work-to-stop' end end`;

const UNSAVED = /* sql */ `select task_id from saving where conversation_id not in (select id from remembered)`;

const committing = variants<CommitRow, 'endings' | 'progress' | 'memory' | 'stops'>(
  'commit turns',
  ({ endings, progress, memory, stops }) => /* sql */ `
    with held as materialized (
      select given.*, forgetful,
        case when interrupts and turn.cancel_requested then 'cancel-requested' ${stops ? HAS_WORK_TO_STOP : ''} end as obstacle
      from unnest($1::uuid[], $2::bigint[], $3::int[], $4::int[], $5::int[], $6::int[], $7::int[], $8::text[],
                  $9::bool[], $10::jsonb[], $11::jsonb[], $12::bigint[], $13::bool[], $14::json[], $15::bool[])
        as given (task_id, fence, from_output, outputs, first_event, events, bytes, state, interrupts, memory,
                  memory_read, memory_limit, has_status, ending, stops)
      cross join lateral (
        select cancel_requested, forgetful from turns
        where task_id = given.task_id and fence + 0 = given.fence and outputs = given.from_output for update
      ) turn
    ) ${memory ? SAVE_MEMORY : ''}, moved as (
      update tasks
      set state = coalesce(held.state, tasks.state), last_seq = last_seq + events, bytes = tasks.bytes + held.bytes,
          interrupted_at = case when interrupts then now() end,
          updated_at = case when has_status then now() else updated_at end
      from held
      where id = task_id and id = any($1) and obstacle is null ${memory ? `and task_id not in (${UNSAVED})` : ''}
      returning task_id, held.state, first_event, events, last_seq - events as after_seq, pushed
    ), recorded as (
      insert into task_events (task_id, seq, event, excerpt, state)
      select task_id, after_seq + position, event, excerpt, written.state
      from moved, unnest(($16::json[])[first_event : first_event + events - 1],
                         ($17::json[])[first_event : first_event + events - 1],
                         ($18::text[])[first_event : first_event + events - 1])
        with ordinality as written (event, excerpt, state, position)
    ) ${endings ? END_TURNS : ''} ${progress ? advanceTurns(stops) : ''}
    select task_id as "taskId", null as obstacle, after_seq as "afterSeq", ${NOW} as at, pushed from moved
    union all select task_id, obstacle, null, null, null from held where obstacle is not null
    ${memory ? `union all select task_id, 'memory-refused', null, null, null from (${UNSAVED}) unsaved` : ''}`,
);

export const bytesOf = (events: EncodedEvent[]): number =>
  events.reduce((sum, event) => sum + event.bytes, 0);

/** It begins to stop its task, or ends one that has not been through that. */
const stops = ({ claim, state, ending }: EncodedCommit): boolean =>
  ending !== undefined || (!claim.ending && (state === 'failed' || state === 'canceled'));

/** Returns a row for each commit whose claim still holds. */
export function commitTurns(
  database: Database,
  batch: EncodedCommit[],
  leaseMs: number,
): Promise<CommitRow[]> {
  const events = batch.flatMap((each) => each.events);
  let nextEvent = 1;
  const firstEventOf = (each: EncodedCommit) => (nextEvent += each.events.length) - each.events.length;
  const has = {
    endings: batch.some((each) => each.state !== undefined),
    progress: batch.some((each) => each.state === undefined),
    memory: batch.some((each) => each.memory !== undefined),
    stops: batch.some(stops),
  };
  return database.run(committing(has), [
    ...columns(
      batch,
      (each) => each.claim.taskId,
      (each) => each.claim.fence,
      (each) => each.claim.outputs,
      (each) => each.outputs,
      firstEventOf,
      (each) => each.events.length,
      (each) => bytesOf(each.events),
      (each) => each.state,
      (each) => each.state !== undefined && isInterrupted(each.state),
      (each) => each.memory && JSON.stringify(each.memory.patch),
      (each) => each.memory && JSON.stringify(each.memory.read),
      (each) => each.memory?.limitBytes,
      (each) => each.events.some((event) => event.state !== null),
      (each) => each.ending && JSON.stringify(each.ending),
      stops,
    ),
    jsonArray(events.map((event) => event.json)),
    jsonArray(events.map((event) => event.excerpt)),
    events.map((event) => event.state),
    ...(has.progress ? [leaseMs] : []),
  ]);
}
