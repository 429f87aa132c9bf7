/** The files of tasks, and who may read which. */
import { type Blob, BLOB_COLUMNS } from '@moim/blobs';
import type { Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import type { WorkflowCaller } from '../scope';

export interface FileFacts {
  name: string;
  mediaType: string;
}

export type StoredFile = Blob & FileFacts;

export interface NewFile extends FileFacts {
  workflowId: number;
  /** Of an upload. */
  caller?: string;
  source?: string;
}

/** Somebody who may know a file: a caller at a workflow, a task's turn, or a turn that calls an agent. */
export interface Reader {
  scope?: WorkflowCaller;
  taskId?: string;
}

export async function insertFile(transaction: Executor, blob: Blob, file: NewFile): Promise<StoredFile> {
  const { workflowId, caller = null, name, mediaType, source = null } = file;
  await sql`
    insert into files (id, workflow_id, caller, name, media_type, source)
    values (${blob.id}, ${workflowId}, ${caller}, ${JSON.stringify(name)}, ${mediaType}, ${source})`.execute(
    transaction,
  );
  return { ...blob, name, mediaType };
}

const HOLDERS = sql`task_files join tasks holder on holder.id = task_id and blob_id = files.id`;
const IS_FRESH_UPLOAD = sql`files.caller is not null and blobs.kept_until > now()`;

const isUploadOf = ({ workflowId, caller }: WorkflowCaller) =>
  sql`(${IS_FRESH_UPLOAD} and files.workflow_id = ${workflowId} and files.caller = ${caller})`;

const isInTaskOf = ({ workflowId, caller }: WorkflowCaller) =>
  sql`exists (select from ${HOLDERS} where holder.workflow_id = ${workflowId} and holder.caller = ${caller})`;

/** Its own and its sub-tasks'. In its conversation also the other tasks', unless a master has only lent them. */
const isReadableByTask = (taskId: string) => sql`exists (
  select from ${HOLDERS} join tasks reader on reader.id = ${taskId}
  where holder.id = reader.id or holder.parent_task_id = reader.id
    or exists (select from later_parents link where link.parent_task_id = reader.id and link.task_id = holder.id)
    or (holder.conversation_id = reader.conversation_id and files.workflow_id = reader.workflow_id))`;

/** A master is one caller to its sub-agent, whomever it serves. So a turn that calls does not get that caller's files. */
function isReadableBy({ scope, taskId }: Reader) {
  if (!scope) return taskId ? isReadableByTask(taskId) : sql`false`;
  if (!taskId) return sql`(${isUploadOf(scope)} or ${isInTaskOf(scope)})`;
  return sql`((${isUploadOf(scope)} and blobs.uses = 0) or ${isReadableByTask(taskId)})`;
}

async function selectFiles(executor: Executor, condition: RawBuilder<unknown>): Promise<StoredFile[]> {
  const { rows } = await sql<StoredFile>`
    select ${BLOB_COLUMNS}, name, media_type as "mediaType" from files join blobs using (id) where ${condition}
  `.execute(executor);
  return rows;
}

export const findReadableFiles = (executor: Executor, ids: string[], reader: Reader) =>
  selectFiles(executor, sql`files.id = any(${ids}::uuid[]) and ${isReadableBy(reader)}`);

export const findCopy = async (executor: Executor, source: string): Promise<StoredFile | undefined> =>
  (await selectFiles(executor, sql`source = ${source} and uses > 0`))[0];

/** Each caller who may fetch the file, with one of their tasks that has it, unless it is only uploaded so far. */
export async function listOwners(executor: Executor, id: string) {
  const { rows } = await sql<WorkflowCaller & { taskId: string | null }>`
    select distinct on (workflow_id, caller) workflow_id as "workflowId", caller, task_id as "taskId" from (
      select holder.workflow_id, holder.caller, task_id from files, lateral (select holder.*, task_id from ${HOLDERS}) holder
      where files.id = ${id}
      union all
      select workflow_id, caller, null from files join blobs using (id) where id = ${id} and ${IS_FRESH_UPLOAD}
    ) owners order by workflow_id, caller, task_id`.execute(executor);
  return rows;
}

/** The lock keeps the task from being deleted under the new rows. A file that it may not read is passed over. */
export async function attachReadableFiles(executor: Executor, taskId: string, ids: string[]): Promise<void> {
  await sql`
    insert into task_files (task_id, blob_id)
    select task.id, files.id from (select id from tasks where id = ${taskId} for key share) task, files
    where files.id = any(${ids}::uuid[]) and ${isReadableByTask(taskId)} order by files.id
    on conflict do nothing`.execute(executor);
}

/** False if the task has been deleted. */
export async function attachNewFile(transaction: Executor, taskId: string, id: string): Promise<boolean> {
  const { numAffectedRows } = await sql`
    insert into task_files (task_id, blob_id) select id, ${id} from tasks where id = ${taskId} for key share
  `.execute(transaction);
  return numAffectedRows === 1n;
}

export async function findFileHolder(executor: Executor, taskId: string) {
  const { rows } = await sql<{ tenantId: number; workflowId: number; files: number }>`
    select tenant_id as "tenantId", workflow_id as "workflowId",
      (select count(*)::int from task_files where task_id = tasks.id) as files
    from tasks where id = ${taskId}`.execute(executor);
  return rows[0];
}

/** The uploads that no task has yet. */
export async function listUnusedUploads(executor: Executor, workflowIds: number[]) {
  const { rows } = await sql<WorkflowCaller & { id: string }>`
    select id, workflow_id as "workflowId", caller from files join blobs using (id)
    where workflow_id = any(${workflowIds}) and uses = 0 and ${IS_FRESH_UPLOAD}`.execute(executor);
  return rows;
}
