/** What the command prints. */
import { nameOf } from './burst-checker';
import type { Burst, StoredTask } from './evidence';
import { MOST_RECOVERY_MS, MOST_TRANSFERS_RECOVERY_MS, RULES, type Violation } from './rules';
import type { Outcome } from './run';

const SHOWN_OF_A_RULE = 5;

export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

export function printBurst(burst: Burst, tasks: number, atMs: number): void {
  const recovery = `${seconds(burst.recoveryMs)} and ${seconds(burst.transfersRecoveryMs)}`;
  console.log(`  ${seconds(atMs)}, ${tasks} tasks: ${nameOf(burst)}, over in ${recovery}`);
}

export function printViolations(violations: Violation[]): void {
  for (const [rule, broken] of Map.groupBy(violations, (each) => each.rule)) {
    console.log(`  Broken ${broken.length} times: ${RULES[rule]}`);
    for (const { subject, detail } of broken.slice(0, SHOWN_OF_A_RULE))
      console.log(`    ${subject}: ${detail.slice(0, 400)}`);
  }
}

export function printRecoveries(bursts: Burst[]): void {
  const slowest = (some: Burst[]) =>
    (['recoveryMs', 'transfersRecoveryMs'] as const)
      .map((of) => (some.length > 0 ? seconds(Math.max(...some.map((burst) => burst[of]))) : '').padStart(7))
      .join(' ');
  console.log(
    `\nThe slowest recovery of tasks and of transfers from each kind of fault, alone and with others. Tasks may take ${seconds(MOST_RECOVERY_MS)}, and transfers ${seconds(MOST_TRANSFERS_RECOVERY_MS)}:`,
  );
  const faults = bursts.flatMap((burst) => burst.faults.map((fault) => ({ ...fault, burst })));
  for (const [name, own] of [...Map.groupBy(faults, (each) => each.name)].sort()) {
    const { alone = [], shared = [] } = Object.groupBy(
      own.map(({ burst }) => burst),
      (burst) => (burst.faults.length === 1 ? 'alone' : 'shared'),
    );
    console.log(`${slowest(alone)} |${slowest(shared)}  ${name} (${own.length})`);
  }
  const refusals = faults.flatMap(({ refusals = [], burst }) => (burst.faults.length === 1 ? refusals : []));
  if (refusals.length > 0)
    console.log(
      `The slowest answer while PostgreSQL hung took ${seconds(Math.max(...refusals.map((each) => each.afterMs)))}.`,
    );
}

function tally<T>(items: T[], keyOf: (item: T) => string): string {
  const shares = [...Map.groupBy(items, keyOf)].map(([key, own]) => `${own.length} ${key}`);
  return shares.join(', ');
}

export function describeFaults(bursts: Burst[]): string {
  const overlaps = bursts.reduce((sum, burst) => sum + burst.overlaps, 0);
  return `${bursts.flatMap(({ faults }) => faults).length} faults, of which ${overlaps} struck during another or its recovery`;
}

export function printCounts({ tasks, histories, approvals, bursts, retries, doubts }: Outcome): void {
  const endingOf = ({ reason, state }: StoredTask) => reason ?? state;
  const transfers = tasks.filter(({ workflow }) => workflow === 'payer');
  const lines = [
    `${describeFaults(bursts)}. Clients repeated ${retries} calls.`,
    `${tasks.length} tasks: ${tally(tasks, endingOf)}.`,
    `${transfers.length} of them durable transfers: ${tally(transfers, endingOf)}. A person settled ${doubts} doubts.`,
    `${tasks.filter(({ listedFor }) => listedFor).length} of them for customers.`,
    `${approvals.length} requests for approval: ${tally(approvals, ({ outcome }) => outcome)}.`,
    `${histories.flatMap(({ files = [] }) => files).length} files, and ${histories.filter(({ erasure }) => erasure).length} erasures.`,
  ];
  console.log(lines.map((line) => `  ${line}`).join('\n'));
}
