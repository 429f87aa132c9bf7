import {
  awaitsApproval,
  isSettled,
  isTerminal,
  type TaskState,
  type TaskStatus,
  type TaskUpdate,
  withHistoryLength,
} from '@moim/protocol';
import { type TaskEvent, updateOf } from './events';
import type { TaskRecord } from './task-record';
import type { TaskWatch } from './task-watch';

export interface NumberedUpdate {
  seq: number;
  update: TaskUpdate;
  /** Nothing follows it on this stream. */
  last: boolean;
}

type Listener = (record: TaskRecord, event: TaskEvent) => Promise<void> | undefined;

/** A task as it was read, and everything that happens to it afterwards. Close it when done. */
export class FollowedTask {
  constructor(
    readonly record: TaskRecord,
    private readonly watch: TaskWatch,
    /** The task was read as it stood at an event that its reader has seen. */
    private readonly resumed = false,
    /** The task's last event when it was read. */
    private readonly lastSeq = 0,
  ) {}

  /** Brings `record` up to where the task ends or asks for input. False when it was closed before that. */
  settle(onEvent?: Listener): Promise<boolean> {
    return this.advanceUntil(isSettled, onEvent);
  }

  /** The same, but past any question. */
  end(): Promise<boolean> {
    return this.advanceUntil(isTerminal);
  }

  /**
   * The snapshot, then every later event until the task ends or moves to a question.
   * With `awaitAnswer`, a snapshot that is already at a question does not end the stream, and no wait for an approval does.
   */
  async *updates({
    awaitAnswer,
    historyLength,
  }: {
    awaitAnswer: boolean;
    historyLength?: number;
  }): AsyncGenerator<NumberedUpdate[]> {
    const { ids, task, open } = this.record;
    let { seq } = this.record;
    // A stream that is resumed passes over a wait for an approval that the task has left behind.
    const endsAt = (status: TaskStatus) =>
      isSettled(status.state) && !(awaitsApproval(status) && (awaitAnswer || seq < this.lastSeq));
    let last = awaitAnswer ? isTerminal(task.status.state) : endsAt(task.status);
    const snapshot = { task: withHistoryLength(task, historyLength), open: [...open], resumed: this.resumed };
    yield [{ seq, update: { kind: 'snapshot', ...snapshot }, last }];

    while (!last) {
      const updates: NumberedUpdate[] = [];
      for (const stored of await this.watch.after(seq)) {
        const update = updateOf(ids, stored);
        seq = stored.seq;
        last = update.kind === 'status' && endsAt(update.status);
        updates.push({ seq, update, last });
        if (last) break;
      }
      if (updates.length === 0) return;
      yield updates;
    }
  }

  close(): void {
    this.watch.close();
  }

  private async advanceUntil(isReached: (state: TaskState) => boolean, onEvent?: Listener): Promise<boolean> {
    const { record } = this;
    while (!isReached(record.task.status.state)) {
      const events = await this.watch.after(record.seq);
      if (events.length === 0) return false;
      for (const stored of events) {
        if (isReached(record.task.status.state)) break;
        record.apply(stored);
        if (onEvent) await onEvent(record, stored.event);
      }
    }
    return true;
  }
}
