/** A task and its sub-tasks as states and times, without content. */
import type { Executor } from '@moim/database';
import type { FailureCause, TaskState } from '@moim/protocol';
import { sql } from 'kysely';
import { childrenOf, epochMs } from './fragments';

export interface FamilyMember {
  id: string;
  /** The member that has led to it. Null for the first. */
  parentTaskId: string | null;
  workflowId: number;
  failure: FailureCause | null;
  /** Set for a task that has failed or was canceled. */
  mayHaveHadEffects: boolean | null;
  /** Each change of state, with the database's time in milliseconds since 1970. */
  changes: { state: TaskState; at: number }[];
}

const MOST_CHANGES = 1000;

const readMembers = async (executor: Executor, ids: string[]) =>
  (
    await sql<Omit<FamilyMember, 'parentTaskId'>>`
      select id, workflow_id as "workflowId", (
        -- The operators for JSON refuse some strings that an event's text can hold.
        select substring(event::text from '"failure":[{]"cause":"([a-z-]+)"')
        from task_events where task_id = tasks.id and seq = last_seq and state = 'failed'
      ) as failure, (
        select substring(event::text from '"failure":[{][^{]*"mayHaveHadEffects":(true|false)')::boolean
        from task_events where task_id = tasks.id and seq = last_seq and state in ('failed', 'canceled')
      ) as "mayHaveHadEffects", (
        select json_agg(json_build_object('state', state, 'at', ${sql.raw(epochMs('at'))}) order by seq) from (
          select * from (
            select seq, state, at, lag(state) over (order by seq) as before
            from task_events where task_id = tasks.id and state is not null
          ) reported
          where state is distinct from before order by seq desc limit ${MOST_CHANGES}
        ) latest) as changes
      from tasks where id = any(${ids}::uuid[]) order by id`.execute(executor)
  ).rows;

/** It follows the stored links, nearest first. `isCut` says that there are more than `most`. */
export async function readFamily(executor: Executor, taskId: string, most: number) {
  const parents = new Map<string, string | null>([[taskId, null]]);
  let isCut = false;
  for (let generation = [taskId]; generation.length > 0;) {
    const { rows } = await sql<{ id: string; parent: string }>`
      select child.id, parent from unnest(${generation}::uuid[]) parent, lateral (${sql.raw(childrenOf('parent'))}) child
      order by child.id limit ${2 * most}`.execute(executor);
    generation = [];
    for (const { id, parent } of rows) {
      if (parents.has(id)) continue;
      isCut ||= parents.size === most;
      if (isCut) break;
      parents.set(id, parent);
      generation.push(id);
    }
  }
  const members = await readMembers(executor, [...parents.keys()]);
  return {
    members: members.map((member) => ({ ...member, parentTaskId: parents.get(member.id) ?? null })),
    isCut,
  };
}

/** Those of the tasks that exist, have no turn, and have not changed for this long. */
export async function findTasksAtRest(
  executor: Executor,
  ids: string[],
  restMs: number,
): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    select id from tasks
    where id = any(${ids}::uuid[]) and settled_at < now() - ${restMs}::float8 * interval '1 millisecond'`.execute(
    executor,
  );
  return new Set(rows.map(({ id }) => id));
}
