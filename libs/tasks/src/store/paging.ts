/**
 * A caller's tasks, by the time of their status, latest first. Every page orders them as they stood when the first
 * was read, so a task that changes in between is neither skipped nor repeated.
 */
import type { Database, Statement } from '@moim/database';
import { TASK_STATES, type TaskQuery } from '@moim/protocol';
import { type CallerScope, conversationIdOf } from '../scope';
import { type EventRow, eventRows, joinSnapshot, LAST_EVENT, wantsEarlierHistory } from './snapshots';

/** Times are in microseconds since the epoch. */
export interface Cursor {
  asOf: number;
  position: number;
  id: string;
}

/** Counting further would make a list slower with every task that is stored. */
const MOST_COUNTED = 10_000;

const timeOf = (micros: string) => `('epoch'::timestamptz + ${micros}::float8 * interval '1 microsecond')`;
const microsOf = (time: string) => `(extract(epoch from ${time}) * 1000000)::float8`;

// $1 workflow, $2 caller, $3 states, $4 earliest status, $5 conversation, $6 first page's time, $7 and $8 cursor.
const SINCE = timeOf('$4');
const AS_OF = `coalesce(${timeOf('$6')}, now())`;
const BEFORE = `(coalesce(${timeOf('$7')}, 'infinity'), $8::uuid)`;
const MATCHES = `state = any($3::text[]) and updated_at >= ${SINCE}`;

const settled = (condition: string, limit: string) => /* sql */ `
  select task.* from unnest($3::text[]) as wanted (state), lateral (
    select id, settled_at as updated_at from tasks
    where workflow_id = $1 and caller = $2 and settled_as = wanted.state and settled_at >= ${SINCE} and ${condition}
    order by settled_at desc, id desc limit ${limit}
  ) task`;

const RUNNING = /* sql */ `
  select id, updated_at from (
    select task_id from turns where workflow_id = $1 and fence is null
    union all select task_id from turns where workflow_id = $1 and fence is not null
  ) turn, lateral (select * from tasks where id = task_id offset 0) task
  where caller = $2 and ${MATCHES}`;

const IN_CONVERSATION = /* sql */ `
  select id, updated_at from (select * from tasks where conversation_id = $5 offset 0) task
  where workflow_id = $1 and caller = $2 and ${MATCHES}`;

type PageRow = { total: number; asOf: number } & (
  { id: string; position: number; bytes: number } | { id: null }
);

/** `candidates` must hold the page, and `all` every task that matches. */
const paging = (name: string, candidates: string, all: string): Statement<PageRow> => ({
  name,
  text: /* sql */ `
    with placed as (
      select id, case when updated_at <= ${AS_OF} then updated_at else (
        select at from task_events where task_id = candidate.id and state is not null and at <= ${AS_OF}
        order by seq desc limit 1) end as position
      from (${candidates}) candidate
    ), page as (
      select * from placed where (position, id) < ${BEFORE} order by position desc, id desc limit $9
    )
    select total, ${microsOf(AS_OF)} as "asOf", id, ${microsOf('position')} as position,
      (select bytes::float8 from tasks where id = page.id)
    from (select count(*)::int as total, $5::uuid from (${all} limit ${MOST_COUNTED}) counted) counts
    left join page on true
    order by page.position desc, id desc`,
});

const OF_CALLER = paging(
  'page the tasks of a caller',
  [
    settled(`settled_at <= ${AS_OF} and (settled_at, id) < ${BEFORE}`, '$9'),
    settled(`settled_at > ${AS_OF} and created_at <= ${AS_OF}`, 'all'),
    RUNNING,
  ].join(' union all '),
  `${settled('true', 'all')} union all ${RUNNING}`,
);
const OF_CONVERSATION = paging('page the tasks of a conversation', IN_CONVERSATION, IN_CONVERSATION);

/** Returns one task more than the page holds, if there is one. */
export async function pageTasks(database: Database, scope: CallerScope, query: TaskQuery, after?: Cursor) {
  const { contextId, state, changedSinceMs = 0, pageSize } = query;

  const rows = await database.run(contextId === undefined ? OF_CALLER : OF_CONVERSATION, [
    scope.workflowId,
    scope.caller,
    state ? [state] : TASK_STATES,
    changedSinceMs * 1000,
    contextId === undefined ? null : conversationIdOf(scope, contextId),
    after?.asOf,
    after?.position,
    after?.id ?? '00000000-0000-0000-0000-000000000000',
    pageSize + 1,
  ]);
  return { total: rows[0]?.total ?? 0, tasks: rows.filter((row) => row.id !== null) };
}

const READ_PAGE: Statement<EventRow & { taskId: string }> = {
  name: 'read the events of a page',
  text: /* sql */ `
    select id as "taskId", events.*
    from unnest($1::uuid[]) as task (id) ${joinSnapshot(`${LAST_EVENT}`)}
    cross join lateral (${eventRows({ upTo: `${LAST_EVENT}`, artifacts: '$2', earlierHistory: '$3' })}) events
    order by id, events.seq`,
};

/** By task id. */
export async function readEventsOfTasks(database: Database, taskIds: string[], query: TaskQuery) {
  const wanted = [query.includeArtifacts, wantsEarlierHistory(query.historyLength)];
  return Map.groupBy(await database.run(READ_PAGE, [taskIds, ...wanted]), ({ taskId }) => taskId);
}
