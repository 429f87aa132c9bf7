import { anyOf, BatchColumns, type BatchValues, type Database, statement, variants } from '@moim/database';
import type { JsonObject } from '@moim/protocol';
import type { TraceContext } from '@moim/telemetry';
import type { User } from '../customers';
import type { EncodedEvent, MessageEvent } from '../events';
import type { CallerScope } from '../scope';
import type { CreatedIn } from '../task-record';
import { isOnHold, NOW, taskWithId } from './fragments';
import { type ConfigRow, ON_CONFIG_CONFLICT } from './push-config-row';
import { waitingIn } from './turn-phases';

/** What a turn needs to know of the call that asked for it, besides the message. */
export interface TurnRequest {
  metadata?: JsonObject;
  acceptedOutputModes?: string[];
  /** The card's extensions that the call has activated. */
  extensions?: string[];
  /** Set for a call of an MCP tool, with the arguments that its schema declares. */
  tool?: { name: string; arguments: JsonObject };
  tracestate?: string;
  /** How many agents' calls lead to it. Undefined for an outside caller's. */
  depth?: number;
  /** The workflows of those calls, as `tenant/name`, from the outermost. */
  chain?: string[];
  user?: User;
  /** An earlier turn of its task has streamed a response. */
  hasResponse?: boolean;
}

export interface Acceptance {
  scope: CallerScope;
  taskId: string;
  /** 0 for a new task. Else the task's last event as the sender saw it: the message is an answer to that one. */
  afterSeq: number;
  conversationId: string;
  contextId: string;
  /** Its `contextId` has been made for it, so nothing has been said or remembered there before. */
  opensConversation: boolean;
  dialect: CreatedIn;
  push?: ConfigRow;
  parentTaskId: string | undefined;
  /** A `Customer` as JSON. */
  customer?: string;
  messageKey: string;
  fileIds?: string[];
  heldFor?: Date;
  message: EncodedEvent;
  /** A `TurnRequest` as JSON. */
  request: string;
  trace: TraceContext;
  /** Of the message, the request and the customer together. */
  bytes: number;
}

export interface AcceptResult {
  /** Null when nothing was stored: the backlog is full, the message is a repeat, or the task has moved on. */
  at: string | null;
  fits: boolean;
  /** Its parent task has been erased, or a task above it has failed or was canceled. Nothing may be passed on then. */
  parentIs: 'erased' | 'ended' | null;
  serving: boolean;
  pushed: boolean;
}

const MESSAGES = new BatchColumns<Acceptance>('given', {
  id: ['uuid', (each) => each.taskId],
  after_seq: ['int', (each) => each.afterSeq],
  tenant_id: ['int', (each) => each.scope.tenantId],
  caller: ['text', (each) => each.scope.caller],
  customer_id: ['uuid', (each) => each.scope.customerId],
  customer: ['json', (each) => each.customer],
  conversation_id: ['uuid', (each) => each.conversationId],
  context_id: ['json', (each) => JSON.stringify(each.contextId)],
  opens_conversation: ['bool', (each) => each.opensConversation],
  dialect: ['text', (each) => each.dialect],
  parent_task_id: ['uuid', (each) => each.parentTaskId],
  traceparent: ['text', (each) => each.trace.traceparent],
  tracestate: ['text', (each) => each.trace.tracestate],
  message_key: ['uuid', (each) => each.messageKey],
  event: ['json', (each) => each.message.json],
  excerpt: ['json', (each) => each.message.excerpt],
  request: ['json', (each) => each.request],
  push: ['json', (each) => each.push && JSON.stringify(each.push)],
  bytes: ['int', (each) => each.bytes],
  file_ids: ['text', (each) => each.fileIds?.join()],
  held_for: ['text', (each) => each.heldFor?.toISOString()],
});

/** For messages that answer a question. */
const CONTINUE_TASKS = /* sql */ `, continued as (
  update tasks
  set state = 'submitted', turn = turn + 1, last_seq = last_seq + 1, interrupted_at = null, updated_at = now(),
      customer = ${MESSAGES.lookUp('customer', 'id')},
      bytes = bytes + ${MESSAGES.lookUp('bytes', 'id')}, pushed = pushed or ${MESSAGES.lookUp('push', 'id')} is not null
  where id = ${anyOf('select id from outcome where stored and after_seq > 0')}
  returning id, pushed
), linked as (
  insert into later_parents (parent_task_id, task_id)
  select parent_task_id, id from outcome where stored and after_seq > 0 and parent_task_id is not null
  on conflict do nothing
)`;

const ATTACH_FILES = /* sql */ `, attached as (
  insert into task_files (task_id, blob_id)
  select id, file_id from outcome, unnest(string_to_array(file_ids, ',')::uuid[]) file_id where stored order by file_id
  on conflict do nothing
)`;

const CONFIGURE_PUSHES = /* sql */ `, configured as (
  insert into push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash,
                            acked_seq, last_seq, snapshot_seq, due_at)
  select (push->>'id')::uuid, id, $workflowId, push->>'dialect', push->>'sealed', push->>'origin', push->>'url_hash',
    after_seq, after_seq + 1, 1, now()
  from outcome where stored and push is not null
  ${ON_CONFIG_CONFLICT}
)`;

/**
 * The function locks the tasks above the message. So an erasure or a failure up there either comes first, and the
 * message is refused, or comes later, and finds the new sub-task.
 */
const CHECK_PARENT = /* sql */ `left join check_parent(parent_task_id, conversation_id) on true`;
const NO_PARENT = /* sql */ `cross join (select null::text as refusal, null::uuid as turn_group) parent`;

/** The messages of a batch share one `now()`. This keeps their order. */
const QUEUED_AT = /* sql */ `now() + (position - 1) * interval '1 microsecond'`;

const IS_STILL_AT_QUESTION = /* sql */ `
  select true from tasks where tasks.id = given.id and last_seq = after_seq and not ${isOnHold('given.id')} for no key update`;

const HOLD_TASKS = /* sql */ `, held as (
  insert into holds select id, $workflowId from outcome where stored and restored_at is not null
), held_turn as (
  insert into held_turns (task_id, workflow_id, request, traceparent, turn_conversation_id, group_id, sender_task_id)
  select id, $workflowId, request, traceparent, conversation_id, turn_group, parent_task_id
  from outcome where stored and restored_at is not null
)`;

/** A task from before a restore may have made this new sub-task once already. */
const PARENTS_RESTORE = `(select restored_at from ${taskWithId('given.parent_task_id')} parent where after_seq = 0)`;

const MEMBERS_ABOVE = /* sql */ `(
  select case when starts_with(parent.caller, 'member:') then array_append(members_above, parent.caller) else members_above end
  from ${taskWithId('outcome.parent_task_id')} parent)`;

const accepting = variants<
  { workflowId: number; maxBacklog: number; given: BatchValues },
  AcceptResult,
  'answers' | 'parents' | 'pushes' | 'files' | 'holds'
>(
  'accept messages',
  ['answers', 'parents', 'pushes', 'files', 'holds'],
  ({ answers, parents, pushes, files, holds }) => /* sql */ `
    with given as materialized (
      select given.*, refusal, turn_group, coalesce(held_for::timestamptz, ${parents ? PARENTS_RESTORE : 'null'}) as restored_at,
        position + (select count(*) from turns where ${waitingIn('$workflowId')}) <= $maxBacklog as fits
      from ${MESSAGES.table({ numbered: true })} ${parents ? CHECK_PARENT : NO_PARENT}
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt, message_key)
      select id, after_seq + 1, event, 'submitted', excerpt, message_key from given
      where fits and refusal is null ${answers ? `and (after_seq = 0 or (${IS_STILL_AT_QUESTION}))` : ''}
      order by message_key
      on conflict (message_key) where message_key is not null do nothing
      returning task_id
    ), outcome as not materialized (
      select *, id = ${anyOf('select task_id from recorded')} as stored from given
    ), started as (
      insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id,
                         traceparent, tracestate, bytes, pushed, restored_at, customer_id, customer, members_above)
      select id, tenant_id, $workflowId, caller, conversation_id, context_id, dialect, parent_task_id,
        traceparent, tracestate, bytes, push is not null, restored_at, customer_id, customer, ${parents ? MEMBERS_ABOVE : 'null'}
      from outcome where stored and after_seq = 0
    ), queued as (
      insert into turns (task_id, workflow_id, request, traceparent, opens_conversation, turn_conversation_id, group_id,
                         sender_task_id, queued_at, run_revision)
      select id, $workflowId, request, traceparent, opens_conversation, conversation_id, turn_group,
        parent_task_id, ${QUEUED_AT}, ${answers ? '(select revision from runs where task_id = id for share)' : 'null'}
      from outcome where stored and restored_at is null
    ) ${holds || parents ? HOLD_TASKS : ''} ${answers ? CONTINUE_TASKS : ''} ${pushes ? CONFIGURE_PUSHES : ''} ${files ? ATTACH_FILES : ''}
    select case when stored then ${NOW} end as at, fits, refusal as "parentIs",
      exists (select from queues where workflow_id = $workflowId and deployment_id is not null) as serving,
      push is not null ${answers ? 'or id in (select id from continued where pushed)' : ''} as pushed
    from outcome order by position`,
);

/** Stores each message with its task and a waiting turn, all or nothing. */
export function acceptMessages(
  database: Database,
  workflowId: number,
  maxBacklog: number,
  batch: Acceptance[],
) {
  const has = {
    answers: batch.some((each) => each.afterSeq > 0),
    parents: batch.some((each) => each.parentTaskId !== undefined),
    pushes: batch.some((each) => each.push !== undefined),
    files: batch.some((each) => each.fileIds?.length),
    holds: batch.some((each) => each.heldFor !== undefined),
  };
  return database.run(accepting(has), { workflowId, maxBacklog, given: MESSAGES.valuesOf(batch) });
}

export interface StoredMessage {
  taskId: string;
  seq: number;
  /** Null once its task has been erased. */
  event: MessageEvent | null;
}

const FIND_MESSAGE = statement<{ messageKey: string }, StoredMessage>(
  'find message',
  /* sql */ `select task_id as "taskId", seq, event from task_events where message_key = $messageKey`,
);

/** The message that was accepted under this key, if any. */
export async function findMessage(
  database: Database,
  messageKey: string,
): Promise<StoredMessage | undefined> {
  return (await database.run(FIND_MESSAGE, { messageKey }))[0];
}
