/** A server whose rate and latency are measured in rounds, by turns with others. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Platform, present, until } from '@moim/testing/harness';
import type { Target } from './connection';
import { median, show } from './figures';
import { drive, echoing, type Work } from './load';
import { cpuByPart } from './usage';

const WARM_UP_MS = 15_000;
/** The request, its key check, the wait in the queue, the turn and the step. */
const SPANS_A_TASK = 5;
/** Spans wait this long for their batch, however idle the machine is. */
const EXPORT_DELAY_MS = 500;

export class Contestant {
  readonly perSecond: number[] = [];
  readonly p50: number[] = [];
  private readonly cpuMicroseconds: Record<string, number[]> = {};

  constructor(
    readonly name: string,
    private readonly target: Target,
    private readonly options: { platform?: Platform; tracesAll?: boolean; work?: Work } = {},
  ) {}

  async warmUp(): Promise<void> {
    await this.round(64, WARM_UP_MS);
    await this.round(1, WARM_UP_MS / 5);
  }

  async measureThroughput(): Promise<void> {
    const { platform } = this.options;
    const before: Record<string, number> = platform ? await cpuByPart(platform) : {};
    const { latencies, milliseconds } = await this.round(64, 8000);
    this.perSecond.push((1000 * latencies.length) / milliseconds);
    for (const [part, used] of Object.entries(platform ? await cpuByPart(platform) : {}))
      (this.cpuMicroseconds[part] ??= []).push(
        (1000 * (used - present(before[part], `the CPU time of ${part}`))) / latencies.length,
      );
  }

  async measureLatency(): Promise<void> {
    this.p50.push(median((await this.round(1, 3000)).latencies));
  }

  showCpu(): void {
    console.log(`CPU in µs a task, at 64 connections: ${this.name}`);
    for (const [part, used] of Object.entries(this.cpuMicroseconds)) show(part, used);
  }

  /** Traced, a round lasts until its last span is in the index. So no span is dropped or left for later. */
  private async round(connections: number, forMs: number) {
    const { platform, tracesAll, work = echoing } = this.options;
    const round = await drive(this.target, work, connections, forMs);
    const endedAt = performance.now();
    if (platform && tracesAll) {
      const [fences] = await platform.sql<{ last_value: string }>('select last_value from fences');
      const tasks = Number(present(fences, 'the count of claims').last_value);
      const indexed = 'select from span_ids where last_value >= $1';
      await until(async () => (await platform.sql(indexed, [tasks * SPANS_A_TASK])).length, 30_000);
      round.milliseconds += Math.max(0, performance.now() - endedAt - EXPORT_DELAY_MS);
    }
    // What one contestant has left to do must not slow the next.
    await sleep(1000);
    return round;
  }
}
