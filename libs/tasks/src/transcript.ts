/** A task as the exchanges that it was made of: each message, and what the agent did about it. */
import type { Database } from '@moim/database';
import { type Artifact, isSettled, type Message, type TaskStatus } from '@moim/protocol';
import type { StoredEvent } from './events';
import type { TaskScope } from './scope';
import { readEventsUpTo, readTask } from './store/read';
import { TaskRecord } from './task-record';

export interface TranscribedTurn {
  message: Message;
  sentAt: Date;
  /** Null while the turn waits or runs. */
  settledAt: Date | null;
  /** As the turn has left it, or has it now. */
  status: TaskStatus;
  /** Those that this turn has made or added to, with only its own parts. */
  artifacts: Artifact[];
  /** Set when the task was ended while this turn's question was open. */
  afterwards: TaskStatus | null;
}

function splitAtMessages(events: StoredEvent[]): StoredEvent[][] {
  const turns: StoredEvent[][] = [];
  for (const stored of events) {
    if (stored.event.kind === 'message') turns.push([]);
    turns.at(-1)?.push(stored);
  }
  return turns;
}

export async function readTranscript(database: Database, scope: TaskScope, taskId: string) {
  const { record } = await readTask(database, { ...scope, historyLength: 0 }, taskId);
  const events = await readEventsUpTo(database, taskId, record.seq);
  const taskOf = (some: StoredEvent[]) => new TaskRecord(record.ids, record.dialect, some).task;
  const turns = splitAtMessages(events).flatMap((own): TranscribedTurn[] => {
    const [first] = own;
    if (first?.event.kind !== 'message') return [];
    // A turn goes on after an approval.
    const ending = own.find(
      ({ event }, index) =>
        event.kind === 'status' &&
        isSettled(event.state) &&
        !(event.awaitsApproval && index < own.length - 1),
    );
    const end = ending ? own.indexOf(ending) + 1 : own.length;
    const { status, artifacts } = taskOf(own.slice(0, end));
    return [
      {
        message: first.event.message,
        sentAt: new Date(first.at),
        settledAt: ending ? new Date(ending.at) : null,
        status,
        artifacts,
        afterwards: end < own.length ? taskOf(own.slice(end)).status : null,
      },
    ];
  });
  return { turns, state: record.task.status.state, lastEventId: record.seq };
}
