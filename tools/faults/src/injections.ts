/** The ways to kill and pause parts of the platform, which faults are made of. */
import { setTimeout as sleep } from 'node:timers/promises';
import { commandLineOf, processesMentioning, signalProcess } from '@moim/machine';
import { until } from '@moim/testing/harness';
import type { Fault, WorkflowName } from './evidence';
import type { SeededRandom } from './seeded-random';
import type { Testbed } from './testbed';

export type Impact = Partial<Omit<Fault, 'name' | 'endedAt'>>;
/**
 * Causes a fault, and resolves at its end. It says in `impact` what it excuses and what it has seen. Any other part of
 * the platform may be broken meanwhile, and its own parts may still be starting.
 */
export type Injection = (testbed: Testbed, random: SeededRandom, impact: Impact) => Promise<unknown>;

type Part = 'workers' | 'gateways' | 'admin-api' | 'sandboxes' | 'postgres' | 'redis' | 'blobs' | 'clients';

export interface FaultKind {
  /** What it takes hold of. Another fault that needs one of these waits for its end. */
  parts: Part[];
  inject: Injection;
}

export const faultsOf = (parts: Part[], injections: Record<string, Injection>): Record<string, FaultKind> =>
  Object.fromEntries(Object.entries(injections).map(([name, inject]) => [name, { parts, inject }]));

export async function whilePaused(pids: number[], during: () => Promise<unknown>): Promise<void> {
  for (const pid of pids) signalProcess(pid, 'SIGSTOP');
  try {
    await during();
  } finally {
    for (const pid of pids) signalProcess(pid, 'SIGCONT');
  }
}

export const pause = (pids: number[], forMs: number): Promise<void> => whilePaused(pids, () => sleep(forMs));

export async function kill(pids: number[], signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  for (const pid of pids) signalProcess(pid, signal);
  for (const pid of pids) await until(async () => !(await commandLineOf(pid)));
}

export const killOne =
  (name: string, signal?: NodeJS.Signals): Injection =>
  async (testbed, random) =>
    kill([random.pick(await testbed.livePids(name))], signal);

export const killAll =
  (name: string): Injection =>
  async (testbed) =>
    kill(await testbed.livePids(name));

export const pauseOne =
  (name: string): Injection =>
  async (testbed, random) =>
    pause([random.pick(await testbed.livePids(name))], random.between(300, 3000));

export const crashPostgres: Injection = ({ database }) => database.primary.signal('SIGQUIT');

/** Waits until the workflow's sandboxes have processes whose command line has `part`. */
export const sandboxProcesses = (testbed: Testbed, workflow: WorkflowName, part = 'moim_runner') =>
  until(async () => {
    const names = testbed.workflows.sandboxesOf(workflow);
    const [having, ...own] = await Promise.all([
      processesMentioning(part),
      ...names.map((name) => processesMentioning(`--name=${name}`)),
    ]);
    const pids = own.flat().filter((pid) => having.includes(pid));
    return pids.length > 0 ? pids : undefined;
  });

export const killSandbox =
  (workflows: WorkflowName[], part?: string): Injection =>
  async (testbed, random, impact) => {
    const killed = random.pick(workflows);
    await kill(await sandboxProcesses(testbed, killed, part));
    impact.killed = killed;
  };

export const together =
  (...injections: Injection[]): Injection =>
  async (testbed, random, impact) => {
    for (const inject of injections) await inject(testbed, random, impact);
  };
