import type { Database } from '@moim/database';
import { type Notification, notificationOf, type TaskUpdate } from '@moim/protocol';
import { updateOf } from '../events';
import { readEvents, readTaskAt, readTaskOrigin } from '../store/read';
import type { PushClaim } from './leases';

export interface NextPush {
  seq: number;
  /** Undefined when this config is sent none of the events up to `seq`. */
  notification: Notification | undefined;
  /** The trace of the task's first message. */
  traceparent: string | undefined;
}

/** How many events are read at once for a dialect that is sent only some. */
const PAGE = 128;

/** The first event after the acknowledged ones that the config is sent. */
export async function readNextPush(database: Database, claim: PushClaim): Promise<NextPush> {
  const { taskId, dialect, ackedSeq, snapshotSeq } = claim;
  const { ids, traceparent } = await readTaskOrigin(database, taskId);
  let seq = ackedSeq;
  for (const stored of await readEvents(database, taskId, ackedSeq, dialect === '1.0' ? 1 : PAGE)) {
    seq = stored.seq;
    const taskByThen = async () => (await readTaskAt(database, ids, stored.seq)).task;
    const update: TaskUpdate =
      seq === snapshotSeq ? { kind: 'snapshot', task: await taskByThen() } : updateOf(ids, stored);
    const notification = await notificationOf(dialect, update, taskByThen);
    if (notification) return { seq, notification, traceparent };
  }
  return { seq, notification: undefined, traceparent };
}
