import { type Database, statement } from '@moim/database';
import { type Notification, notificationOf, taskNotFound, type TaskUpdate } from '@moim/protocol';
import { type SpanRef, spanRefOf } from '@moim/telemetry';
import { type TaskEvent, updateOf } from '../events';
import { workflowName } from '../store/fragments';
import { readEvents, readTaskAt } from '../store/read';
import type { PushClaim } from './leases';

export interface Push {
  notification: Notification;
  workflow: string;
  firstSpan: SpanRef | undefined;
  /** When its event was committed, in milliseconds since 1970. */
  at: number;
  /** It is a chunk or a progress report, of which a turn may have any number. */
  isMinor: boolean;
}

/** How many events are read at once for a dialect that is sent only some. */
const PAGE = 128;

const READ_TASK = statement<
  { taskId: string },
  {
    contextId: string;
    workflow: string;
    traceparent: string | null;
    tracestate: string | null;
  }
>(
  'read the task of a push',
  /* sql */ `
    select context_id as "contextId", ${workflowName('tasks.workflow_id')} as workflow, traceparent, tracestate
    from tasks where id = $taskId`,
);

const isMinor = (event: TaskEvent) =>
  event.kind === 'artifact'
    ? !event.lastChunk
    : event.kind === 'status' && event.state === 'working' && event.text !== undefined;

/** The first event after the acknowledged ones that the config is sent. Without a `push`, none up to `seq` is. */
export async function readNextPush(
  database: Database,
  claim: PushClaim,
): Promise<{ seq: number; push?: Push }> {
  const { taskId, dialect, ackedSeq, snapshotSeq } = claim;
  const [task] = await database.run(READ_TASK, { taskId });
  if (!task) throw taskNotFound();
  const ids = { taskId, contextId: task.contextId };
  let seq = ackedSeq;
  for (const stored of await readEvents(database, taskId, ackedSeq, dialect === '1.0' ? 1 : PAGE)) {
    seq = stored.seq;
    const taskByThen = async () => (await readTaskAt(database, ids, stored.seq)).task;
    const update: TaskUpdate =
      seq === snapshotSeq ? { kind: 'snapshot', task: await taskByThen() } : updateOf(ids, stored);
    const notification = await notificationOf(dialect, update, taskByThen);
    if (!notification) continue;
    const push = {
      notification,
      workflow: task.workflow,
      firstSpan: spanRefOf(task.traceparent, task.tracestate),
      // A webhook that was added later has not been kept waiting.
      at: Math.max(Date.parse(stored.at), claim.createdAt),
      isMinor: isMinor(stored.event),
    };
    return { seq, push };
  }
  return { seq };
}
