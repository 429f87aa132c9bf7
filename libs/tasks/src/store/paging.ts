/**
 * A caller's tasks, by the time of their status, latest first. Every page orders them as they stood when the first
 * was read, so a task that changes in between is neither skipped nor repeated.
 */
import { type Database, NO_FLATTENING, statement } from '@moim/database';
import { TASK_STATES, type TaskQuery, type TaskState } from '@moim/protocol';
import { NIL } from 'uuid';
import { type CallerScope, conversationIdOf } from '../scope';
import { taskWithId } from './fragments';
import { type EventRow, eventRows, joinSnapshot, LAST_EVENT, wantsEarlierHistory } from './snapshots';
import { tasksWithTurns } from './turn-phases';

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

interface PageValues {
  workflowId: number;
  caller: string;
  customerId: string;
  states: readonly TaskState[];
  changedSince: number;
  conversationId: string | undefined;
  /** These three are the cursor. */
  asOf: number | undefined;
  position: number | undefined;
  id: string;
  limit: number;
}

const SINCE = timeOf('$changedSince');
const AS_OF = `coalesce(${timeOf('$asOf')}, now())`;
const BEFORE = `(coalesce(${timeOf('$position')}, 'infinity'), $id::uuid)`;
const IS_OWN = 'caller = $caller and customer_id = $customerId';
const MATCHES = `state = any($states::text[]) and updated_at >= ${SINCE}`;

const settled = (condition: string, limit: string) => /* sql */ `
  select task.* from unnest($states::text[]) as wanted (state), lateral (
    select id, settled_at as updated_at from tasks
    where workflow_id = $workflowId and ${IS_OWN} and settled_as = wanted.state and settled_at >= ${SINCE} and ${condition}
    order by settled_at desc, id desc limit ${limit}
  ) task`;

const UNSETTLED = /* sql */ `
  select id, updated_at from (${tasksWithTurns('$workflowId')}) turn, lateral ${taskWithId('task_id')} task
  where ${IS_OWN} and ${MATCHES}`;

const IN_CONVERSATION = /* sql */ `
  select id, updated_at from (select * from tasks where conversation_id = $conversationId ${NO_FLATTENING}) task
  where workflow_id = $workflowId and ${IS_OWN} and ${MATCHES}`;

type PageRow = { total: number; asOf: number } & (
  { id: string; position: number; bytes: number } | { id: null }
);

/** `candidates` must hold the page, and `all` every task that matches. */
const paging = (name: string, candidates: string, all: string) =>
  statement<PageValues, PageRow>(
    name,
    /* sql */ `
    with placed as (
      select id, case when updated_at <= ${AS_OF} then updated_at else (
        select at from task_events where task_id = candidate.id and state is not null and at <= ${AS_OF}
        order by seq desc limit 1) end as position
      from (${candidates}) candidate
    ), page as (
      select * from placed where (position, id) < ${BEFORE} order by position desc, id desc limit $limit
    )
    select total, ${microsOf(AS_OF)} as "asOf", id, ${microsOf('position')} as position,
      (select bytes::float8 from tasks where id = page.id)
    from (select count(*)::int as total from (${all} limit ${MOST_COUNTED}) counted) counts
    left join page on true
    order by page.position desc, id desc`,
  );

const OF_CALLER = paging(
  'page the tasks of a caller',
  [
    settled(`settled_at <= ${AS_OF} and (settled_at, id) < ${BEFORE}`, '$limit'),
    settled(`settled_at > ${AS_OF} and created_at <= ${AS_OF}`, 'all'),
    UNSETTLED,
  ].join(' union all '),
  `${settled('true', 'all')} union all ${UNSETTLED}`,
);
const OF_CONVERSATION = paging('page the tasks of a conversation', IN_CONVERSATION, IN_CONVERSATION);

/** Returns one task more than the page holds, if there is one. */
export async function pageTasks(database: Database, scope: CallerScope, query: TaskQuery, after?: Cursor) {
  const { contextId, state, changedSinceMs = 0, pageSize } = query;

  const rows = await database.run(contextId === undefined ? OF_CALLER : OF_CONVERSATION, {
    workflowId: scope.workflowId,
    caller: scope.caller,
    customerId: scope.customerId,
    states: state ? [state] : TASK_STATES,
    changedSince: changedSinceMs * 1000,
    conversationId: contextId === undefined ? undefined : conversationIdOf(scope, contextId),
    asOf: after?.asOf,
    position: after?.position,
    id: after?.id ?? NIL,
    limit: pageSize + 1,
  });
  return { total: rows[0]?.total ?? 0, tasks: rows.filter((row) => row.id !== null) };
}

const READ_PAGE = statement<
  { taskIds: string[]; artifacts: boolean; earlierHistory: boolean },
  EventRow & { taskId: string }
>(
  'read the events of a page',
  /* sql */ `
    select id as "taskId", events.*
    from unnest($taskIds::uuid[]) as task (id) ${joinSnapshot(`${LAST_EVENT}`)}
    cross join lateral (${eventRows({ upTo: `${LAST_EVENT}`, artifacts: '$artifacts', earlierHistory: '$earlierHistory' })}) events
    order by id, events.seq`,
);

/** By task id. */
export async function readEventsOfTasks(database: Database, taskIds: string[], query: TaskQuery) {
  const values = {
    taskIds,
    artifacts: query.includeArtifacts,
    earlierHistory: wantsEarlierHistory(query.historyLength),
  };
  return Map.groupBy(await database.run(READ_PAGE, values), ({ taskId }) => taskId);
}
