/** Blocking sends to an echo agent: Moim beside the official SDK, in rounds that take turns. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Platform, present, until } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import pg from 'pg';
import type { Target } from './connection';
import { judge, median, ratios, show } from './figures';
import { A_TENTH_SAMPLED, startMoim, startSdk } from './hosts';
import { chatting, drive, echoing, type Work } from './load';
import { cpuByPart } from './usage';

const ROUNDS = 5;
const WARM_UP_MS = 15_000;
/** The request, its key check, the wait in the queue, the turn and the step. */
const SPANS_A_TASK = 5;
/** Spans wait this long for their batch, however idle the machine is. */
const EXPORT_DELAY_MS = 500;

class Contestant {
  readonly perSecond: number[] = [];
  readonly p50: number[] = [];
  readonly cpuMicroseconds: Record<string, number[]> = {};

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

export async function measureSends(stack: AsyncDisposableStack): Promise<void> {
  const [sampling, tracing] = [await startMoim(stack, A_TENTH_SAMPLED), await startMoim(stack)];
  const agent = await sampling.deploy(ECHO);
  const sampled = new Contestant('Moim, a tenth sampled', agent, { platform: sampling });
  const conversing = new Contestant('Moim, a tenth sampled, in conversations', agent, { work: chatting() });
  const traced = new Contestant('Moim, all traced', await tracing.deploy(ECHO), {
    platform: tracing,
    tracesAll: true,
  });
  const sdkDatabase = await sampling.createDatabase('sdk');
  const stored = new Contestant('SDK on PostgreSQL', await startSdk(stack, sdkDatabase));
  const inMemory = new Contestant('SDK in memory', await startSdk(stack));
  const all = [sampled, stored, traced, conversing, inMemory];

  for (const each of all) await each.warmUp();
  // Until its new table has statistics, the SDK finds a task by a poor index.
  const client = new pg.Client(sdkDatabase);
  await client.connect();
  await client.query('analyze').finally(() => client.end());
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureThroughput();
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureLatency();

  console.log('Blocking sends a second, at 64 connections');
  for (const { name, perSecond } of all) show(name, perSecond);
  judge('Sampled, to the SDK on PostgreSQL', ratios(sampled.perSecond, stored.perSecond), 'at least', 5);
  judge('All traced, to the SDK on PostgreSQL', ratios(traced.perSecond, stored.perSecond), 'at least', 3);
  show('In conversations, to the SDK on PostgreSQL', ratios(conversing.perSecond, stored.perSecond));
  show('Sampled, to the SDK in memory', ratios(sampled.perSecond, inMemory.perSecond));

  console.log('p50 in ms, at one connection');
  for (const { name, p50 } of all) show(name, p50);
  judge('Sampled, to the SDK on PostgreSQL', ratios(sampled.p50, stored.p50), 'at most', 1);
  judge('All traced, to the SDK on PostgreSQL', ratios(traced.p50, stored.p50), 'at most', 1);
  show('In conversations, to the SDK on PostgreSQL', ratios(conversing.p50, stored.p50));

  for (const { name, cpuMicroseconds } of [sampled, traced]) {
    console.log(`CPU in µs a task, at 64 connections: ${name}`);
    for (const [part, used] of Object.entries(cpuMicroseconds)) show(part, used);
  }
}
