import { hash } from 'node:crypto';
import type { Executor } from '@moim/database';
import { RegistryError } from './errors';
import type { Manifest } from './manifest';
import { registry, type WorkflowFile } from './tables';

export interface RevisionId {
  workflowId: number;
  revision: number;
}

const theRevision = (executor: Executor, { workflowId, revision }: RevisionId) =>
  registry(executor)
    .selectFrom('revisions')
    .where('workflow_id', '=', workflowId)
    .where('number', '=', revision);

export async function readManifest(executor: Executor, id: RevisionId): Promise<Manifest> {
  const missing = () => new RegistryError('not-found', `The workflow has no revision ${id.revision}.`);
  return (await theRevision(executor, id).select('manifest').executeTakeFirstOrThrow(missing)).manifest;
}

export const readCode = (executor: Executor, id: RevisionId) =>
  theRevision(executor, id).select(['files', 'requirements_lock as lock']).executeTakeFirstOrThrow();

export const hasRequirements = (files: WorkflowFile[]): boolean =>
  files.some(({ path }) => path === 'requirements.txt');

export const listRevisions = (executor: Executor, workflowId: number) =>
  registry(executor)
    .selectFrom('revisions')
    .select(['number', 'digest', 'created_at as createdAt'])
    .where('workflow_id', '=', workflowId)
    .orderBy('number', 'desc')
    .execute();

/** Returns the revision's number: a new one, unless the serving or the latest revision has the same content. */
export async function saveRevision(
  transaction: Executor,
  workflowId: number,
  content: { manifest: Manifest; files: WorkflowFile[] },
  serving: number | undefined,
): Promise<number> {
  const manifest = JSON.stringify(content.manifest);
  const files = JSON.stringify(content.files.toSorted((a, b) => (a.path < b.path ? -1 : 1)));
  const digest = hash('sha256', manifest + files);

  const revisions = await listRevisions(transaction, workflowId);
  const [latest] = revisions;
  const same = [revisions.find(({ number }) => number === serving), latest].find(
    (each) => each?.digest === digest,
  );
  if (same) return same.number;

  const number = (latest?.number ?? 0) + 1;
  await registry(transaction)
    .insertInto('revisions')
    .values({ workflow_id: workflowId, number, digest, manifest, files })
    .execute();
  return number;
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
