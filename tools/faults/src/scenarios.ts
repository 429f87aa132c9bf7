/** What clients do. Each scenario takes one order through one task, and writes down all that it is shown. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  firstText,
  present,
  type Reply,
  stateOf,
  type StatusUpdate,
  textOf,
  type WireTask,
} from '@moim/testing/harness';
import { type Caller, UnexpectedAnswer } from './caller';
import type { History, Observation, Order, StreamedEvent, WorkflowName } from './evidence';
import type { SeededRandom } from './seeded-random';

const UNSUPPORTED = -32004;
const NOT_CANCELABLE = -32002;

export const isRunning = (state: string): boolean => state === 'submitted' || state === 'working';

export const observationOf = (task: WireTask | StatusUpdate): Observation => ({
  taskId: 'id' in task ? task.id : task.taskId,
  state: stateOf(task),
  text: textOf(task),
  reason: task.metadata?.error?.reason,
  completedSubTasks: task.metadata?.error?.metadata.subTasks?.flatMap(({ taskId, state }) =>
    state === 'completed' ? taskId : [],
  ),
  effects: task.metadata?.error?.metadata.effects,
  at: performance.now(),
});

export const responseOf = (task: WireTask): string => firstText(task.artifacts?.[0]) ?? '';

export function resultOf<Result>({ result, error }: Reply<Result>): Result {
  if (result === undefined) throw new UnexpectedAnswer(JSON.stringify(error));
  return result;
}

/** One client on its way through one scenario. */
class Session {
  constructor(
    readonly history: History,
    readonly caller: Caller,
    readonly random: SeededRandom,
  ) {}

  /** The same `label` makes the same message. */
  params(
    label: string,
    { taskId, returnImmediately }: { taskId?: string; returnImmediately?: boolean } = {},
  ) {
    const { order } = this.history;
    const parts = [{ text: JSON.stringify(order) }];
    const ids = { messageId: `${order.name} ${label}`, taskId, contextId: order.conversation };
    const message = { ...ids, role: 'ROLE_USER', parts };
    return { message, configuration: { returnImmediately } };
  }

  observe(task: WireTask | StatusUpdate): Observation {
    const observation = observationOf(task);
    this.history.observations.push(observation);
    return observation;
  }

  /** With a gateway, it goes to that one however often it fails. */
  async send(label: string, options?: Parameters<Session['params']>[1], gateway?: number) {
    return this.observe(
      resultOf(await this.caller.call('SendMessage', this.params(label, options), gateway)).task,
    );
  }

  async poll({ taskId: id, state }: Observation): Promise<void> {
    for (let waitMs = 100; isRunning(state); waitMs = Math.min(1000, 2 * waitMs)) {
      await sleep(waitMs);
      ({ state } = this.observe(resultOf(await this.caller.call('GetTask', { id }))));
    }
  }

  async cancel(known: Observation): Promise<void> {
    this.history.wasCanceled = true;
    const reply = await this.caller.call('CancelTask', { id: known.taskId });
    await this.poll(reply.error?.code === NOT_CANCELABLE ? known : this.observe(resultOf(reply)));
  }
}

async function streamed(session: Session): Promise<void> {
  const { history, caller } = session;
  const stream: StreamedEvent[] = [];
  history.stream = stream;
  await caller.stream(session.params('first'), ({ task, statusUpdate, artifactUpdate }, id) => {
    const text = task ? responseOf(task) : (firstText(artifactUpdate?.artifact) ?? '');
    stream.push({ id, isSnapshot: task !== undefined, text });
    return (
      !artifactUpdate &&
      !isRunning(session.observe(present(task ?? statusUpdate, `the content of event ${id}`)).state)
    );
  });
}

/** A double click: two different confirmations, one at each gateway. */
export async function confirmedTwice(session: Session): Promise<void> {
  const { taskId, state } = await session.send('first');
  if (state !== 'input-required') return;
  const replies = await Promise.all(
    [0, 1].map((gateway) =>
      session.caller.call('SendMessage', session.params(`yes ${gateway}`, { taskId }), gateway),
    ),
  );
  const taken = replies.filter(({ error }) => error?.code !== UNSUPPORTED);
  session.history.confirmations = taken.length;
  for (const reply of taken) session.observe(resultOf(reply).task);
}

export interface Scenario {
  /** Its share of a run's tasks. */
  weight: number;
  workflow: WorkflowName;
  order: (random: SeededRandom) => Omit<Order, 'name'>;
  play: (session: Session) => Promise<unknown>;
}

const brief = (random: SeededRandom) => ({ pauseMs: random.pick([0, 0, 10, 50, 200, 500]) });
const asking = (random: SeededRandom) => ({ ...brief(random), ask: true });
const chunked = (random: SeededRandom) => ({
  chunks: random.between(1, 12),
  pauseMs: random.pick([0, 5, 40]),
});
export const blocking = (session: Session) => session.send('first');
const start = (session: Session) => session.send('first', { returnImmediately: true });
export const sentTwice = (session: Session) =>
  Promise.all([0, 1].map((gateway) => session.send('first', {}, gateway)));
export const polled = async (session: Session) => session.poll(await start(session));

export async function canceled(session: Session): Promise<void> {
  const known = await start(session);
  await sleep(session.random.pick([0, 0, 10, 50]));
  await session.cancel(known);
}

export const SCENARIOS = {
  blocking: { weight: 20, workflow: 'teller', order: brief, play: blocking },
  'blocking, where no sandbox dies': { weight: 10, workflow: 'steady', order: brief, play: blocking },
  'sent to both gateways at once': {
    weight: 10,
    workflow: 'teller',
    order: brief,
    play: sentTwice,
  },
  polled: { weight: 5, workflow: 'teller', order: brief, play: polled },
  'in a shared conversation': {
    weight: 8,
    workflow: 'teller',
    order: (random) => ({
      pauseMs: random.pick([0, 10, 50]),
      conversation: random.pick(['one', 'two', 'three']),
    }),
    play: polled,
  },
  streamed: { weight: 20, workflow: 'teller', order: chunked, play: streamed },
  'confirmed twice': { weight: 12, workflow: 'teller', order: asking, play: confirmedTwice },
  unanswered: { weight: 1, workflow: 'teller', order: asking, play: blocking },
  'canceled at its question': {
    weight: 2,
    workflow: 'teller',
    order: asking,
    play: async (session) => session.cancel(await blocking(session)),
  },
  canceled: { weight: 12, workflow: 'teller', order: brief, play: canceled },
  'canceled in a thread': {
    weight: 4,
    workflow: 'teller',
    order: (random) => ({ ...brief(random), inThread: true }),
    play: canceled,
  },
  'canceled above its sub-task': {
    weight: 4,
    workflow: 'master',
    order: (random) => ({ ...brief(random), delegate: true }),
    play: canceled,
  },
  nested: {
    weight: 8,
    workflow: 'master',
    order: (random) => ({ ...chunked(random), delegate: true }),
    play: blocking,
  },
} satisfies Record<string, Scenario>;

/** These outlast many faults, in a workflow whose sandboxes are never killed. */
export const longScenarios = (forMs: number): Scenario[] => [
  { weight: 1, workflow: 'steady', order: () => ({ pauseMs: forMs }), play: blocking },
  {
    weight: 1,
    workflow: 'steady',
    order: () => ({ chunks: Math.ceil(forMs / 250), pauseMs: 250 }),
    play: streamed,
  },
];

/** It never rejects: what goes wrong is part of the history. */
export async function play(
  history: History,
  scenario: Scenario,
  caller: Caller,
  random: SeededRandom,
): Promise<void> {
  await scenario
    .play(new Session(history, caller, random))
    .catch((error: unknown) => (history.error = String(error)));
  history.endedAt = performance.now();
}
