/** Holds what clients saw against what steps did and what is stored. It knows nothing of the platform's insides. */
import type { Entry, Evidence, Fault, Order, Sighting, StoredTask, Story } from './evidence';

export const RULES = {
  ends: 'Every accepted task ends or waits for input',
  once: 'No message makes two tasks, and no turn starts twice',
  final: 'No terminal state changes',
  stream: 'No stream skips or repeats an event',
  effects: 'A completed task has its effect, and one that says that it has none has none',
  lost: "Only a sandbox's death gives SANDBOX_LOST",
  cause: 'No task fails, is rejected or is canceled without a cause',
  stops: 'A failed or canceled task and its sub-task do nothing more, and it names one that had completed',
  order: 'A conversation runs one turn at a time, in order of arrival, and loses no change to its memory',
  errors: 'No service crashes, and no call gets an answer that it cannot act on',
  recovery: "Work moves again within 15 s of a fault's end",
};

export interface Violation {
  rule: keyof typeof RULES;
  /** An order's name, or a fault's. */
  subject: string;
  detail: string;
}

export const MOST_RECOVERY_MS = 15_000;
/** A killed process's sockets close a moment after the signal, and a turn may be sent to it until workers know. */
const NOTICE_MS = 2000;
const TERMINAL = ['completed', 'failed', 'canceled', 'rejected'];

/** One order: its task, what its steps reported, and the story of its client, or for a sub-task its parent's. */
interface Case {
  task: StoredTask;
  entry: Entry;
  story: Story;
  isSubTask: boolean;
  /** The task itself, or for a sub-task its parent. */
  top: StoredTask | undefined;
}

type Findings = Generator<[rule: Violation['rule'], detail: string]>;

const chunksOf = ({ chunks = 0, delegate }: Order) =>
  Array.from({ length: delegate ? 0 : chunks }, (_, number) => `${number},`).join('');

const describe = ({ state, text }: Sighting) => `${state} (${text})`;

function* checkTurns({ task, entry, story }: Case): Findings {
  const turns = entry.starts.map(({ turn }) => turn);
  if (new Set(turns).size < turns.length || entry.effects > 1)
    yield ['once', `turns ${turns.join(', ')} started, with ${entry.effects} effects`];
  if (entry.starts.some(({ taskId }) => taskId !== task.taskId)) yield ['once', 'it ran as another task'];
  if (![undefined, 1].includes(story.confirmations))
    yield ['once', `${story.confirmations} of two confirmations were taken`];
}

function* checkEffects({ task, entry, story }: Case): Findings {
  const { state, text = '', order } = task;
  const isWaiting = state === 'input-required' && order.ask && story.confirmations === undefined;
  if (!TERMINAL.includes(state) && !isWaiting) yield ['ends', `it is ${state}`];

  const mayHaveOne = state === 'failed' || (state === 'canceled' && order.inThread);
  const expected = state === 'completed' ? [1] : mayHaveOne ? [0, 1] : [0];
  if (!expected.includes(Math.min(entry.effects, 1)))
    yield ['effects', `it is ${state}, with ${entry.effects} effects`];
  const lastTurn = story.confirmations === undefined ? 1 : 2;
  const saysUnstarted = state === 'rejected' || text.endsWith('The step was not started.');
  if (saysUnstarted && entry.starts.some(({ turn }) => turn === lastTurn))
    yield ['effects', `it is ${describe(task)}, but has started`];
}

function* checkCause({ task, entry, story, isSubTask, top }: Case, faults: Fault[]): Findings {
  const isDuring = (fault: Fault, from: number, to: number) =>
    fault.startedAt <= to && from <= fault.endedAt + NOTICE_MS;
  const met = faults.filter((fault) => isDuring(fault, story.startedAt, story.endedAt));
  if (task.reason === 'SANDBOX_LOST') {
    const kills = met.filter(({ killed }) => killed === task.workflow);
    const lastTurn = story.confirmations === undefined ? 1 : 2;
    const ranIn = entry.starts.find(({ turn }) => turn === lastTurn)?.process;
    if (!kills.some((kill) => !ranIn || isDuring(kill, ranIn.endedAt, ranIn.endedAt)))
      yield ['lost', `it is ${describe(task)}, but no fault killed its sandbox`];
    return;
  }
  const hasCause = {
    failed: false,
    rejected: met.some(({ stopped }) => stopped === task.workflow),
    canceled: story.wasCanceled === true || (isSubTask && top?.state === 'failed'),
  };
  if (hasCause[task.state] === false) yield ['cause', `it is ${describe(task)}`];
}

function* checkStop({ task, entry, story, isSubTask, top }: Case): Findings {
  const ending = story.sightings.find(({ state }) => state === 'failed' || state === 'canceled');
  if (!ending) return;
  if (entry.lastAt > ending.at)
    yield [
      'stops',
      `a step ran ${Math.ceil(entry.lastAt - ending.at)} ms after the client saw ${ending.state}`,
    ];
  if (isSubTask && (task.state === 'completed') !== (top?.completedSubTasks ?? []).includes(task.taskId))
    yield ['stops', `it is ${task.state}, and its parent says otherwise`];
}

/** The stories of one conversation. A turn whose sandbox was lost has saved nothing. */
function* checkConversation(
  stories: Story[],
  { ledger }: Evidence,
  stored: Map<string, StoredTask[]>,
): Findings {
  const turns = stories
    .map((story) => ({ ...story, ...ledger.get(story.order.name) }))
    .filter(({ starts }) => starts?.length > 0)
    .sort((a, b) => a.starts[0].at - b.starts[0].at);
  let [saved, busyUntil, latestSentAt] = [0, -Infinity, -Infinity];
  for (const { order, starts, lastAt, count, startedAt, sightings } of turns) {
    if (starts[0].at < busyUntil) yield ['order', `${order.name} started while another turn ran`];
    if (sightings[0]?.at < latestSentAt) yield ['order', `${order.name} was overtaken by a later message`];
    if (count !== saved) yield ['order', `${order.name} found a count of ${count}, after ${saved} turns`];
    saved = count + Number(stored.get(order.name)?.[0].state === 'completed');
    [busyUntil, latestSentAt] = [Math.max(busyUntil, lastAt), Math.max(latestSentAt, startedAt)];
  }
}

function* checkSightings({ task, story }: Case): Findings {
  for (const seen of story.sightings) {
    if (seen.taskId !== task.taskId) yield ['once', 'its client was shown another task'];
    else if (TERMINAL.includes(seen.state) && describe(seen) !== describe(task))
      yield ['final', `it was ${describe(seen)}, and is ${describe(task)}`];
  }
  const firstEnding = story.sightings.findIndex(({ state }) => TERMINAL.includes(state));
  if (firstEnding >= 0 && !story.sightings.slice(firstEnding).every(({ state }) => TERMINAL.includes(state)))
    yield ['final', `it was shown as ${story.sightings.map(({ state }) => state).join(', ')}`];
}

function* checkStream({ task, story, isSubTask }: Case): Findings {
  const expected = chunksOf(task.order);
  const isRight =
    task.state === 'completed' ? task.response === expected : expected.startsWith(task.response);
  if (expected && !isRight) yield ['stream', `its stored response is "${task.response}"`];
  if (!story.stream || isSubTask) return;

  const ids = story.stream.map(({ id }) => id);
  if (
    !story.stream.every(({ id, isSnapshot }, place) => id === ids[0] + place && isSnapshot === (place === 0))
  )
    yield ['stream', `its events' ids were ${ids.join(', ')}`];
  const streamed = story.stream.map(({ text }) => text).join('');
  if (streamed !== task.response) yield ['stream', `"${streamed}" was streamed of "${task.response}"`];
}

function* checkOrder(
  name: string,
  story: Story | undefined,
  stored: Map<string, StoredTask[]>,
  evidence: Evidence,
): Findings {
  const tasks = stored.get(name) ?? [];
  const isSubTask = name.endsWith('/sub');
  if (!story) return yield ['once', 'no client has sent it'];
  if (!isSubTask && story.trouble) yield ['errors', story.trouble];
  if (tasks.length === 0) return yield ['ends', 'it has no task'];
  if (tasks.length > 1) yield ['once', `it has ${tasks.length} tasks`];

  const entry = evidence.ledger.get(name) ?? { starts: [], effects: 0 };
  const subject = { task: tasks[0], entry, story, isSubTask, top: stored.get(story.order.name)?.[0] };
  yield* checkTurns(subject);
  yield* checkEffects(subject);
  yield* checkCause(subject, evidence.faults);
  yield* checkStop(subject);
  yield* checkStream(subject);
  if (!isSubTask) yield* checkSightings(subject);

  // A master's answer is the state in which it saw its sub-task end.
  const [{ order, state, text }] = tasks;
  const subState = stored.get(`${name}/sub`)?.[0].state;
  if (order.delegate && state === 'completed' && text !== subState)
    yield ['final', `its sub-task was ${text}, and is ${subState}`];
}

export function findViolations(evidence: Evidence): Violation[] {
  const stored = Map.groupBy(evidence.tasks, ({ order }) => order.name);
  const stories = new Map(evidence.stories.map((story) => [story.order.name, story]));
  const violations: Violation[] = [];
  for (const name of new Set([...stories.keys(), ...stored.keys(), ...evidence.ledger.keys()])) {
    for (const [rule, detail] of checkOrder(name, stories.get(name.replace(/\/sub$/, '')), stored, evidence))
      violations.push({ rule, subject: name, detail });
  }
  for (const [subject, shared] of Map.groupBy(evidence.stories, ({ order }) => order.conversation)) {
    if (subject === undefined) continue;
    for (const [rule, detail] of checkConversation(shared, evidence, stored))
      violations.push({ rule, subject, detail });
  }
  for (const { name, recoveryMs } of evidence.faults) {
    if (recoveryMs > MOST_RECOVERY_MS)
      violations.push({ rule: 'recovery', subject: name, detail: `it took ${Math.round(recoveryMs)} ms` });
  }
  for (const detail of evidence.crashes) violations.push({ rule: 'errors', subject: 'the log', detail });
  return violations;
}
