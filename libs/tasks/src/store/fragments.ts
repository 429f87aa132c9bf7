/** Pieces of SQL that several statements share. */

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
