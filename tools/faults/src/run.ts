/** One run: clients at work, a fault whenever the platform has got over the last, and at the end the evidence. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from './workload';
import { Dice } from './seeded-random';
import type { Evidence, Fault } from './evidence';
import { type FaultName, FAULTS } from './faults';
import { Stage } from './testbed';

export interface Plan {
  seed: number;
  /** The run goes on until it has had both. */
  tasks: number;
  faults: number;
  /** By default all. Each comes once, in shuffled order, before any comes again. */
  kinds?: FaultName[];
  clients: number;
  /** How long the patient clients' steps stream, or stay silent. */
  longMs: number;
  leaseMs: number;
  env?: Record<string, string>;
  onFault?: (fault: Fault, tasks: number) => void;
}

/** What has not happened by then is given up, so that a run ends by itself. */
const GIVE_UP_MS = 60_000;

/** False if it was given up. */
const within = (limitMs: number, work: Promise<unknown>) =>
  Promise.race([work.then(() => true), sleep(limitMs, false, { ref: false })]);

async function strike(stage: Stage, crowd: Crowd, plan: Plan): Promise<Fault[]> {
  const faults: Fault[] = [];
  const order = new Dice(`${plan.seed} faults`);
  const due: FaultName[] = [];
  while (faults.length < plan.faults || crowd.stories.length < plan.tasks) {
    if (due.length === 0) due.push(...order.shuffled(plan.kinds ?? (Object.keys(FAULTS) as FaultName[])));
    const [name, label] = [due.shift(), `fault ${faults.length + 1}`];
    const dice = new Dice(`${plan.seed} ${label}`);
    await sleep(dice.between(300, 1500));

    const startedAt = performance.now();
    const marks = await FAULTS[name](stage, dice);
    const endedAt = performance.now();
    const hasRecovered = await within(GIVE_UP_MS, crowd.moving(label));
    faults.push({ name, startedAt, endedAt, recoveryMs: performance.now() - endedAt, ...marks });
    plan.onFault?.(faults.at(-1), crowd.stories.length);
    if (!hasRecovered) break;
    await stage.whole();
  }
  return faults;
}

export async function runFaults(plan: Plan): Promise<Evidence & { retries: number }> {
  const stage = new Stage(plan.leaseMs, plan.env);
  const crowd = new Crowd(stage, plan.seed);
  try {
    await stage.start();
    crowd.gather(plan.clients, plan.longMs);
    const faults = await strike(stage, crowd, plan);
    await within(plan.longMs + GIVE_UP_MS, crowd.leave());

    const listing = stage.listTasks();
    if (!(await within(GIVE_UP_MS + crowd.stories.length, listing)))
      throw new Error(`The platform does not list its tasks. The last fault was: ${faults.at(-1)?.name}.`);
    const tasks = await listing;
    const crashes = stage.platform.logs.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line));
    return {
      stories: crowd.stories,
      ledger: stage.ledger.entries,
      faults,
      tasks,
      crashes,
      retries: stage.board.retries,
    };
  } finally {
    await stage.dispose();
  }
}
