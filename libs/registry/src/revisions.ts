import { hash } from 'node:crypto';
import type { Executor } from '@moim/database';
import { refusal } from './errors';
import type { Manifest } from './manifest';
import { chargeRevision } from './storage';
import { registry, type WorkflowFile } from './tables';
import type { Workflow } from './workflows';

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
const LATER_KEYS = { durable: false, schedules: [] };

export async function readManifest(executor: Executor, id: RevisionId): Promise<Manifest> {
  const { manifest } = await theRevision(executor, id)
    .select('manifest')
    .executeTakeFirstOrThrow(missing(id));
  return { ...LATER_KEYS, ...manifest };
}

export const readCode = (executor: Executor, id: RevisionId) =>
  theRevision(executor, id)
    .select(['files', 'requirements_lock as lock'])
    .executeTakeFirstOrThrow(missing(id));

export const hasRequirements = (files: WorkflowFile[]): boolean =>
  files.some(({ path }) => path === 'requirements.txt');

export const listRevisions = (executor: Executor, workflowId: number) =>
  registry(executor)
    .selectFrom('revisions')
    .select(['number', 'digest', 'created_at as createdAt'])
    .where('workflow_id', '=', workflowId)
    .orderBy('number', 'desc')
    .execute();

/** The revision is a new one, unless the serving or the latest has the same content. `latest` is as it was before. */
export async function saveRevision(
  transaction: Executor,
  workflow: Workflow,
  content: { manifest: Manifest; files: WorkflowFile[] },
  serving: number | undefined,
): Promise<{ revision: number; isNew: boolean; latest: number }> {
  const workflowId = workflow.id;
  const manifest = JSON.stringify(content.manifest);
  const files = JSON.stringify(content.files.toSorted((a, b) => (a.path < b.path ? -1 : 1)));
  const digest = hash('sha256', manifest + files);

  const revisions = await listRevisions(transaction, workflowId);
  const latest = revisions[0]?.number ?? 0;
  const same = [revisions.find(({ number }) => number === serving), revisions[0]].find(
    (each) => each?.digest === digest,
  );
  if (same) return { revision: same.number, isNew: false, latest };

  const number = latest + 1;
  await registry(transaction)
    .insertInto('revisions')
    .values({ workflow_id: workflowId, number, digest, manifest, files })
    .execute();
  await chargeRevision(transaction, workflow, number);
  return { revision: number, isNew: true, latest };
}

/** The first install decides the versions, and every later sandbox of the revision gets the same. */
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
