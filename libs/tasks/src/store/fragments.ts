/** Pieces of SQL that several statements share. */

/** Times are the database's, so that every process reports the same one for an event. */
export const isoTime = (column: string): string =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

export const milliseconds = (parameter: string): string => `${parameter}::float8 * interval '1 millisecond'`;

export const epochMs = (column: string): string => `date_part('epoch', ${column}) * 1000`;

/** As `tenant/name`. */
export const workflowName = (id: string): string =>
  `(select workflow_name from queues where workflow_id = ${id})`;

/** The columns of a `Claim`. */
export const CLAIM_COLUMNS = /* sql */ `
  turns.task_id as "taskId", turns.workflow_id as "workflowId", turns.fence::float8 as fence, turns.claims,
  turns.failures, turns.outputs, turns.output_bytes as "outputBytes", turns.cancel_requested as "cancelRequested",
  turns.deployment_id as "deploymentId", turns.sandbox, turns.boot_id as "bootId", turns.ticks,
  (select bytes::float8 from tasks where id = turns.task_id) as "taskBytes",
  (select extract(epoch from turns.due_at + queue_timeout - now())::float8 * 1000
   from queues where workflow_id = turns.workflow_id) as "startWithinMs",
  (select json_build_object(
     'workflow', ${workflowName('turns.workflow_id')}, 'turn', turn,
     'traceparent', turns.traceparent, 'firstTraceparent', tasks.traceparent,
     'createdAt', ${epochMs('tasks.created_at')}, 'queuedAt', ${epochMs('turns.queued_at')},
     'dueAt', ${epochMs('turns.due_at')}, 'claimedAt', ${epochMs('coalesce(turns.claimed_at, now())')},
     'workingSince', ${epochMs('coalesce(turns.working_since, now())')})
   from tasks where id = turns.task_id) as trail`;
