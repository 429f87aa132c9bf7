/** One run: clients at work, a burst of faults whenever the platform has got over the last, and at the end the evidence. */
import { runBurst } from './burst';
import { type Burst, type Evidence, WORKFLOWS } from './evidence';
import { takeStock } from './stock-taking';
import { type Sabotage, Testbed } from './testbed';
import { GIVE_UP_MS, within } from './within';
import { Workload } from './workload';

export interface Plan {
  seed: number;
  /** The run goes on until it has had both. Its tasks are spread evenly among its faults. */
  tasks: number;
  faults: number;
  /** The names of each burst's faults. */
  bursts: Iterable<string[]>;
  /** How many more clients send plain tasks. */
  crowd: number;
  /** How long the patient clients' steps stream, or stay silent. */
  longMs: number;
  leaseMs: number;
  sabotage?: Sabotage;
  /** Ends the run at once, and with it all that it has started. */
  signal?: AbortSignal;
  onBurst?: (burst: Burst, tasks: number) => void;
}

export interface Outcome extends Evidence {
  /** Calls that clients have repeated. */
  retries: number;
  /** Doubts that the clerk has settled. */
  doubts: number;
  /** The services' log. */
  log: string;
}

async function injectFaults(testbed: Testbed, workload: Workload, plan: Plan): Promise<Burst[]> {
  const bursts: Burst[] = [];
  let faults = 0;
  for (const names of plan.bursts) {
    const burst = await runBurst(testbed, workload, names, `${plan.seed}.${bursts.length + 1}`);
    bursts.push(burst);
    faults += names.length;
    plan.onBurst?.(burst, workload.histories.length);
    if (Math.max(burst.recoveryMs, burst.transfersRecoveryMs) >= GIVE_UP_MS) break;
    await testbed.mend();
    await workload.rushTo(plan.tasks * Math.min(1, faults / plan.faults));
    if (faults >= plan.faults) break;
  }
  return bursts;
}

async function gatherEvidence(testbed: Testbed, plan: Plan): Promise<Outcome> {
  const workload = new Workload(testbed, plan.seed);
  await testbed.start();
  workload.start(plan.crowd, plan.longMs);
  await within(GIVE_UP_MS, workload.recovered('the start', [...WORKFLOWS]));
  const bursts = await injectFaults(testbed, workload, plan);
  await within(plan.longMs + GIVE_UP_MS, workload.stop());

  const { histories } = workload;
  const stock = await within(2 * GIVE_UP_MS + histories.length, takeStock(testbed, histories));
  const log = testbed.platform.logs;
  const crashes = log.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line));
  if (!stock) throw new Error(`The platform does not list what it has stored.\n${crashes.join('\n')}`);
  return {
    ...stock,
    histories,
    ledger: testbed.ledger.entries,
    postings: testbed.bank.postings,
    bursts,
    crashes,
    retries: testbed.transport.retries,
    doubts: testbed.clerk.decisions,
    log,
  };
}

export async function runFaults(plan: Plan): Promise<Outcome> {
  const testbed = new Testbed(plan.leaseMs, plan.sabotage);
  const interruption = Promise.withResolvers<never>();
  const interrupt = () => interruption.reject(new Error('The run was interrupted.'));
  plan.signal?.addEventListener('abort', interrupt);
  try {
    return await Promise.race([gatherEvidence(testbed, plan), interruption.promise]);
  } finally {
    plan.signal?.removeEventListener('abort', interrupt);
    await testbed.dispose();
  }
}
