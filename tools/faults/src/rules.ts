export const MOST_RECOVERY_MS = 15_000;
/** A transfer may also wait for its settling time and for a person, and then has several commits to go. */
export const MOST_TRANSFERS_RECOVERY_MS = 25_000;
export const KILLED_WORKER = 'kill a worker';
export const MOST_TAKEOVER_MS = 5000;
export const MOST_REFUSAL_MS = 10_000;

export const RULES = {
  ends: 'Every accepted task ends or waits for input',
  once: 'No message makes two tasks, and no turn starts twice',
  final: 'No terminal state changes',
  stream: 'No stream skips or repeats an event',
  effects: 'A completed task has its effect, and one that says that it has none has none',
  twice: 'No effect of a transfer happens twice',
  books: 'A completed transfer has its debit and its credit, and any other has no debit or has it refunded',
  lost: "Only a sandbox's death gives SANDBOX_LOST, and never to a durable run",
  cause: 'No task fails, is rejected or is canceled without a cause',
  stops: 'A failed or canceled task and its sub-task do nothing more, and it names one that had completed',
  order: 'A conversation runs one turn at a time, in order of arrival, and loses no change to its memory',
  approval: 'Nothing is paid without its approval, or after a refusal',
  outcome: 'A request for approval has one outcome, which follows from the decisions that were made',
  files: 'A file that was accepted comes back with the same hash',
  customer: 'A step sees the customer who sent the message',
  privacy: "Nobody sees another customer's task or file",
  erasure: 'What an erasure has confirmed stays gone, and it takes nothing else',
  errors: 'No service crashes, and no call gets an answer that it cannot act on',
  recovery: "Work moves again within 15 s of the last fault's end, and durable transfers end within 25 s",
  takeover: 'Work moves again within 5 s of a killed worker',
  refusal: 'While PostgreSQL hangs, a call gets 503 within 10 s',
  drain: 'When admin-api is told to end, it answers the requests that it has begun',
};

export interface Violation {
  rule: keyof typeof RULES;
  /** An order's name, or a fault's. */
  subject: string;
  detail: string;
}

export type Findings = Generator<[rule: Violation['rule'], detail: string]>;
