/** Pieces of SQL that several statements share. */
import { hasRow, NO_FLATTENING } from '@moim/database';

/** Times are the database's, so that every process reports the same one for an event. */
export const isoTime = (column: string): string =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

/** As a sub-query, it is worked out once for all rows. */
export const NOW = `(select ${isoTime('now()')})`;

export const milliseconds = (parameter: string): string => `${parameter}::float8 * interval '1 millisecond'`;

export const epochMs = (column: string): string => `date_part('epoch', ${column}) * 1000`;

/** As `tenant/name`. */
export const workflowName = (id: string): string =>
  `(select workflow_name from queues where workflow_id = ${id})`;

/**
 * A subquery for one task's row, for a lateral join. Other indexes have `id` as their second column, and on an empty
 * table the planner rates them as good as the primary key. So it asks for an order that only the primary key has.
 */
export const taskWithId = (id: string): string =>
  `(select * from tasks where id = any(array[${id}::uuid]) order by id ${NO_FLATTENING})`;

/** The tasks that are `submitted` or `working`, under the name `turns`. After a restore, some of their turns are held. */
export const ALL_TURNS =
  '(select task_id, workflow_id from turns union all select task_id, workflow_id from held_turns) turns';

/** A subquery for a task's turn, for a lateral join. */
export const turnOfTask = (id: string): string =>
  `(select * from turns where task_id = ${id} ${NO_FLATTENING})`;

/** A query for the ids of the tasks that this task's turns have sent messages to. */
export const childrenOf = (parentId: string): string => /* sql */ `
  select id from tasks where parent_task_id = ${parentId}
  union all select task_id from later_parents where parent_task_id = ${parentId}`;

/** A task from before a restore, which nothing may move. Its turn is not in `turns`, so only questions need this. */
export const isOnHold = (taskId: string): string => hasRow(`holds where holds.task_id = ${taskId}`);

/** For a row of `tasks`. `interrupted_at is not null` says the same, and leads the planner to the index of all such tasks. */
export const WAITS_FOR_INPUT = `state in ('input-required', 'auth-required')`;
