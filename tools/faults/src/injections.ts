/** The ways to kill and pause parts of the platform, which faults are made of. */
import { setTimeout as sleep } from 'node:timers/promises';
import { commandLineOf, processesMentioning, signalProcess } from '@moim/machine';
import { until } from '@moim/testing/harness';
import type { Fault, WorkflowName } from './evidence';
import type { SeededRandom } from './seeded-random';
import type { Testbed } from './testbed';

export type Impact = Pick<Fault, 'killed' | 'stopped'>;
/** Causes a fault. One that kills or stops a workflow says so in `impact`, which tells the checker what it excuses. */
export type Injection = (testbed: Testbed, random: SeededRandom, impact: Impact) => Promise<unknown>;

export async function pause(pids: number[], forMs: number): Promise<void> {
  for (const pid of pids) signalProcess(pid, 'SIGSTOP');
  await sleep(forMs);
  for (const pid of pids) signalProcess(pid, 'SIGCONT');
}

export const killOne =
  (name: string, signal: NodeJS.Signals = 'SIGKILL'): Injection =>
  async ({ platform }, random) => {
    const pid = random.pick(platform.pids(name));
    process.kill(pid, signal);
    await until(async () => !(await commandLineOf(pid)));
  };

export const killAll =
  (name: string, signal: NodeJS.Signals = 'SIGKILL'): Injection =>
  ({ platform }) => {
    platform.signal(name, signal);
    return Promise.resolve();
  };

export const pauseOne =
  (name: string): Injection =>
  ({ platform }, random) =>
    pause([random.pick(platform.pids(name))], random.between(300, 3000));

/** As `sandboxesOf` names them, but only the processes whose command line has `part`. */
export async function sandboxProcesses(testbed: Testbed, workflow: WorkflowName, part = 'moim_runner') {
  const names = await testbed.platform.sandboxesOf(testbed.agent(workflow));
  const own = await Promise.all(names.map((name) => processesMentioning(`--name=${name}`)));
  const having = await processesMentioning(part);
  return own.flat().filter((pid) => having.includes(pid));
}

export const killSandbox =
  (workflows: WorkflowName[], part?: string): Injection =>
  async (testbed, random, impact) => {
    const killed = random.pick(workflows);
    for (const pid of await sandboxProcesses(testbed, killed, part)) signalProcess(pid, 'SIGKILL');
    impact.killed = killed;
  };

export const together =
  (...injections: Injection[]): Injection =>
  async (testbed, random, impact) => {
    for (const inject of injections) await inject(testbed, random, impact);
  };
