import { hash } from 'node:crypto';
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { refusal } from '../errors';
import type { Manifest } from '../manifest';
import { chargeRevision } from '../storage';
import { type Dependencies, registry, type WorkflowFile } from '../tables';
import type { Workflow } from '../workflows';
import { blobFinderFor, fingerprintOf } from './workflow-files';

export interface RevisionId {
  workflowId: number;
  revision: number;
}

const theRevision = (executor: Executor, { workflowId, revision }: RevisionId) =>
  registry(executor)
    .selectFrom('revisions')
    .where('workflow_id', '=', workflowId)
    .where('number', '=', revision);

const missing = (id: RevisionId) => () => refusal('no-revision', { revision: id.revision });

/** What the revisions of release 0.1.0 do not have. */
const LATER_KEYS = { durable: false, schedules: [], extras: [] };

export async function readManifest(executor: Executor, id: RevisionId): Promise<Manifest> {
  const { manifest } = await theRevision(executor, id)
    .select('manifest')
    .executeTakeFirstOrThrow(missing(id));
  return { ...LATER_KEYS, ...manifest };
}

export const readCode = (executor: Executor, id: RevisionId) =>
  theRevision(executor, id)
    .select(['files', 'dependencies', 'requirements_lock as lock'])
    .executeTakeFirstOrThrow(missing(id));

export const readPackages = async (executor: Executor, id: RevisionId): Promise<string | null> =>
  (await theRevision(executor, id).select('requirements_lock').executeTakeFirstOrThrow(missing(id)))
    .requirements_lock;

export const listRevisions = (executor: Executor, workflowId: number) =>
  registry(executor)
    .selectFrom('revisions')
    .select(['number', 'digest', 'created_at as createdAt'])
    .where('workflow_id', '=', workflowId)
    .orderBy('number', 'desc')
    .execute();

export const digestOf = ({ manifest, files }: { manifest: Manifest; files: WorkflowFile[] }): string =>
  hash('sha256', JSON.stringify(manifest) + fingerprintOf(files));

/** The revision is a new one, unless the serving or the latest has the same content. `latest` is as it was before. */
export async function saveRevision(
  transaction: Executor,
  workflow: Workflow,
  content: { manifest: Manifest; files: WorkflowFile[]; dependencies: Dependencies },
  serving: number | undefined,
): Promise<{ revision: number; isNew: boolean; latest: number }> {
  const workflowId = workflow.id;
  const manifest = JSON.stringify(content.manifest);
  const files = JSON.stringify(content.files.toSorted((a, b) => (a.path < b.path ? -1 : 1)));
  const digest = digestOf(content);

  const revisions = await listRevisions(transaction, workflowId);
  const latest = revisions[0]?.number ?? 0;
  const same = [revisions.find(({ number }) => number === serving), revisions[0]].find(
    (each) => each?.digest === digest,
  );
  if (same) return { revision: same.number, isNew: false, latest };

  const number = latest + 1;
  await registry(transaction)
    .insertInto('revisions')
    .values({
      workflow_id: workflowId,
      number,
      digest,
      manifest,
      files,
      dependencies: JSON.stringify(content.dependencies),
    })
    .execute();
  const blobOf = await blobFinderFor(transaction, workflow.tenantId, content.files);
  const blobIds = content.files.flatMap((file) => ('sha256' in file ? blobOf(file).id : []));
  await sql`
    insert into revision_files (workflow_id, revision, blob_id)
    select distinct ${workflowId}::int, ${number}::int, id from unnest(${blobIds}::uuid[]) id order by id`.execute(
    transaction,
  );
  await chargeRevision(transaction, workflow, number);
  return { revision: number, isNew: true, latest };
}

/** For a revision that was stored without them. Of two keepers that do this at once, the first wins. */
export async function adoptDependencies(executor: Executor, id: RevisionId, dependencies: Dependencies) {
  await registry(executor)
    .updateTable('revisions')
    .set({ dependencies: JSON.stringify(dependencies) })
    .where('workflow_id', '=', id.workflowId)
    .where('number', '=', id.revision)
    .where('dependencies', 'is', null)
    .execute();
}

/** Notes the packages that the revision's first sandbox has. */
export async function lockRequirements(
  executor: Executor,
  { workflowId, revision }: RevisionId,
  lock: string,
) {
  await registry(executor)
    .updateTable('revisions')
    .set({ requirements_lock: lock })
    .where('workflow_id', '=', workflowId)
    .where('number', '=', revision)
    .where('requirements_lock', 'is', null)
    .execute();
}

/** Only a sandbox can tell which framework an `agent` is of, and so whether its runs are durable. */
export async function markDurable(executor: Executor, { workflowId, revision }: RevisionId): Promise<void> {
  const manifest = { ...(await readManifest(executor, { workflowId, revision })), durable: true };
  await registry(executor)
    .updateTable('revisions')
    .set({ manifest: JSON.stringify(manifest) })
    .where('workflow_id', '=', workflowId)
    .where('number', '=', revision)
    .execute();
}
