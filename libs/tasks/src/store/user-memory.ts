/**
 * What a workflow remembers of a customer across conversations. A step sees it as `userMemory`. It travels to the
 * runner and back within the conversation's memory, with a prefix on its keys, so a durable run treats both alike.
 */
import { BatchColumns, type Database, statement } from '@moim/database';
import { NO_CUSTOMER, type Owner } from '../scope';
import { isAsRead, isWithinLimit, type KeyChanges, type StoredMemory } from './memory';

/** No key of a conversation's memory has it, because those are JSON strings. */
export const USER_PREFIX = 'user:';

export interface UserMemoryChange extends KeyChanges {
  owner: Owner;
}

export function withUserMemory(memory: StoredMemory, userMemory: StoredMemory | null): StoredMemory {
  if (userMemory) for (const [key, value] of Object.entries(userMemory)) memory[USER_PREFIX + key] = value;
  return memory;
}

/** The conversation's keys, and the customer's without their prefix. */
export function splitMemory<Value>(both: Record<string, Value>) {
  const entries = Object.entries(both);
  const ofUser = entries.filter(([key]) => key.startsWith(USER_PREFIX));
  if (ofUser.length === 0) return { ofConversation: both, ofUser: {} };
  return {
    ofConversation: Object.fromEntries(entries.filter(([key]) => !key.startsWith(USER_PREFIX))),
    ofUser: Object.fromEntries(ofUser.map(([key, value]) => [key.slice(USER_PREFIX.length), value])),
  };
}

/** For the row `task`. Null if it has no customer, or if the memory is larger than `mostBytes`. */
export const userMemoryOfTask = (mostBytes: number | null, mayExist = 'true'): string => /* sql */ `
  case when task.customer_id = '${NO_CUSTOMER}' then null
    when ${mayExist} then read_user_memory(task.workflow_id, task.customer_id, task.caller, ${mostBytes}) else '{}' end`;

export const USER_CHANGES = new BatchColumns<UserMemoryChange & { taskId: string }>('users', {
  task_id: ['uuid', ({ taskId }) => taskId],
  workflow_id: ['int', ({ owner }) => owner.workflowId],
  customer_id: ['uuid', ({ owner }) => owner.customerId],
  caller: ['text', ({ owner }) => owner.caller],
  patch: ['jsonb', ({ patch }) => JSON.stringify(patch)],
  memory_read: ['jsonb', ({ read }) => JSON.stringify(read)],
});

/** For a row of `user_memories`, and another row that has the same three columns. */
export const hasOwnerOf = (row: string): string => /* sql */ `
  user_memories.workflow_id = ${row}.workflow_id and user_memories.customer_id = ${row}.customer_id
  and user_memories.caller = ${row}.caller`;

const BEFORE = `coalesce(stored.memory, '{}')`;
const AFTER = `jsonb_strip_nulls(${BEFORE} || patch)`;

/**
 * Takes the commits from `fenced`. It only locks and checks, and `SAVE_USER_MEMORY` writes later. So a commit saves both
 * memories or neither, and a turn that is retried does not meet half of its own changes.
 */
export const CHECK_USER_MEMORY = /* sql */ `, checked as materialized (
  select users.*, stored.memory is null as is_new, ${AFTER} as memory,
    ${isAsRead(BEFORE)} and ${isWithinLimit(BEFORE, AFTER)} as fits
  from (
    select users.*, memory_limit from ${USER_CHANGES.table()} join fenced using (task_id)
    where earlier_obstacle is null and not has_read_erased_memory order by customer_id, caller
  ) users
  left join lateral (select memory from user_memories where ${hasOwnerOf('users')} for update) stored on true
)`;

export const USER_MEMORY_OBSTACLE = /* sql */ `
  case when task_id in (select task_id from checked where not fits) then 'user-memory-refused' end`;

/**
 * Takes the commits from `moved`. A row that was missing could not be locked. If another commit has added it meanwhile,
 * the statement fails with a duplicate key, and is run again.
 */
export const SAVE_USER_MEMORY = /* sql */ `, saved_users as materialized (
  select * from checked where task_id in (select task_id from moved)
), first_remembered as (
  insert into user_memories (workflow_id, customer_id, caller, memory)
  select workflow_id, customer_id, caller, memory from saved_users where is_new
), remembered_again as (
  insert into user_memories (workflow_id, customer_id, caller, memory)
  select workflow_id, customer_id, caller, memory from saved_users where not is_new
  on conflict (workflow_id, customer_id, caller) do update set memory = excluded.memory, updated_at = now()
)`;

const READ_USER_MEMORY = statement<Owner, { memory: StoredMemory }>(
  "read a customer's memory",
  /* sql */ `
    select memory from user_memories where workflow_id = $workflowId and customer_id = $customerId and caller = $caller`,
);

export const readUserMemory = async (database: Database, owner: Owner): Promise<StoredMemory> =>
  (await database.run(READ_USER_MEMORY, owner))[0]?.memory ?? {};
