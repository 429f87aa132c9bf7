import { columns, type Database, jsonArray, variants } from '@moim/database';
import { isInterrupted, type TaskState } from '@moim/protocol';
import type { EncodedEvent } from '../events';
import type { Claim } from './claim-row';
import { milliseconds, NOW } from './fragments';

/** Changes to memory by top-level key, in the form of `StoredMemory`. Null removes a key. */
export type MemoryPatch = Record<string, string | null>;

export interface EncodedCommit {
  /** Its `outputs` is where this commit starts, so the same outputs cannot be committed twice. */
  claim: Claim;
  outputs: number;
  events: EncodedEvent[];
  /** Set when the turn ends. */
  state: TaskState | undefined;
  memory: { conversationId: string; patch: MemoryPatch; limitBytes: number } | undefined;
}

interface CommitRow {
  taskId: string;
  /** The task's last event before this commit, or null when a requested cancellation stood in its way. */
  afterSeq: number | null;
  at: string;
  pushed: boolean;
}

/** Room for the escapes of the stored form, and for concurrent turns that each kept to the limit. */
const MERGE_ALLOWANCE = 6;

const SAVE_MEMORY = /* sql */ `, remembered as (
  insert into conversations (id, workflow_id, memory, most_bytes)
  select conversation_id, workflow_id, memory, ${MERGE_ALLOWANCE} * memory_limit
  from moved where memory is not null and not forgetful order by conversation_id
  on conflict (id) do update
  set memory = jsonb_strip_nulls(conversations.memory || excluded.memory), updated_at = now(),
      most_bytes = greatest(conversations.most_bytes, excluded.most_bytes)
)`;

const END_TURNS = /* sql */ `, ended as (
  delete from turns where task_id = any(array(select task_id from moved where state is not null))
)`;

const ADVANCE_TURNS = /* sql */ `, advanced as (
  update turns
  set outputs = outputs + ($4::int[])[array_position($1, task_id)],
      output_bytes = output_bytes + ($7::int[])[array_position($1, task_id)],
      lease_until = now() + ${milliseconds('$16')}
  where task_id = any(array(select task_id from moved where state is null))
)`;

const committing = variants<CommitRow, 'endings' | 'progress' | 'memory'>(
  'commit turns',
  ({ endings, progress, memory }) => /* sql */ `
    with held as materialized (
      -- A task whose cancellation was requested may end, but must not go on to wait for input.
      select given.*, forgetful, interrupts and turn.cancel_requested as overtaken
      from unnest($1::uuid[], $2::bigint[], $3::int[], $4::int[], $5::int[], $6::int[], $7::int[], $8::text[],
                  $9::bool[], $10::jsonb[], $11::bigint[], $12::bool[])
        as given (task_id, fence, from_output, outputs, first_event, events, bytes, state, interrupts, memory,
                  memory_limit, has_status)
      cross join lateral (
        select cancel_requested, forgetful from turns
        where task_id = given.task_id and fence + 0 = given.fence and outputs = given.from_output for update
      ) turn
    ), moved as (
      update tasks
      set state = coalesce(held.state, tasks.state), last_seq = last_seq + events, bytes = tasks.bytes + held.bytes,
          interrupted_at = case when interrupts then now() end,
          updated_at = case when has_status then now() else updated_at end
      from held
      where id = task_id and id = any($1) and not overtaken
      returning task_id, held.state, first_event, events, last_seq - events as after_seq, pushed
        ${memory ? ', memory, memory_limit, forgetful, conversation_id, workflow_id' : ''}
    ), recorded as (
      insert into task_events (task_id, seq, event, excerpt, state)
      select task_id, after_seq + position, event, excerpt, written.state
      from moved, unnest(($13::json[])[first_event : first_event + events - 1],
                         ($14::json[])[first_event : first_event + events - 1],
                         ($15::text[])[first_event : first_event + events - 1])
        with ordinality as written (event, excerpt, state, position)
    ) ${endings ? END_TURNS : ''} ${progress ? ADVANCE_TURNS : ''} ${memory ? SAVE_MEMORY : ''}
    select task_id as "taskId", after_seq as "afterSeq", ${NOW} as at, pushed from moved
    union all
    select task_id, null, '', false from held where overtaken`,
);

export const bytesOf = (events: EncodedEvent[]): number =>
  events.reduce((sum, event) => sum + event.bytes, 0);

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
      (each) => each.memory?.limitBytes,
      (each) => each.events.some((event) => event.state !== null),
    ),
    jsonArray(events.map((event) => event.json)),
    jsonArray(events.map((event) => event.excerpt)),
    events.map((event) => event.state),
    ...(has.progress ? [leaseMs] : []),
  ]);
}
