import { BatchColumns, type BatchValues, type Database, NO_FLATTENING, statement } from '@moim/database';
import { type Message, parseExactJson } from '@moim/protocol';
import { type Excerpt, excerptOf, historyMessageOf, type MessageEvent, type TaskEvent } from '../events';
import { NO_CUSTOMER } from '../scope';
import type { ModelCounts } from '../token-counts';
import type { TurnRequest } from './accept';
import { taskWithId } from './fragments';
import type { StoredMemory } from './memory';
import type { StoredRun } from './run-input';
import { joinSnapshot, LAST_EVENT, type SnapshotHead } from './snapshots';
import { hasFence } from './turn-phases';
import { userMemoryOfTask, withUserMemory } from './user-memory';

export interface TurnInput {
  fence: number;
  taskId: string;
  contextId: string;
  conversationId: string;
  caller: string;
  customerId: string;
  turn: number;
  request: TurnRequest;
  message: Message;
  /** The task's earlier messages. They can be many, and are only passed on, so most are never parsed. */
  historyJson: string;
  /** The conversation's latest messages, ending with this one. */
  conversation: Excerpt[];
  /** The conversation's, and under `USER_PREFIX` the customer's. */
  memory: StoredMemory;
  /** Set if its task has an open durable run. */
  run?: StoredRun;
  /** What the task's earlier turns and attempts have used. */
  tokenUsage: ModelCounts[] | null;
}

/**
 * A turn that opens its conversation has no past to read, except its customer's memory. Its input comes with its first
 * claim, unless it is large.
 */
export type OpeningRow = Pick<TurnInput, 'conversationId' | 'caller' | 'customerId'> & {
  opening: [request: TurnRequest, event: MessageEvent, userMemory: StoredMemory | null] | null;
};

const MOST_OPENING_BYTES = 64 * 1024;

const OPENING_USER_MEMORY = userMemoryOfTask(MOST_OPENING_BYTES, '(select has_user_memories($workflowId))');

/** From the rows `turn` and `task`, in a statement that takes `workflowId`. */
export const OPENING_COLUMNS = /* sql */ `
  task.conversation_id as "conversationId", task.caller, task.customer_id as "customerId",
  case when turn.opens_conversation and turn.claims = 1 and task.bytes <= ${MOST_OPENING_BYTES} then
    (select to_json(array[turn.request, event, (${OPENING_USER_MEMORY})::json])
     from task_events where task_id = task.id and seq = 1)
  end as opening`;

export function openingInputOf(row: OpeningRow & Pick<TurnInput, 'fence' | 'taskId'>): TurnInput | undefined {
  if (!row.opening) return undefined;
  const [request, event, userMemory] = row.opening;
  if (!userMemory && row.customerId !== NO_CUSTOMER) return undefined;
  const { message } = event;
  const excerpt = excerptOf(event);
  return {
    fence: row.fence,
    taskId: row.taskId,
    contextId: message.contextId ?? '',
    conversationId: row.conversationId,
    caller: row.caller,
    customerId: row.customerId,
    turn: 1,
    request,
    message,
    historyJson: '[]',
    conversation: excerpt ? [excerpt] : [],
    memory: withUserMemory({}, userMemory),
    tokenUsage: null,
  };
}

const CONVERSATION_LENGTH = 20;

interface InputRow extends Omit<TurnInput, 'message' | 'historyJson'> {
  userMemory: StoredMemory | null;
  /** Of the task's snapshot, if it has one. */
  head: string | null;
  earlierHistory: string | null;
  /** Those after the snapshot that add to the history. */
  events: [number, TaskEvent][] | null;
}

type ClaimId = Pick<TurnInput, 'taskId' | 'fence'>;

const CLAIMS = new BatchColumns<ClaimId>('claim', {
  task_id: ['uuid', (each) => each.taskId],
  fence: ['bigint', (each) => each.fence],
});

/** `turn` is a query that gives the `request`. */
const readingInputs = (name: string, turn: string) =>
  statement<{ claim: BatchValues }, InputRow>(
    name,
    /* sql */ `
    select claim.fence::float8, task.id as "taskId", context_id as "contextId", conversation_id as "conversationId",
      caller, customer_id as "customerId", turn, request, head, earlier_history as "earlierHistory",
      token_usage as "tokenUsage",
      (select json_agg(json_build_array(seq, event) order by seq)
       from task_events where task_id = task.id and seq > coalesce(snapshot.seq, 0) and excerpt is not null) as events,
      coalesce((select jsonb_strip_nulls(memory) from conversations where id = task.conversation_id), '{}') as memory,
      ${userMemoryOfTask(null)} as "userMemory",
      (select json_agg(excerpt order by current, at, task_id, seq) from (
        select said.*, said.task_id = task.id and said.seq = max(said.seq) over (partition by said.task_id) as current
        from (
          (select id from tasks where conversation_id = task.conversation_id and id <= task.id
           order by id desc limit ${CONVERSATION_LENGTH})
          union all
          (select id from tasks where conversation_id = task.conversation_id and id > task.id and task.turn > 1
           order by id desc limit ${CONVERSATION_LENGTH})
        ) near
        cross join lateral (
          select task_id, seq, at, excerpt from task_events where task_id = near.id and excerpt is not null
          order by seq desc limit ${CONVERSATION_LENGTH}
        ) said
        order by current desc, at desc, task_id desc, seq desc limit ${CONVERSATION_LENGTH}
      ) latest) as conversation
    from ${CLAIMS.table()}
    cross join lateral (${turn} ${NO_FLATTENING}) turns
    cross join lateral ${taskWithId('claim.task_id')} task ${joinSnapshot(`${LAST_EVENT}`)}`,
  );

const READ_INPUTS = readingInputs(
  'read turn inputs',
  `select * from turns where task_id = claim.task_id and ${hasFence('claim.fence')}`,
);
const READ_TRIAL_INPUTS = readingInputs('read inputs for a trial', `select '{}'::json as request`);

/** Read after the claim has committed, so it holds the memory of every turn that ended before this one began. */
export async function readTurnInputs(database: Database, claims: ClaimId[]): Promise<TurnInput[]> {
  return inputsIn(await database.run(READ_INPUTS, { claim: CLAIMS.valuesOf(claims) }));
}

/** For a replay that holds no claim, because it writes nothing. */
export async function readTrialInputs(database: Database, trials: ClaimId[]): Promise<TurnInput[]> {
  return inputsIn(await database.run(READ_TRIAL_INPUTS, { claim: CLAIMS.valuesOf(trials) }));
}

function inputsIn(rows: InputRow[]): TurnInput[] {
  return rows.flatMap(({ head, earlierHistory, events, userMemory, ...input }) => {
    const ids = { taskId: input.taskId, contextId: input.contextId };
    const recent = [
      ...(head === null ? [] : (parseExactJson(head) as SnapshotHead).history),
      ...(events ?? []).flatMap(([seq, event]) => historyMessageOf(ids, seq, event) ?? []),
    ];
    const message = recent.pop();
    const historyJson = `[${earlierHistory ? `${earlierHistory},` : ''}${JSON.stringify(recent).slice(1)}`;
    return message
      ? [{ ...input, message, historyJson, memory: withUserMemory(input.memory, userMemory) }]
      : [];
  });
}
