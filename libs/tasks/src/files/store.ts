/** The files of tasks, and who may read which. */
import { type Blob, BLOB_COLUMNS } from '@moim/blobs';
import type { Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import { NO_CUSTOMER, type Owner } from '../scope';

export interface FileFacts {
  name: string;
  mediaType: string;
}

export type StoredFile = Blob & FileFacts;

export interface NewFile extends FileFacts {
  workflowId: number;
  /** These two are of an upload. */
  caller?: string;
  customerId?: string;
  source?: string;
}

/** Somebody who may know a file: a caller at a workflow, a task's turn, or a turn that calls an agent. */
export interface Reader {
  scope?: Owner;
  taskId?: string;
}

export async function insertFile(transaction: Executor, blob: Blob, file: NewFile): Promise<StoredFile> {
  const { workflowId, caller = null, customerId = NO_CUSTOMER, name, mediaType, source = null } = file;
  await sql`
    insert into files (id, workflow_id, caller, uploader_customer_id, name, media_type, source)
    values (${blob.id}, ${workflowId}, ${caller}, ${customerId}, ${JSON.stringify(name)}, ${mediaType}, ${source})`.execute(
    transaction,
  );
  return { ...blob, name, mediaType };
}

const HOLDERS = sql`task_files join tasks holder on holder.id = task_id and blob_id = files.id`;
const IS_FRESH_UPLOAD = sql`files.caller is not null and blobs.kept_until > now()`;

const isUploadOf = ({ workflowId, caller, customerId }: Owner) =>
  sql`(${IS_FRESH_UPLOAD} and files.workflow_id = ${workflowId} and files.caller = ${caller}
    and uploader_customer_id = ${customerId})`;

const isInTaskOf = ({ workflowId, caller, customerId }: Owner) =>
  sql`exists (select from ${HOLDERS} where holder.workflow_id = ${workflowId} and holder.caller = ${caller}
    and holder.customer_id = ${customerId})`;

/** Its own and its sub-tasks'. In its conversation also the other tasks', unless a master has only lent them. */
const isReadableByTask = (taskId: string) => sql`exists (
  select from ${HOLDERS} join tasks reader on reader.id = ${taskId}
  where holder.id = reader.id or holder.parent_task_id = reader.id
    or exists (select from later_parents link where link.parent_task_id = reader.id and link.task_id = holder.id)
    or (holder.conversation_id = reader.conversation_id and files.workflow_id = reader.workflow_id))`;

/** A master may serve people who have no token, and is then one caller for all of them. So a turn that calls does not get that caller's files. */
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

/** Each owner who may fetch the file, with one of their tasks that has it, unless it is only uploaded so far. */
export async function listOwners(executor: Executor, id: string) {
  const { rows } = await sql<Owner & { taskId: string | null }>`
    select distinct on (workflow_id, caller, customer_id)
      workflow_id as "workflowId", caller, customer_id as "customerId", task_id as "taskId"
    from (
      select holder.workflow_id, holder.caller, holder.customer_id, task_id
      from files, lateral (select holder.*, task_id from ${HOLDERS}) holder
      where files.id = ${id}
      union all
      select workflow_id, caller, uploader_customer_id, null from files join blobs using (id) where id = ${id} and ${IS_FRESH_UPLOAD}
    ) owners order by workflow_id, caller, customer_id, task_id`.execute(executor);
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

async function selectUnusedUploads(executor: Executor, condition: RawBuilder<unknown>) {
  const { rows } = await sql<Owner & { id: string }>`
    select id, workflow_id as "workflowId", caller, uploader_customer_id as "customerId" from files join blobs using (id)
    where ${condition} and uses = 0 and ${IS_FRESH_UPLOAD}`.execute(executor);
  return rows;
}

/** The uploads that no task has yet. */
export const listUnusedUploads = (executor: Executor, workflowIds: number[]) =>
  selectUnusedUploads(executor, sql`workflow_id = any(${workflowIds})`);

export const listUnusedUploadsFor = (executor: Executor, customerId: string) =>
  selectUnusedUploads(executor, sql`uploader_customer_id = ${customerId}`);
