/** Pieces of SQL that several statements share. */

/** Times are the database's, so that every process reports the same one for an event. */
export const isoTime = (column: string): string =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

export const milliseconds = (parameter: string): string => `${parameter}::float8 * interval '1 millisecond'`;

/** The columns of a `Claim`. */
export const CLAIM_COLUMNS = /* sql */ `
  turns.task_id as "taskId", turns.workflow_id as "workflowId", turns.fence::float8 as fence, turns.claims,
  turns.failures, turns.outputs, turns.output_bytes as "outputBytes", turns.cancel_requested as "cancelRequested",
  turns.deployment_id as "deploymentId", turns.sandbox, turns.boot_id as "bootId", turns.ticks,
  (select bytes::float8 from tasks where id = turns.task_id) as "taskBytes",
  (select extract(epoch from turns.due_at + queue_timeout - now())::float8 * 1000
   from queues where workflow_id = turns.workflow_id) as "startWithinMs"`;
