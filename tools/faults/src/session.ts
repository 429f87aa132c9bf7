/** A client takes one order through one task, and writes down all that it is shown. */
import { setTimeout as sleep } from 'node:timers/promises';
import { firstText, stateOf, type StatusUpdate, textOf, type WireTask } from '@moim/testing/harness';
import { type Caller, resultOf } from './caller';
import { REGULARS } from './customers';
import type { History, Observation, Order, WorkflowName } from './evidence';
import type { SeededRandom } from './seeded-random';
import type { Testbed } from './testbed';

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

/** One client on its way through one scenario. */
export class Session {
  readonly caller: Caller;
  /** What its messages carry after the order. */
  readonly attachments: object[] = [];

  constructor(
    readonly testbed: Testbed,
    readonly history: History,
    readonly random: SeededRandom,
  ) {
    this.caller = testbed.caller(history.workflow, history.order.customer, random);
  }

  /** The same `label` makes the same message. */
  params(
    label: string,
    { taskId, returnImmediately }: { taskId?: string; returnImmediately?: boolean } = {},
  ) {
    const { order } = this.history;
    const parts = [{ text: JSON.stringify(order) }, ...this.attachments];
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

  async poll({ taskId: id, state }: Observation, goesOn = isRunning): Promise<void> {
    for (let waitMs = 100; goesOn(state); waitMs = Math.min(1000, 2 * waitMs)) {
      await sleep(waitMs);
      ({ state } = this.observe(resultOf(await this.caller.call('GetTask', { id }))));
    }
  }

  async cancel(known: Observation, goesOn = isRunning): Promise<void> {
    this.history.wasCanceled = true;
    const reply = await this.caller.call('CancelTask', { id: known.taskId });
    await this.poll(reply.error?.code === NOT_CANCELABLE ? known : this.observe(resultOf(reply)), goesOn);
  }

  /** Asks for something of this customer's as another customer, and as a caller without one, with the same key. */
  async letOthersTry(what: string, isShownTo: (other: Caller) => Promise<boolean>): Promise<void> {
    const { history, random } = this;
    const leaks = (history.leaks ??= []);
    for (const other of [random.pick(REGULARS.filter((each) => each !== history.order.customer)), undefined])
      if (await isShownTo(this.testbed.caller(history.workflow, other, random)))
        leaks.push(`${what} was shown to ${other ?? 'a caller without a customer'}`);
  }
}

export interface Scenario {
  /** Its share of its clients' tasks. */
  weight: number;
  workflow: WorkflowName;
  order: (random: SeededRandom, name: string) => Omit<Order, 'name'>;
  play: (session: Session) => Promise<unknown>;
}
