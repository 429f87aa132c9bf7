/** One run: clients at work, a fault whenever the platform has got over the last, and at the end the evidence. */
import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '@moim/testing/harness';
import { type Evidence, type Fault, isDurable, WORKFLOWS } from './evidence';
import { type FaultName, FAULTS } from './faults';
import type { Impact } from './injections';
import { SeededRandom } from './seeded-random';
import { type Sabotage, Testbed } from './testbed';
import { Workload } from './workload';

export interface Plan {
  seed: number;
  /** The run goes on until it has had both. */
  transfers: number;
  faults: number;
  /** Each comes once, in shuffled order, before any comes again. */
  kinds: FaultName[];
  clients: number;
  /** More clients, which make durable transfers. */
  payers: number;
  /** How long the patient clients' steps stream, or stay silent. */
  longMs: number;
  leaseMs: number;
  sabotage?: Sabotage;
  onFault?: (fault: Fault, transfers: number) => void;
}

export interface Outcome extends Evidence {
  /** Calls that clients have repeated. */
  retries: number;
  /** Doubts that the clerk has settled. */
  decisions: number;
}

/** What has not happened by then is given up, so that a run ends by itself. */
const GIVE_UP_MS = 60_000;

/** Undefined if it was given up. */
const within = <T>(limitMs: number, work: Promise<T>) =>
  Promise.race([work, sleep(limitMs, undefined, { ref: false })]);

async function injectFaults(testbed: Testbed, workload: Workload, plan: Plan): Promise<Fault[]> {
  const faults: Fault[] = [];
  const order = new SeededRandom(`${plan.seed} faults`);
  const due: FaultName[] = [];
  while (faults.length < plan.faults || workload.transfers < plan.transfers) {
    if (due.length === 0) due.push(...order.shuffled(plan.kinds));
    const [name, label] = [present(due.shift(), 'a kind of fault'), `fault ${faults.length + 1}`];
    const random = new SeededRandom(`${plan.seed} ${label}`);
    await sleep(random.between(300, 1500));

    const impact: Impact = {};
    const startedAt = performance.now();
    await present(FAULTS[name], `the fault "${name}"`)(testbed, random, impact);
    const endedAt = performance.now();
    const timeRecovery = async (ofDurable: boolean) => {
      const workflows = WORKFLOWS.filter((each) => isDurable(each) === ofDurable);
      await within(GIVE_UP_MS, workload.recovered(label, workflows));
      return performance.now() - endedAt;
    };
    const [recoveryMs, transfersRecoveryMs] = await Promise.all([timeRecovery(false), timeRecovery(true)]);
    const fault = { name, startedAt, endedAt, recoveryMs, transfersRecoveryMs, ...impact };
    faults.push(fault);
    plan.onFault?.(fault, workload.transfers);
    if (Math.max(recoveryMs, transfersRecoveryMs) >= GIVE_UP_MS) break;
    await testbed.ready();
  }
  return faults;
}

export async function runFaults(plan: Plan): Promise<Outcome> {
  const testbed = new Testbed(plan.leaseMs, plan.sabotage);
  const workload = new Workload(testbed, plan.seed);
  try {
    await testbed.start();
    workload.start(plan.clients, plan.payers, plan.longMs);
    const faults = await injectFaults(testbed, workload, plan);
    await within(plan.longMs + GIVE_UP_MS, workload.stop());

    const tasks = await within(GIVE_UP_MS + workload.histories.length, testbed.listTasks());
    if (!tasks)
      throw new Error(`The platform does not list its tasks. The last fault was: ${faults.at(-1)?.name}.`);
    const crashes = testbed.platform.logs.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line));
    return {
      histories: workload.histories,
      ledger: testbed.ledger.entries,
      postings: testbed.bank.postings,
      faults,
      tasks,
      crashes,
      retries: testbed.transport.retries,
      decisions: testbed.clerk.decisions,
    };
  } finally {
    await testbed.dispose();
  }
}
