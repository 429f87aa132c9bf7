/** Callers that keep going during an upgrade. None repeats a request, so one that is refused or cut off shows. */
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Installation, stateOf, textOf, until } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import type { Workflows } from './workflows';

/** Between a caller's rounds, so that the callers leave some of the machine to the pods that start. */
const PAUSE_MS = 100;

export class Traffic {
  readonly faults: string[] = [];
  /** By caller, how many rounds have gone well. */
  readonly rounds: Record<string, number> = {};
  /** The payer's tasks whose master was canceled at the question. */
  readonly calledOff: string[] = [];
  private running: Promise<void>[] = [];
  private isStopped = false;
  private counted = 0;

  constructor(
    private readonly moim: Installation,
    private readonly workflows: Workflows,
  ) {}

  start(): void {
    this.isStopped = false;
    const callers = {
      transfer: async () => this.confirm(await this.ask()),
      callOff: () => this.callOff(),
      stream: () => this.stream(),
      genos: () => this.sendAsGenos(),
      wake: () => this.wake(),
    };
    this.running = Object.entries(callers).map(async ([name, round]) => {
      for (this.rounds[name] ??= 0; !this.isStopped; await sleep(PAUSE_MS)) {
        await round().then(
          () => this.rounds[name]++,
          (error) => this.faults.push(`${new Date().toISOString()} ${name}: ${error} ${error.cause ?? ''}`),
        );
      }
    });
  }

  /** Resolves once each caller has had two more rounds, or one has met a fault. */
  async goesOn(...except: string[]): Promise<void> {
    const before = Object.entries(this.rounds).filter(([name]) => !except.includes(name));
    await until(
      () => this.faults.length > 0 || before.every(([name, count]) => this.rounds[name] >= count + 2),
      180_000,
    );
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.running);
  }

  /** Leaves a question open at the master, and one at its sub-task. */
  async ask() {
    const task = await this.workflows.master.send('pay');
    const [subTaskId] = textOf(task).split(' ');
    deepStrictEqual([stateOf(task), textOf(task)], ['input-required', `${subTaskId} Sure?`]);
    return { taskId: task.id, subTaskId };
  }

  async confirm({ taskId, subTaskId }: { taskId: string; subTaskId: string }): Promise<void> {
    const task = await this.workflows.master.send('yes', { taskId });
    deepStrictEqual(
      [stateOf(task), textOf(task), this.moim.ledger.count(subTaskId)],
      ['completed', `${subTaskId} paid after yes`, 1],
    );
  }

  private async callOff(): Promise<void> {
    const { master } = this.workflows;
    const { taskId, subTaskId } = await this.ask();
    await master.cancel(taskId);
    this.calledOff.push(subTaskId);
    await until(async () => stateOf(await master.get(taskId)) !== 'working', 1_200_000);
    deepStrictEqual(stateOf(await master.get(taskId)), 'canceled');
  }

  private async stream(): Promise<void> {
    const { counter } = this.workflows;
    const message = counter.message('count', { contextId: 'one' });
    const { done } = await counter.stream('SendStreamingMessage', { message });
    deepStrictEqual(streamedText(await done), `${++this.counted} kept`);
  }

  private async sendAsGenos(): Promise<void> {
    const { payer } = this.workflows;
    const { id } = (await payer.genosSend('pay')).result;
    const { result } = await payer.genosSend('yes', { id });
    deepStrictEqual([result.status.state, this.moim.ledger.count(id)], ['completed', 1]);
  }

  private async wake(): Promise<void> {
    const { sleeper } = this.workflows;
    // The admin-api of 0.1.0 does not drain, so a request that meets its end may be refused or cut off.
    const describe = () => this.moim.describe(sleeper).catch(() => undefined);
    await until(async () => (await describe())?.sandbox?.health === 'asleep', 180_000);
    const task = await sleeper.send('which');
    deepStrictEqual([stateOf(task), textOf(task)], ['completed', '1.0']);
  }
}
