import { columns, type Database, type Statement } from '@moim/database';
import type { JsonObject } from '@moim/protocol';
import type { TraceContext } from '@moim/telemetry';
import type { EncodedEvent } from '../events';
import { type ConfigRow, ON_CONFIG_CONFLICT } from '../pushes/configs';
import type { CallerScope } from '../scope';
import type { CreatedIn } from '../task-record';
import { isoTime } from './fragments';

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
}

export interface Acceptance {
  scope: CallerScope;
  taskId: string;
  /** 0 for a new task. Else the task's last event as the sender saw it: the message is an answer to that one. */
  afterSeq: number;
  conversationId: string;
  contextId: string;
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
  /** Its parent task has been erased, and nothing of it may be passed on. */
  orphaned: boolean;
  serving: boolean;
  pushed: boolean;
}

const ACCEPT: Statement<AcceptResult> = {
  name: 'accept messages',
  text: /* sql */ `
    with given as materialized (
      select given.*, position + backlog.size <= $2 as fits,
        -- The lock puts it before an erasure of its parent, which then finds it, or after.
        parent_task_id is not null and (
          select true from tasks where tasks.id = given.parent_task_id for key share) is null as orphaned
      from (select count(*) as size from turns where workflow_id = $1 and fence is null) backlog,
        unnest($3::uuid[], $4::int[], $5::int[], $6::text[], $7::uuid[], $8::json[], $9::text[], $10::uuid[],
               $11::text[], $12::uuid[], $13::json[], $14::json[], $15::int[], $16::json[], $17::json[], $18::text[])
        with ordinality
        as given (id, after_seq, tenant_id, caller, conversation_id, context_id, dialect, parent_task_id,
                  traceparent, message_key, event, excerpt, bytes, request, push, tracestate, position)
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt, message_key)
      select id, after_seq + 1, event, 'submitted', excerpt, message_key from given
      where fits and not orphaned and (after_seq = 0 or (
        select true from tasks where tasks.id = given.id and last_seq = after_seq for no key update))
      order by message_key
      on conflict (message_key) where message_key is not null do nothing
      returning task_id
    ), outcome as materialized (
      select *, id in (select task_id from recorded) as stored from given
    ), started as (
      insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id,
                         traceparent, tracestate, bytes, pushed)
      select id, tenant_id, $1, caller, conversation_id, context_id, dialect, parent_task_id, traceparent, tracestate,
        bytes, push is not null
      from outcome where stored and after_seq = 0
    ), continued as (
      update tasks
      set state = 'submitted', turn = turn + 1, last_seq = last_seq + 1, interrupted_at = null, updated_at = now(),
          bytes = bytes + ($15::int[])[array_position($3::uuid[], id)],
          pushed = pushed or ($17::json[])[array_position($3::uuid[], id)] is not null
      where id = any(array(select id from outcome where stored and after_seq > 0))
      returning id, pushed
    ), linked as (
      insert into later_parents (parent_task_id, task_id)
      select parent_task_id, id from outcome where stored and after_seq > 0 and parent_task_id is not null
      on conflict do nothing
    ), configured as (
      insert into push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash,
                                acked_seq, last_seq, snapshot_seq, due_at)
      select (push->>'id')::uuid, id, $1, push->>'dialect', push->>'sealed', push->>'origin', push->>'url_hash',
        after_seq, after_seq + 1, 1, now()
      from outcome where stored and push is not null
      ${ON_CONFIG_CONFLICT}
    ), queued as (
      insert into turns (task_id, workflow_id, request, traceparent)
      select id, $1, request, traceparent from outcome where stored order by position
    )
    select case when stored then ${isoTime('now()')} end as at, fits, orphaned,
      exists (select from queues where workflow_id = $1 and deployment_id is not null) as serving,
      push is not null or id in (select id from continued where pushed) as pushed
    from outcome order by position`,
};

/** Stores each message with its task and its turn, all or nothing. */
export const acceptMessages = (
  database: Database,
  workflowId: number,
  maxBacklog: number,
  batch: Acceptance[],
) =>
  database.run(ACCEPT, [
    workflowId,
    maxBacklog,
    ...columns(
      batch,
      (each) => each.taskId,
      (each) => each.afterSeq,
      (each) => each.scope.tenantId,
      (each) => each.scope.caller,
      (each) => each.conversationId,
      (each) => JSON.stringify(each.contextId),
      (each) => each.dialect,
      (each) => each.parentTaskId,
      (each) => each.trace.traceparent,
      (each) => each.messageKey,
      (each) => each.message.json,
      (each) => each.message.excerpt,
      (each) => each.bytes,
      (each) => each.request,
      (each) => each.push && JSON.stringify(each.push),
      (each) => each.trace.tracestate,
    ),
  ]);

const FIND_MESSAGE: Statement<{ taskId: string }> = {
  name: 'find message',
  text: /* sql */ `select task_id as "taskId" from task_events where message_key = $1`,
};

/** The task that already holds this message. For one that has been erased, the key itself. */
export async function findMessage(database: Database, messageKey: string): Promise<string | undefined> {
  const [found] = await database.run(FIND_MESSAGE, [messageKey]);
  return found?.taskId;
}
