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
  errors: 'No service crashes, and no call gets an answer that it cannot act on',
  recovery: "Work moves again within 15 s of a fault's end, and durable transfers end within 25 s",
};

export interface Violation {
  rule: keyof typeof RULES;
  /** An order's name, or a fault's. */
  subject: string;
  detail: string;
}

export type Findings = Generator<[rule: Violation['rule'], detail: string]>;
