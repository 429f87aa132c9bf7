/** What the clients of the workflows that are not durable do. */
import { setTimeout as sleep } from 'node:timers/promises';
import { firstText, present } from '@moim/testing/harness';
import { resultOf } from './caller';
import { REGULARS } from './customers';
import type { StreamedEvent } from './evidence';
import type { SeededRandom } from './seeded-random';
import { isRunning, responseOf, type Scenario, type Session } from './session';

const UNSUPPORTED = -32004;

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

const brief = (random: SeededRandom) => ({ pauseMs: random.pick([0, 0, 10, 50, 200, 500]) });
const asking = (random: SeededRandom) => ({ ...brief(random), ask: true });
const chunked = (random: SeededRandom) => ({
  chunks: random.between(1, 12),
  pauseMs: random.pick([0, 5, 40]),
});
export const blocking = (session: Session) => session.send('first');
export const start = (session: Session) => session.send('first', { returnImmediately: true });
export const sentTwice = (session: Session) =>
  Promise.all([0, 1].map((gateway) => session.send('first', {}, gateway)));
export const polled = async (session: Session) => session.poll(await start(session));

export async function canceled(session: Session): Promise<void> {
  const known = await start(session);
  await sleep(session.random.pick([0, 0, 10, 50]));
  await session.cancel(known);
}

/** Once the task has stopped, another customer and a caller without one each ask for it. */
async function askedForByOthers(session: Session): Promise<void> {
  const { taskId } = await blocking(session);
  await session.letOthersTry('its task', (other) => other.hasTask(taskId));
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
  'asked for by others': {
    weight: 3,
    workflow: 'teller',
    order: (random) => ({ pauseMs: 0, customer: random.pick(REGULARS) }),
    play: askedForByOthers,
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

/** The cheapest tasks, which come in large batches. */
export const CROWD_SCENARIOS = {
  blocking: { weight: 1, workflow: 'teller', order: () => ({ pauseMs: 0 }), play: blocking },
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
