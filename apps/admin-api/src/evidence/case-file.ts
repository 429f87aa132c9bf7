/** Everything stored that one document rests on. */
import type { Executor } from '@moim/database';
import { findWorkflows, listExternalAgents, readRevisionFacts } from '@moim/registry';
import { readApprovalsOf, readEffectEvents, readRelatives } from '@moim/tasks';
import { sql } from 'kysely';

/** Above the task, and as many below it. */
const MOST_TASKS = 200;
const MOST_OF_JOURNALS = { events: 10_000, bytes: 32 * 1024 * 1024 };
const MOST_APPROVALS = 2000;

export type CaseFile = Awaited<ReturnType<typeof readCaseFile>>;

/** It must be the first thing in its transaction. Nothing is read of a task whose tenant is not open to the reader. */
export async function readCaseFile(
  transaction: Executor,
  taskId: string,
  isOpen: (tenant: string) => boolean,
) {
  // One moment, so that no task is shown as ended while its last effect is missing.
  await sql`set transaction isolation level repeatable read`.execute(transaction);
  const { relatives, isCut } = await readRelatives(transaction, taskId, MOST_TASKS);
  const workflowIds = relatives.map(({ workflowId }) => workflowId);
  const workflows = await findWorkflows(transaction, workflowIds);
  const own = relatives.filter(({ workflowId }) => isOpen(workflows.get(workflowId)?.tenant ?? ''));
  const ownIds = own.map(({ id }) => id);
  const ran = own.flatMap(({ workflowId, revisions }) =>
    revisions.map(({ revision }) => ({ workflowId, revision })),
  );
  const { events, cutTaskIds } = await readEffectEvents(transaction, ownIds, MOST_OF_JOURNALS);
  const approvals = await readApprovalsOf(transaction, ownIds);
  return {
    relatives,
    isCut,
    workflows,
    ownIds: new Set(ownIds),
    external: await listExternalAgents(transaction, workflowIds),
    revisions: await readRevisionFacts(transaction, ran),
    events: Map.groupBy(events, (each) => each.taskId),
    approvals: Map.groupBy(approvals.slice(0, MOST_APPROVALS), (each) => each.taskId),
    cutTaskIds: new Set([...cutTaskIds, ...approvals.slice(MOST_APPROVALS).map((each) => each.taskId)]),
  };
}
