/** What workflows that nobody calls cost a worker. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, type Platform, present, stateOf, until } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import { judge, show } from './figures';
import { startMoim } from './hosts';
import { check } from './load';
import { cpuByPart } from './usage';

const WORKFLOWS = 300;
const DEPLOYS_AT_ONCE = 4;
const SETTLE_MS = 3000;
/** Long enough to include a round of housekeeping. */
const MEASURE_MS = 60_000;

async function deployAll(platform: Platform): Promise<Agent[]> {
  const agents: Agent[] = [];
  let begun = 0;
  async function keepDeploying() {
    while (begun++ < WORKFLOWS) agents.push(await platform.deploy(ECHO));
  }
  await Promise.all(Array.from({ length: DEPLOYS_AT_ONCE }, keepDeploying));
  return agents;
}

async function untilReadySandboxes(platform: Platform, count: number): Promise<void> {
  const ready = 'select from deployments where ready_sandboxes > 0';
  await until(async () => (await platform.sql(ready)).length === count);
}

async function measure(platform: Platform, state: string): Promise<void> {
  await sleep(SETTLE_MS);
  const before = await cpuByPart(platform);
  const from = performance.now();
  await sleep(MEASURE_MS);
  const after = await cpuByPart(platform);
  const elapsedMs = performance.now() - from;
  const shareOf = (part: string) => [
    (100 * (present(after[part], part) - present(before[part], part))) / elapsedMs,
  ];
  judge(`${state}: the worker`, shareOf('task-worker'), 'at most', 5);
  show(`${state}: PostgreSQL`, shareOf('PostgreSQL'));
  show(`${state}: all sandboxes`, shareOf('sandbox'));
}

export async function measureIdle(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const agent = present((await deployAll(platform))[0], 'a workflow');
  async function checkAnswer() {
    const task = await agent.send('hi');
    check(stateOf(task) === 'completed', task);
  }
  // A worker has more to find out about sandboxes that it has not started itself.
  await platform.restart('task-worker', 'SIGTERM');
  await checkAnswer();
  await untilReadySandboxes(platform, WORKFLOWS);
  console.log(`${WORKFLOWS} idle workflows, in % of a core`);
  await measure(platform, 'Awake');

  const [sandbox] = await platform.sql<{ path: string }>(
    `select value->>'path' as path from deployments, json_each(addresses::json) limit 1`,
  );
  const folder = resolve(present(sandbox, "a sandbox's address").path, '../../..');
  // This is what a keeper stores after `idleAfter`.
  await platform.sql('update deployments set asleep = true');
  await untilReadySandboxes(platform, 0);
  // Removing their files is work, and no part of being idle.
  await until(() => readdirSync(folder).length === 0);
  await measure(platform, 'Scaled to zero');
  await checkAnswer();
}
