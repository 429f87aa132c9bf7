/** Holds what clients saw against what steps did and what is stored. It knows nothing of the platform's insides. */
import { checkApproval } from './approval-checker';
import { checkBurst, nameOf } from './burst-checker';
import { checkCustomer, checkErased, checkLookUps } from './data-checker';
import {
  type Burst,
  type Entry,
  type Evidence,
  type History,
  isDurable,
  type Observation,
  type Order,
  type StoredApproval,
  type StoredTask,
} from './evidence';
import type { Findings, Violation } from './rules';
import { checkBooks } from './transfer-checker';

/** A killed process's sockets close a moment after the signal, and a turn may be sent to it until workers know. */
const NOTICE_MS = 2000;
const TERMINAL = ['completed', 'failed', 'canceled', 'rejected'];

const NO_REPORTS: Entry = { starts: [], effects: 0, lastAt: -Infinity, count: 0 };

/** One order: its task, what its steps reported, and the history of its client, or for a sub-task its parent's. */
interface Case {
  task: StoredTask;
  entry: Entry;
  history: History;
  isSubTask: boolean;
  /** The task itself, or for a sub-task its parent. */
  top: StoredTask | undefined;
}

const chunksOf = ({ chunks = 0, delegate }: Order) =>
  Array.from({ length: delegate ? 0 : chunks }, (_, number) => `${number},`).join('');

const describe = ({ state, text }: Observation) => `${state} (${text})`;

function* checkEnd({ task: { state, order }, history }: Case): Findings {
  const isWaiting =
    state === 'input-required' && order.ask && history.confirmations === undefined && !history.wasCanceled;
  if (!TERMINAL.includes(state) && !isWaiting) yield ['ends', `it is ${state}`];
}

function* checkStarts(entry: Entry): Findings {
  const turns = entry.starts.map(({ turn }) => turn);
  if (new Set(turns).size < turns.length || entry.effects > 1)
    yield ['once', `turns ${turns.join(', ')} started, with ${entry.effects} effects`];
}

function* checkTurns({ task, entry, history }: Case): Findings {
  if (entry.starts.some(({ taskId }) => taskId !== task.taskId)) yield ['once', 'it ran as another task'];
  if (![undefined, 1].includes(history.confirmations))
    yield ['once', `${history.confirmations} of two confirmations were taken`];
}

function* checkEffects({ task, entry, history }: Case): Findings {
  const { state, text = '', order } = task;
  const mayHaveOne = state === 'failed' || (state === 'canceled' && order.inThread);
  const expected = state === 'completed' ? [1] : mayHaveOne ? [0, 1] : [0];
  if (!expected.includes(Math.min(entry.effects, 1)))
    yield ['effects', `it is ${state}, with ${entry.effects} effects`];
  const lastTurn = history.confirmations === undefined ? 1 : 2;
  const saysUnstarted = state === 'rejected' || text.endsWith('The step was not started.');
  if (saysUnstarted && entry.starts.some(({ turn }) => turn === lastTurn))
    yield ['effects', `it is ${describe(task)}, but has started`];
}

function* checkCause({ task, entry, history, isSubTask, top }: Case, bursts: Burst[]): Findings {
  if (task.state === 'completed') return;
  // No fault excuses a history that never ended, or a process that still lives.
  const isDuring = (fault: { startedAt: number; endedAt: number }, from?: number, to?: number) =>
    from !== undefined && to !== undefined && fault.startedAt <= to && from <= fault.endedAt + NOTICE_MS;
  // The rest of its burst may keep the workers from noticing a fault.
  const met = bursts.flatMap(({ faults, endedAt }) =>
    faults.filter(({ startedAt }) => isDuring({ startedAt, endedAt }, history.startedAt, history.endedAt)),
  );
  if (task.reason === 'SANDBOX_LOST') {
    const kills = met.filter(({ killed }) => killed === task.workflow);
    const lastTurn = history.confirmations === undefined ? 1 : 2;
    const ranIn = entry.starts.find(({ turn }) => turn === lastTurn)?.process;
    if (isDurable(task.workflow)) yield ['lost', `it is durable, and ${describe(task)}`];
    else if (!kills.some((kill) => !ranIn || isDuring(kill, ranIn.endedAt, ranIn.endedAt)))
      yield ['lost', `it is ${describe(task)}, but no fault killed its sandbox`];
    return;
  }
  const hasCause: Record<string, boolean> = {
    failed: task.order.isRefused === true,
    rejected: met.some(({ stopped }) => stopped === (task.workflow === 'desk' ? 'payer' : task.workflow)),
    canceled: history.wasCanceled === true || (isSubTask && top?.state === 'failed'),
  };
  if (hasCause[task.state] === false) yield ['cause', `it is ${describe(task)}`];
}

function* checkStop({ task, entry, history, isSubTask, top }: Case): Findings {
  const ending = history.observations.find(({ state }) => state === 'failed' || state === 'canceled');
  if (!ending) return;
  if (entry.lastAt > ending.at)
    yield [
      'stops',
      `a step ran ${Math.ceil(entry.lastAt - ending.at)} ms after the client saw ${ending.state}`,
    ];
  if (isSubTask && (task.state === 'completed') !== (top?.completedSubTasks ?? []).includes(task.taskId))
    yield ['stops', `it is ${task.state}, and its parent says otherwise`];
}

/** The histories of one conversation. A turn whose sandbox was lost has saved nothing. */
function* checkConversation(
  histories: History[],
  { ledger }: Evidence,
  stored: Map<string, StoredTask[]>,
): Findings {
  const turns = histories
    .flatMap((history) => {
      const entry = ledger.get(history.order.name);
      const start = entry?.starts[0];
      return entry && start ? [{ ...history, ...entry, ranAt: start.at }] : [];
    })
    .sort((a, b) => a.ranAt - b.ranAt);
  let [saved, busyUntil, latestSentAt] = [0, -Infinity, -Infinity];
  for (const {
    order,
    ranAt,
    lastAt,
    count,
    startedAt,
    observations: [accepted],
  } of turns) {
    if (ranAt < busyUntil) yield ['order', `${order.name} started while another turn ran`];
    if (accepted && accepted.at < latestSentAt)
      yield ['order', `${order.name} was overtaken by a later message`];
    if (count !== saved) yield ['order', `${order.name} found a count of ${count}, after ${saved} turns`];
    saved = count + Number(stored.get(order.name)?.[0]?.state === 'completed');
    [busyUntil, latestSentAt] = [Math.max(busyUntil, lastAt), Math.max(latestSentAt, startedAt)];
  }
}

function* checkObservations({ task, history }: Case): Findings {
  for (const seen of history.observations) {
    if (seen.taskId !== task.taskId) yield ['once', 'its client was shown another task'];
    else if (TERMINAL.includes(seen.state) && describe(seen) !== describe(task))
      yield ['final', `it was ${describe(seen)}, and is ${describe(task)}`];
  }
  const firstEnding = history.observations.findIndex(({ state }) => TERMINAL.includes(state));
  if (
    firstEnding >= 0 &&
    !history.observations.slice(firstEnding).every(({ state }) => TERMINAL.includes(state))
  )
    yield ['final', `it was shown as ${history.observations.map(({ state }) => state).join(', ')}`];
}

function* checkStream({ task, history, isSubTask }: Case): Findings {
  const expected = chunksOf(task.order);
  const isRight =
    task.state === 'completed' ? task.response === expected : expected.startsWith(task.response);
  if (expected && !isRight) yield ['stream', `its stored response is "${task.response}"`];
  if (!history.stream || isSubTask) return;

  const ids = history.stream.map(({ id }) => id);
  const [firstId = 0] = ids;
  if (
    !history.stream.every(
      ({ id, isSnapshot }, place) => id === firstId + place && isSnapshot === (place === 0),
    )
  )
    yield ['stream', `its events' ids were ${ids.join(', ')}`];
  const streamed = history.stream.map(({ text }) => text).join('');
  if (streamed !== task.response) yield ['stream', `"${streamed}" was streamed of "${task.response}"`];
}

/** A master's answer is the state in which it saw its sub-task end. A relay ends as its sub-task has. */
function* checkDelegation(task: StoredTask, subTask: StoredTask | undefined): Findings {
  const isRight =
    task.workflow === 'desk'
      ? task.state === 'canceled' || (subTask && describe(subTask) === describe(task))
      : task.state !== 'completed' || task.text === subTask?.state;
  if (!isRight)
    yield ['final', `it is ${describe(task)}, and its sub-task is ${subTask && describe(subTask)}`];
}

/** The evidence, with what is stored grouped by the order's name. */
interface Records extends Evidence {
  stored: Map<string, StoredTask[]>;
  requests: Map<string, StoredApproval[]>;
}

function* checkOrder(name: string, history: History | undefined, records: Records): Findings {
  const { stored, requests } = records;
  const tasks = stored.get(name) ?? [];
  const entry = records.ledger.get(name) ?? NO_REPORTS;
  const postings = records.postings.get(name) ?? [];
  const isSubTask = name.endsWith('/sub');
  const [task] = tasks;
  if (!history) {
    yield ['once', 'no client has sent it'];
    return;
  }
  if (!isSubTask && history.error) yield ['errors', history.error];
  if (!isSubTask && history.endedAt === undefined) yield ['ends', 'its client still waits'];
  if (!isSubTask) yield* checkLookUps(history);
  yield* checkCustomer(history, entry, postings, tasks);
  yield* checkStarts(entry);
  if (history.erasure) {
    yield* checkErased(tasks, postings);
    return;
  }
  if (!task) {
    yield ['ends', 'it has no task'];
    return;
  }
  if (tasks.length > 1) yield ['once', `it has ${tasks.length} tasks`];

  const subject = { task, entry, history, isSubTask, top: stored.get(history.order.name)?.[0] };
  yield* checkEnd(subject);
  yield* checkTurns(subject);
  if (task.workflow === 'payer') yield* checkBooks(task, postings, history);
  else if (task.workflow !== 'desk') yield* checkEffects(subject);
  if (task.order.approval) yield* checkApproval(task, history, requests.get(name) ?? [], postings);
  yield* checkCause(subject, records.bursts);
  yield* checkStop(subject);
  yield* checkStream(subject);
  if (!isSubTask) yield* checkObservations(subject);
  if (task.order.delegate) yield* checkDelegation(task, stored.get(`${name}/sub`)?.[0]);
}

export function findViolations(evidence: Evidence): Violation[] {
  const stored = Map.groupBy(evidence.tasks, ({ order }) => order.name);
  const records = { ...evidence, stored, requests: Map.groupBy(evidence.approvals, ({ title }) => title) };
  const histories = new Map(evidence.histories.map((history) => [history.order.name, history]));
  const violations: Violation[] = [];
  const note = (subject: string, findings: Findings) => {
    for (const [rule, detail] of findings) violations.push({ rule, subject, detail });
  };
  for (const name of new Set([
    ...histories.keys(),
    ...stored.keys(),
    ...evidence.ledger.keys(),
    ...evidence.postings.keys(),
  ]))
    note(name, checkOrder(name, histories.get(name.replace(/\/sub$/, '')), records));
  for (const [name, shared] of Map.groupBy(evidence.histories, ({ order }) => order.conversation))
    if (name !== undefined) note(name, checkConversation(shared, evidence, stored));
  for (const burst of evidence.bursts) note(nameOf(burst), checkBurst(burst));
  for (const detail of evidence.crashes) violations.push({ rule: 'errors', subject: 'the log', detail });
  return violations;
}
