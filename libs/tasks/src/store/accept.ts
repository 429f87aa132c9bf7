import { columns, type Database, jsonArray, type Statement, variants } from '@moim/database';
import type { JsonObject } from '@moim/protocol';
import type { TraceContext } from '@moim/telemetry';
import type { EncodedEvent, MessageEvent } from '../events';
import { type ConfigRow, ON_CONFIG_CONFLICT } from '../pushes/configs';
import type { CallerScope } from '../scope';
import type { CreatedIn } from '../task-record';
import { NOW } from './fragments';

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
  messageKey: string;
  message: EncodedEvent;
  /** A `TurnRequest` as JSON. */
  request: string;
  trace: TraceContext;
  /** Of the message and the request together. */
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

const CONTINUE_TASKS = /* sql */ `, continued as (
  update tasks
  set state = 'submitted', turn = turn + 1, last_seq = last_seq + 1, interrupted_at = null, updated_at = now(),
      bytes = bytes + ($13::int[])[array_position($3::uuid[], id)],
      pushed = pushed or ($18::json[])[array_position($3::uuid[], id)] is not null
  where id = any(array(select id from outcome where stored and after_seq > 0))
  returning id, pushed
), linked as (
  insert into later_parents (parent_task_id, task_id)
  select parent_task_id, id from outcome where stored and after_seq > 0 and parent_task_id is not null
  on conflict do nothing
)`;

const CONFIGURE_PUSHES = /* sql */ `, configured as (
  insert into push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash,
                            acked_seq, last_seq, snapshot_seq, due_at)
  select (push->>'id')::uuid, id, $1, push->>'dialect', push->>'sealed', push->>'origin', push->>'url_hash',
    after_seq, after_seq + 1, 1, now()
  from outcome where stored and push is not null
  ${ON_CONFIG_CONFLICT}
)`;

/** Its locks put the message before an erasure or a failure above it, which then finds the sub-task, or after. */
const CHECK_PARENT = /* sql */ `left join check_parent(parent_task_id, conversation_id) on true`;
const NO_PARENT = /* sql */ `cross join (select null::text as refusal, null::uuid as turn_group) parent`;

/** The messages of a batch share one `now()`. This keeps their order. */
const QUEUED_AT = /* sql */ `now() + (position - 1) * interval '1 microsecond'`;

const IS_AWAITED = /* sql */ `
  select true from tasks where tasks.id = given.id and last_seq = after_seq for no key update`;

const accepting = variants<AcceptResult, 'answers' | 'parents' | 'pushes'>(
  'accept messages',
  ({ answers, parents, pushes }) => /* sql */ `
    with given as materialized (
      select given.*, refusal, turn_group,
        position + (select count(*) from turns where workflow_id = $1 and fence is null) <= $2 as fits
      from unnest($3::uuid[], $4::int[], $5::int[], $6::text[], $7::uuid[], $8::bool[], $9::text[], $10::uuid[],
                  $11::text[], $12::uuid[], $13::int[], $14::text[], $15::json[], $16::json[], $17::json[],
                  $18::json[], $19::json[])
        with ordinality
        as given (id, after_seq, tenant_id, caller, conversation_id, opens_conversation, dialect, parent_task_id,
                  traceparent, message_key, bytes, tracestate, context_id, event, excerpt, push, request, position)
      ${parents ? CHECK_PARENT : NO_PARENT}
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt, message_key)
      select id, after_seq + 1, event, 'submitted', excerpt, message_key from given
      where fits and refusal is null ${answers ? `and (after_seq = 0 or (${IS_AWAITED}))` : ''}
      order by message_key
      on conflict (message_key) where message_key is not null do nothing
      returning task_id
    ), outcome as not materialized (
      select *, id = any(array(select task_id from recorded)) as stored from given
    ), started as (
      insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id,
                         traceparent, tracestate, bytes, pushed)
      select id, tenant_id, $1, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate,
        bytes, push is not null
      from outcome where stored and after_seq = 0
    ), queued as (
      insert into turns (task_id, workflow_id, request, traceparent, opens_conversation, turn_conversation_id, group_id,
                         sender_task_id, queued_at)
      select id, $1, request, traceparent, opens_conversation, conversation_id, turn_group, parent_task_id, ${QUEUED_AT}
      from outcome where stored
    ) ${answers ? CONTINUE_TASKS : ''} ${pushes ? CONFIGURE_PUSHES : ''}
    select case when stored then ${NOW} end as at, fits, refusal as "parentIs",
      exists (select from queues where workflow_id = $1 and deployment_id is not null) as serving,
      push is not null ${answers ? 'or id in (select id from continued where pushed)' : ''} as pushed
    from outcome order by position`,
);

/** Stores each message with its task and its turn, all or nothing. */
export function acceptMessages(
  database: Database,
  workflowId: number,
  maxBacklog: number,
  batch: Acceptance[],
) {
  const statement = accepting({
    answers: batch.some((each) => each.afterSeq > 0),
    parents: batch.some((each) => each.parentTaskId !== undefined),
    pushes: batch.some((each) => each.push !== undefined),
  });
  return database.run(statement, [
    workflowId,
    maxBacklog,
    ...columns(
      batch,
      (each) => each.taskId,
      (each) => each.afterSeq,
      (each) => each.scope.tenantId,
      (each) => each.scope.caller,
      (each) => each.conversationId,
      (each) => each.opensConversation,
      (each) => each.dialect,
      (each) => each.parentTaskId,
      (each) => each.trace.traceparent,
      (each) => each.messageKey,
      (each) => each.bytes,
      (each) => each.trace.tracestate,
    ),
    jsonArray(batch.map((each) => JSON.stringify(each.contextId))),
    jsonArray(batch.map((each) => each.message.json)),
    jsonArray(batch.map((each) => each.message.excerpt)),
    jsonArray(batch.map((each) => each.push && JSON.stringify(each.push))),
    jsonArray(batch.map((each) => each.request)),
  ]);
}

export interface StoredMessage {
  taskId: string;
  seq: number;
  /** Null once its task has been erased. */
  event: MessageEvent | null;
}

const FIND_MESSAGE: Statement<StoredMessage> = {
  name: 'find message',
  text: /* sql */ `select task_id as "taskId", seq, event from task_events where message_key = $1`,
};

/** The message that was accepted under this key, if any. */
export async function findMessage(
  database: Database,
  messageKey: string,
): Promise<StoredMessage | undefined> {
  return (await database.run(FIND_MESSAGE, [messageKey]))[0];
}
