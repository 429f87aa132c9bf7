import { isSettled, isTerminal, type TaskUpdate, withHistoryLength } from '@moim/protocol';
import { updateOf } from './events';
import type { TaskRecord } from './task-record';
import type { TaskWatch } from './task-watch';

export interface NumberedUpdate {
  seq: number;
  update: TaskUpdate;
  /** Nothing follows it on this stream. */
  last: boolean;
}

/** A task as it was read, and everything that happens to it afterwards. Close it when done. */
export class FollowedTask {
  constructor(
    readonly record: TaskRecord,
    private readonly watch: TaskWatch,
  ) {}

  /** Brings `record` up to where the task ends or asks for input. False when it was closed before that. */
  async settle(): Promise<boolean> {
    const { record } = this;
    while (!isSettled(record.task.status.state)) {
      const events = await this.watch.after(record.seq);
      if (events.length === 0) return false;
      for (const stored of events) if (!isSettled(record.task.status.state)) record.apply(stored);
    }
    return true;
  }

  /**
   * The snapshot, then every later event until the task ends or moves to a question.
   * With `awaitAnswer`, a snapshot that is already at a question does not end the stream.
   */
  async *updates({
    awaitAnswer,
    historyLength,
  }: {
    awaitAnswer: boolean;
    historyLength?: number;
  }): AsyncGenerator<NumberedUpdate[]> {
    const { ids, task } = this.record;
    let { seq } = this.record;
    let last = (awaitAnswer ? isTerminal : isSettled)(task.status.state);
    yield [{ seq, update: { kind: 'snapshot', task: withHistoryLength(task, historyLength) }, last }];

    while (!last) {
      const updates: NumberedUpdate[] = [];
      for (const stored of await this.watch.after(seq)) {
        const update = updateOf(ids, stored);
        seq = stored.seq;
        last = update.kind === 'status' && isSettled(update.status.state);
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
}
