/**
 * Any task of a customer may have put its content into that customer's memory at its workflow, so the memory goes with
 * each of them. Their other conversations lose nothing else.
 */
import { anyOfQuery, type Executor, hasRow, NO_FLATTENING } from '@moim/database';
import { isJsonObject } from '@moim/protocol';
import { type RawBuilder, sql } from 'kysely';
import { NO_CUSTOMER, type Owner } from '../scope';
import { IS_LEASED } from '../store/turn-phases';
import { hasOwnerOf, splitMemory, USER_PREFIX } from '../store/user-memory';

const HAS_CUSTOMER = sql.raw(`customer_id <> '${NO_CUSTOMER}'`);

const tableOf = (owners: Owner[]) => sql`unnest(
  ${owners.map(({ workflowId }) => workflowId)}::int[], ${owners.map(({ customerId }) => customerId)}::uuid[],
  ${owners.map(({ caller }) => caller)}::text[]) owner (workflow_id, customer_id, caller)`;

/** For `task_id = …`. The tasks are found by customer, because a caller may have millions. */
const anyTaskOf = (owners: Owner[]) =>
  anyOfQuery(sql`
    select id from ${tableOf(owners)}, lateral (
      select id, workflow_id, caller from tasks where customer_id = owner.customer_id and ${HAS_CUSTOMER} ${sql.raw(NO_FLATTENING)}
    ) task
    where task.workflow_id = owner.workflow_id and task.caller = owner.caller`);

/** Those of these tasks' owners of whom something is remembered. */
async function findRemembered(executor: Executor, taskIds: string[]): Promise<Owner[]> {
  const { rows } = await sql<Owner>`
    select distinct workflow_id as "workflowId", customer_id as "customerId", caller from tasks
    where id = any(${taskIds}::uuid[]) and ${sql.raw(hasRow(`user_memories where ${hasOwnerOf('tasks')}`))}
  `.execute(executor);
  return rows;
}

/** The memory without the customer's keys. It is all given up if a runner has stored something else than JSON. */
function withoutUserKeys(json: string, field?: string): string | null {
  try {
    const stored: unknown = JSON.parse(json);
    if (!isJsonObject(stored)) return null;
    const memory = field === undefined ? stored : stored[field];
    if (!isJsonObject(memory)) return null;
    const { ofConversation } = splitMemory(memory);
    return JSON.stringify(field === undefined ? ofConversation : { ...stored, [field]: ofConversation });
  } catch {
    return null;
  }
}

interface Copies {
  table: 'runs' | 'journal';
  column: 'context' | 'value';
  /** With `task_id`, it names a row. */
  key: 'first_turn' | 'position';
  condition: RawBuilder<unknown>;
  field?: string;
}

/** Where a durable run keeps memory for its replays: as it was at the start, and how it had changed at each wake. */
const COPIES: Copies[] = [
  { table: 'runs', column: 'context', key: 'first_turn', condition: sql`true`, field: 'memory' },
  { table: 'journal', column: 'value', key: 'position', condition: sql`event = 'woke'` },
];

/** One row at a time, because each may be large. */
async function eraseFromCopies(transaction: Executor, owners: Owner[], copies: Copies): Promise<void> {
  const [table, column, key] = [sql.table(copies.table), sql.ref(copies.column), sql.ref(copies.key)];
  const { rows } = await sql<{ taskId: string; key: string }>`
    select task_id as "taskId", ${key} as key from ${table}
    where task_id = ${anyTaskOf(owners)} and ${copies.condition} and strpos(${column}, ${`"${USER_PREFIX}`}) > 0
    order by task_id`.execute(transaction);
  for (const row of rows) {
    const isRow = sql`task_id = ${row.taskId} and ${key} = ${row.key}`;
    const read = await sql<{ json: string | null }>`
      select ${column} as json from ${table} where ${isRow} for update`.execute(transaction);
    const json = read.rows[0]?.json;
    if (!json) continue;
    await sql`update ${table} set ${column} = ${withoutUserKeys(json, copies.field)} where ${isRow}`.execute(
      transaction,
    );
  }
}

/** A turn that has been claimed may have read the memory, and then saves none of it. */
async function markReaders(transaction: Executor, owners: Owner[]): Promise<void> {
  for (const table of ['turns', 'held_turns'])
    await sql`
      update ${sql.table(table)} set user_memory_erased_in = claims
      where ${sql.raw(IS_LEASED)} and task_id = ${anyTaskOf(owners)}`.execute(transaction);
}

/** Under the locks of the tasks and of their queues, so no turn is claimed until the memory is gone. */
export async function eraseUserMemory(transaction: Executor, taskIds: string[]): Promise<void> {
  const owners = await findRemembered(transaction, taskIds);
  if (owners.length === 0) return;
  await markReaders(transaction, owners);
  await sql`delete from user_memories using ${tableOf(owners)} where ${sql.raw(hasOwnerOf('owner'))}`.execute(
    transaction,
  );
  for (const copies of COPIES) await eraseFromCopies(transaction, owners, copies);
}
