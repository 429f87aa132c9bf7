/**
 * A twin is a hidden workflow that runs one revision of another as a test. It has its own sandbox, queue, tasks and
 * memory, and no card, so nothing that it does can touch live traffic.
 */
import { type Executor, fromNow, now } from '@moim/database';
import { sql } from 'kysely';
import type { Manifest } from './manifest';
import { chargeRevision } from './storage';
import { registry } from './tables';
import { everyWorkflow, type Workflow } from './workflows';

/** No manifest can give a workflow this name. */
export const twinNameOf = ({ name }: Workflow, revision: number): string => `${name}@${revision}`;

export const revisionOfTwin = ({ name }: Workflow): number => Number(name.slice(name.lastIndexOf('@') + 1));

/** The one that would end soonest comes first. */
export const listTwins = (executor: Executor, workflowIds: number[]): Promise<Workflow[]> =>
  everyWorkflow(executor)
    .where(sql<boolean>`test_of = any(${workflowIds})`)
    .orderBy('test_until')
    .execute();

export const listExpiredTwins = (executor: Executor): Promise<Workflow[]> =>
  everyWorkflow(executor).where('test_until', '<', now).execute();

export async function keepTwinFor(executor: Executor, id: number, milliseconds: number): Promise<void> {
  await registry(executor)
    .updateTable('workflows')
    .set({ test_until: fromNow(milliseconds) })
    .where('id', '=', id)
    .execute();
}

/** The same files and dependencies, under the same number. */
export async function copyRevision(
  transaction: Executor,
  twin: Workflow,
  number: number,
  manifest: Manifest,
) {
  await sql`
    insert into revisions (workflow_id, number, digest, manifest, files, dependencies, requirements_lock)
    select ${twin.id}, number, digest, ${JSON.stringify(manifest)}, files, dependencies, requirements_lock
    from revisions where workflow_id = ${twin.testOf} and number = ${number}`.execute(transaction);
  await sql`
    insert into revision_files (workflow_id, revision, blob_id)
    select ${twin.id}, revision, blob_id from revision_files
    where workflow_id = ${twin.testOf} and revision = ${number} order by blob_id`.execute(transaction);
  await chargeRevision(transaction, twin, number);
}
