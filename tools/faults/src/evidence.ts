/** All that the checker is given. Times are on `performance.now()`. */

export const WORKFLOWS = ['teller', 'master', 'steady', 'payer', 'desk'] as const;
export type WorkflowName = (typeof WORKFLOWS)[number];
/** `payer` makes transfers, and `desk` relays them to it. */
export const isDurable = (workflow: WorkflowName): boolean => workflow === 'payer' || workflow === 'desk';

export const EFFECTS = ['debit', 'credit', 'refund'] as const;

/** The members who decide requests for approval, and their group. */
export const DECIDERS = ['kim', 'lee'] as const;
export type Decider = (typeof DECIDERS)[number];
export const GROUP = 'managers';

/** What a step is told to do, as its message's text. */
export interface Order {
  /** No other task has it. A sub-task's is its parent's with `/sub`. */
  name: string;
  /** It first asks for a confirmation, and does the rest in its second turn. */
  ask?: boolean;
  /** It has `teller` or `payer` do the rest. */
  delegate?: boolean;
  /** It has its effect in a thread, which a cancellation cannot stop. */
  inThread?: boolean;
  /** The `contextId` that it shares with other orders. Each adds one to a count in their memory. */
  conversation?: string;
  /** It streams "0,", "1," and so on, with a pause before each. */
  chunks?: number;
  /** Before each chunk, and before the effect. */
  pauseMs: number;
  /** The subject of the token that it is sent with. Steps do not read this, and report whom the platform names. */
  customer?: string;
  /** It has a file of this many bytes, which the step returns reversed. */
  fileBytes?: number;
  /** The rest is for transfers. The bank refuses this one's credit. */
  isRefused?: boolean;
  /** The desk calls the payer inside an effect, and does not relay. */
  inEffect?: boolean;
  /** A person must settle its doubts. */
  lacksCheck?: boolean;
  /** The bank gives no answer to the first try of each of its effects. */
  hangsUp?: 'before posting' | 'after posting';
  /** It tells the bank of each point that it reaches, so that a fault can catch it there. */
  isWatched?: boolean;
  /** It pays only once this many have approved. Otherwise it completes, with the request's outcome as its text. */
  approval?: { count: number; timeoutMs?: number };
}

/** One line in the bank's books. */
export interface Posting {
  effect: (typeof EFFECTS)[number];
  receipt: string;
  /** Whom the step was told that it acts for. */
  customer: string | null;
  at: number;
}

/** A task as a client was shown it. */
export interface Observation {
  taskId: string;
  state: string;
  /** Of its status. */
  text?: string;
  /** Of a failure. */
  reason?: string;
  /** Of a failed or canceled task: the ids of the sub-tasks that it says had completed. */
  completedSubTasks?: string[];
  /** Of a failed or canceled transfer: what it says of its effects. */
  effects?: { undone: number; standing: number };
  at: number;
}

export interface StreamedEvent {
  id: number;
  /** It stands for all events up to its id. */
  isSnapshot: boolean;
  /** What it adds to the response. */
  text: string;
}

export interface Decision {
  member: string;
  decision: 'approve' | 'refuse';
}

export interface SentDecision extends Decision {
  sentAt: number;
  /** admin-api has answered that it counts. */
  isTaken?: boolean;
  /** The request's outcome, if the answer has named one. */
  outcome?: string;
}

export interface StoredApproval {
  /** The order's name. */
  title: string;
  outcome: string;
  decisions: Decision[];
}

/** A file that was accepted, from a client or from a step. */
export interface TaskFile {
  url: string;
  /** Of what was uploaded, or of what the step must have made of that. */
  sha256: string;
  /** The hash of each download. It is null if the file was not found. */
  downloads: (string | null)[];
}

export interface Erasure {
  /** How many tasks admin-api has said that it erases, in each answer. */
  counts: number[];
  /** What the client could still reach, once the erasure was confirmed. */
  remains: string[];
}

/** What one client did with one task, and what it was shown. */
export interface History {
  workflow: WorkflowName;
  order: Order;
  startedAt: number;
  endedAt?: number;
  /** Each of these calls began after the last had ended, or at the same time as it. */
  observations: Observation[];
  /** Over all its connections, each resumed from the last id of the one before. */
  stream?: StreamedEvent[];
  /** How many of its different confirmations were taken. */
  confirmations?: number;
  wasCanceled?: boolean;
  decisions?: SentDecision[];
  files?: TaskFile[];
  /** What somebody other than its customer has asked for, and was shown. */
  leaks?: string[];
  /** Set from the moment at which one is asked for. */
  erasure?: Erasure;
  /** An answer that no fault excuses. */
  error?: string;
}

/** What the steps of one order have reported. */
export interface Entry {
  /** `process.endedAt` is set once the process that ran the turn is dead. */
  starts: {
    turn: number;
    taskId: string;
    customer: string | null;
    at: number;
    process: { endedAt?: number };
  }[];
  effects: number;
  /** Of the latest report, by the step's own clock. */
  lastAt: number;
  /** The count that it found in its conversation's memory. */
  count: number;
}

/** How a service has answered a call that was made while PostgreSQL hung. */
export interface Refusal {
  service: string;
  /** Absent if no answer came. */
  status?: number;
  afterMs: number;
}

export interface Fault {
  name: string;
  /** When it struck. An aimed fault has first waited for its transfer. */
  startedAt: number;
  endedAt: number;
  /** Whose sandboxes it killed. */
  killed?: WorkflowName;
  stopped?: WorkflowName;
  refusals?: Refusal[];
  /** The answer to a request that admin-api had begun when it was told to end. */
  drained?: { status?: number };
  /** Why it could not be carried through, such as a redeploy that has failed. */
  error?: string;
}

/** Faults that follow each other with no wait for a recovery. */
export interface Burst {
  faults: Fault[];
  /** How many of them struck while another held or was being recovered from. */
  overlaps: number;
  /** The end of the last. */
  endedAt: number;
  /** From then until new tasks completed everywhere, and those under way had ended. */
  recoveryMs: number;
  /** The same for the durable workflows, which that leaves out. */
  transfersRecoveryMs: number;
}

export interface StoredTask extends Observation {
  workflow: WorkflowName;
  order: Order;
  response: string;
  /** The customer whose token has listed it. */
  listedFor?: string;
}

export interface Evidence {
  histories: History[];
  /** By the order's name. */
  ledger: Map<string, Entry>;
  /** By the order's name. */
  postings: Map<string, Posting[]>;
  bursts: Burst[];
  /** Every task, as `ListTasks` shows it when all is over. */
  tasks: StoredTask[];
  /** Every request for approval, as the deciders see it then. */
  approvals: StoredApproval[];
  /** Lines of the platform's log that tell of a crash, or of an error that it did not expect. */
  crashes: string[];
}
