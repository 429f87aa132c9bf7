/** What clients do. Each plot takes one order through one task, and writes down all that it is shown. */
import { setTimeout as sleep } from 'node:timers/promises';
import { stateOf, textOf } from '@moim/testing';
import { type Caller, type Reply, Trouble } from './caller';
import type { Dice } from './seeded-random';
import type { Order, Sighting, Story, WorkflowName } from './evidence';

const UNSUPPORTED = -32004;
const NOT_CANCELABLE = -32002;

export const isRunning = (state: string): boolean => state === 'submitted' || state === 'working';

/** Of a task, or of a status update. */
export const sightingOf = (task: any): Sighting => ({
  taskId: task.id ?? task.taskId,
  state: stateOf(task),
  text: textOf(task),
  reason: task.metadata?.error?.reason,
  completedSubTasks: task.metadata?.error?.metadata.subTasks?.flatMap(({ taskId, state }) =>
    state === 'completed' ? taskId : [],
  ),
  at: performance.now(),
});

export const responseOf = (task: any): string => task.artifacts?.[0]?.parts[0].text ?? '';

class Telling {
  constructor(
    readonly story: Story,
    readonly caller: Caller,
    readonly dice: Dice,
  ) {}

  /** The same `label` makes the same message. */
  params(
    label: string,
    { taskId, returnImmediately }: { taskId?: string; returnImmediately?: boolean } = {},
  ) {
    const { order } = this.story;
    const parts = [{ text: JSON.stringify(order) }];
    const ids = { messageId: `${order.name} ${label}`, taskId, contextId: order.conversation };
    const message = { ...ids, role: 'ROLE_USER', parts };
    return { message, configuration: { returnImmediately } };
  }

  see({ result, error }: Reply): Sighting {
    if (error) throw new Trouble(JSON.stringify(error));
    const sighting = sightingOf(result.task ?? result);
    this.story.sightings.push(sighting);
    return sighting;
  }

  /** With a gateway, it goes to that one however often it fails. */
  async send(label: string, options?: Parameters<Telling['params']>[1], gateway?: number) {
    return this.see(await this.caller.call('SendMessage', this.params(label, options), gateway));
  }

  async poll({ taskId: id, state }: Sighting): Promise<void> {
    for (let waitMs = 100; isRunning(state); waitMs = Math.min(1000, 2 * waitMs)) {
      await sleep(waitMs);
      ({ state } = this.see(await this.caller.call('GetTask', { id })));
    }
  }

  async cancel(known: Sighting): Promise<void> {
    this.story.wasCanceled = true;
    const reply = await this.caller.call('CancelTask', { id: known.taskId });
    await this.poll(reply.error?.code === NOT_CANCELABLE ? known : this.see(reply));
  }
}

async function streamed(telling: Telling): Promise<void> {
  const { story, caller } = telling;
  story.stream = [];
  await caller.stream(telling.params('first'), ({ task, statusUpdate, artifactUpdate }, id) => {
    const text = task ? responseOf(task) : (artifactUpdate?.artifact.parts[0].text ?? '');
    story.stream.push({ id, isSnapshot: task !== undefined, text });
    return !artifactUpdate && !isRunning(telling.see({ result: task ?? statusUpdate }).state);
  });
}

/** A double click: two different confirmations, one at each gateway. */
async function confirmedTwice(telling: Telling): Promise<void> {
  const { taskId, state } = await telling.send('first');
  if (state !== 'input-required') return;
  const replies = await Promise.all(
    [0, 1].map((gateway) =>
      telling.caller.call('SendMessage', telling.params(`yes ${gateway}`, { taskId }), gateway),
    ),
  );
  const taken = replies.filter(({ error }) => error?.code !== UNSUPPORTED);
  telling.story.confirmations = taken.length;
  for (const reply of taken) telling.see(reply);
}

export interface Plot {
  /** Its share of a run's tasks. */
  weight: number;
  workflow: WorkflowName;
  order(dice: Dice): Omit<Order, 'name'>;
  tell(telling: Telling): Promise<unknown>;
}

const brief = (dice: Dice) => ({ pauseMs: dice.pick([0, 0, 10, 50, 200, 500]) });
const asking = (dice: Dice) => ({ ...brief(dice), ask: true });
const chunked = (dice: Dice) => ({ chunks: dice.between(1, 12), pauseMs: dice.pick([0, 5, 40]) });
const blocking = (telling: Telling) => telling.send('first');
const start = (telling: Telling) => telling.send('first', { returnImmediately: true });
const polled = async (telling: Telling) => telling.poll(await start(telling));

async function canceled(telling: Telling): Promise<void> {
  const known = await start(telling);
  await sleep(telling.dice.pick([0, 0, 10, 50]));
  await telling.cancel(known);
}

export const PLOTS = {
  blocking: { weight: 20, workflow: 'teller', order: brief, tell: blocking },
  'blocking, where no sandbox dies': { weight: 10, workflow: 'steady', order: brief, tell: blocking },
  'sent to both gateways at once': {
    weight: 10,
    workflow: 'teller',
    order: brief,
    tell: (telling) => Promise.all([0, 1].map((gateway) => telling.send('first', {}, gateway))),
  },
  polled: { weight: 5, workflow: 'teller', order: brief, tell: polled },
  'in a shared conversation': {
    weight: 8,
    workflow: 'teller',
    order: (dice) => ({ pauseMs: dice.pick([0, 10, 50]), conversation: dice.pick(['one', 'two', 'three']) }),
    tell: polled,
  },
  streamed: { weight: 20, workflow: 'teller', order: chunked, tell: streamed },
  'confirmed twice': { weight: 12, workflow: 'teller', order: asking, tell: confirmedTwice },
  unanswered: { weight: 1, workflow: 'teller', order: asking, tell: blocking },
  'canceled at its question': {
    weight: 2,
    workflow: 'teller',
    order: asking,
    tell: async (telling) => telling.cancel(await blocking(telling)),
  },
  canceled: { weight: 12, workflow: 'teller', order: brief, tell: canceled },
  'canceled in a thread': {
    weight: 4,
    workflow: 'teller',
    order: (dice) => ({ ...brief(dice), inThread: true }),
    tell: canceled,
  },
  'canceled above its sub-task': {
    weight: 4,
    workflow: 'master',
    order: (dice) => ({ ...brief(dice), delegate: true }),
    tell: canceled,
  },
  nested: {
    weight: 8,
    workflow: 'master',
    order: (dice) => ({ ...chunked(dice), delegate: true }),
    tell: blocking,
  },
} satisfies Record<string, Plot>;

/** These outlast many faults, in a workflow whose sandboxes are never killed. */
export const longPlots = (forMs: number): Plot[] => [
  { weight: 1, workflow: 'steady', order: () => ({ pauseMs: forMs }), tell: blocking },
  {
    weight: 1,
    workflow: 'steady',
    order: () => ({ chunks: Math.ceil(forMs / 250), pauseMs: 250 }),
    tell: streamed,
  },
];

/** It never rejects: what goes wrong is part of the story. */
export async function tell(story: Story, plot: Plot, caller: Caller, dice: Dice): Promise<void> {
  await plot.tell(new Telling(story, caller, dice)).catch((error) => (story.trouble = String(error)));
  story.endedAt = performance.now();
}
