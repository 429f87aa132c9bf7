/** The tasks above and below one task, with the facts that its evidence states about each. */
import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import { sql } from 'kysely';
import type { Customer } from '../customers';
import { readFamily } from '../store/family';
import { isoTime } from '../store/fragments';

interface TaskFacts {
  id: string;
  workflowId: number;
  caller: string;
  customerId: string;
  customer: Customer | null;
  state: TaskState;
  /** In ISO 8601. */
  createdAt: string;
  updatedAt: string;
  revisions: { fromTurn: number; revision: number }[];
  wasRestored: boolean;
  hasLostSubTasks: boolean;
}

export interface Relative extends TaskFacts {
  relation: 'above' | 'self' | 'below';
  /** The tasks that have sent it a message. They may no longer exist. */
  calledBy: string[];
}

async function readFacts(executor: Executor, ids: string[]): Promise<Map<string, TaskFacts>> {
  const { rows } = await sql<TaskFacts>`
    select id, workflow_id as "workflowId", caller, customer_id as "customerId", customer, state,
      ${sql.raw(isoTime('created_at'))} as "createdAt", ${sql.raw(isoTime('updated_at'))} as "updatedAt",
      (select coalesce(json_agg(json_build_object('fromTurn', revision_changes[n], 'revision', revision_changes[n + 1]) order by n), '[]')
       from generate_series(1, cardinality(revision_changes), 2) n) as revisions,
      restored_at is not null as "wasRestored",
      exists (select from lost_sub_tasks lost where lost.parent_task_id = tasks.id) as "hasLostSubTasks"
    from tasks where id = any(${ids}::uuid[])`.execute(executor);
  return new Map(rows.map((row) => [row.id, row]));
}

/** The task and those above it, nearest first, each with its callers. */
async function readLine(executor: Executor, taskId: string, most: number) {
  const callers = new Map<string, string[]>([[taskId, []]]);
  let isCut = false;
  for (let generation = [taskId]; generation.length > 0;) {
    const { rows } = await sql<{ id: string; parent: string }>`
      select id, parent_task_id as parent from tasks where id = any(${generation}::uuid[]) and parent_task_id is not null
      union select task_id, parent_task_id from later_parents where task_id = any(${generation}::uuid[])
      order by parent limit ${2 * most}`.execute(executor);
    generation = [];
    isCut ||= rows.length === 2 * most;
    for (const { id, parent } of rows) {
      if (!callers.has(parent) && callers.size === most) {
        isCut = true;
        continue;
      }
      callers.get(id)?.push(parent);
      if (callers.has(parent)) continue;
      callers.set(parent, []);
      generation.push(parent);
    }
  }
  return { callers, isCut };
}

/** The task comes first, and nearer ones before farther ones. `isCut` says that a direction has more than `most`. */
export async function readRelatives(executor: Executor, taskId: string, most: number) {
  const line = await readLine(executor, taskId, most);
  const family = await readFamily(executor, taskId, most);
  const links = [
    ...[...line.callers].map(([id, calledBy]) => ({
      id,
      calledBy,
      relation: id === taskId ? ('self' as const) : ('above' as const),
    })),
    ...family.members.flatMap(({ id, parentTaskId }) =>
      parentTaskId === null || line.callers.has(id)
        ? []
        : { id, calledBy: [parentTaskId], relation: 'below' as const },
    ),
  ];
  const facts = await readFacts(
    executor,
    links.map(({ id }) => id),
  );
  const relatives = links.flatMap((link): Relative[] => {
    const found = facts.get(link.id);
    return found ? [{ ...found, ...link }] : [];
  });
  return { relatives, isCut: line.isCut || family.isCut };
}

/** The same for each document of the task, and gone with the task. Undefined if there is no such task. */
export async function ensureEvidenceSecret(executor: Executor, taskId: string): Promise<string | undefined> {
  const { rows } = await sql<{ secret: string }>`
    update tasks set evidence_secret = coalesce(evidence_secret, gen_random_uuid()) where id = ${taskId}
    returning evidence_secret as secret`.execute(executor);
  return rows[0]?.secret;
}
