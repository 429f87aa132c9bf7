/** `npm run test:faults`: first shows that the checker can fail, then makes the run that it must pass. */
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { findViolations, MOST_RECOVERY_MS, RULES, type Violation } from './checker';
import type { Evidence } from './evidence';
import type { FaultName } from './faults';
import { runFaults } from './run';

const SHOWN_OF_A_RULE = 5;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const { seed, tasks, faults, silence, lease } = new Command('npm run test:faults --')
  .option('--seed <number>', 'decides the faults, their order and what clients do', wholeNumber, 1)
  .option('--tasks <count>', 'the least number of tasks', wholeNumber, 100_000)
  .option('--faults <count>', 'the least number of faults', wholeNumber, 200)
  .option('--silence <seconds>', 'how long the longest steps say nothing', wholeNumber, 180)
  .option(
    '--lease <seconds>',
    "MOIM_LEASE, which most of a worker's faults take to get over",
    wholeNumber,
    10,
  )
  .parse()
  .opts<Record<'seed' | 'tasks' | 'faults' | 'silence' | 'lease', number>>();

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;

function printViolations(violations: Violation[]): void {
  for (const [rule, broken] of Map.groupBy(violations, (each) => each.rule)) {
    console.log(`  Broken ${broken.length} times: ${RULES[rule]}`);
    for (const { subject, detail } of broken.slice(0, SHOWN_OF_A_RULE))
      console.log(`    ${subject}: ${detail.slice(0, 400)}`);
  }
}

function printSummary({ tasks, faults, retries }: Evidence & { retries: number }): void {
  const slowest = (some: typeof faults) => seconds(Math.max(...some.map(({ recoveryMs }) => recoveryMs)));
  console.log(`\nThe slowest recovery from each kind of fault, of the ${seconds(MOST_RECOVERY_MS)} allowed:`);
  for (const [name, own] of Map.groupBy(faults, (each) => each.name))
    console.log(`  ${slowest(own).padStart(6)}  ${name} (${own.length})`);
  const outcomes = [...Map.groupBy(tasks, ({ reason, state }) => reason ?? state)];
  console.log(
    `\nSeed ${seed}: ${tasks.length} tasks, ${faults.length} faults and ${retries} repeated calls.`,
  );
  console.log(outcomes.map(([outcome, own]) => `${own.length} ${outcome}`).join(', '));
}

async function noticesSabotage(guard: string, rule: Violation['rule'], fault: FaultName, longMs: number) {
  console.log(`With the ${guard} check broken on purpose:`);
  const env = {
    NODE_OPTIONS: `--import=${pathToFileURL('tools/faults/src/sabotage.js').href}?guard=${guard}`,
  };
  const plan = { seed, tasks: 0, faults: 1, kinds: [fault], clients: 16, longMs, leaseMs: 2000, env };
  const violations = findViolations(await runFaults(plan));
  printViolations(violations);
  const isNoticed = violations.some((each) => each.rule === rule);
  console.log(isNoticed ? 'The checker has noticed.\n' : 'The checker has NOT noticed.\n');
  return isNoticed;
}

const noticed = [
  await noticesSabotage('fence', 'stream', 'pause each worker in turn past its leases', 12_000),
  await noticesSabotage('idempotency', 'once', "cut the clients' connections", 1000),
];

console.log('As shipped:');
const startedAt = performance.now();
const evidence = await runFaults({
  seed,
  tasks,
  faults,
  clients: 64,
  longMs: silence * 1000,
  leaseMs: lease * 1000,
  onFault: ({ name, recoveryMs }, soFar) =>
    console.log(
      `  ${seconds(performance.now() - startedAt)}, ${soFar} tasks: ${name}, over in ${seconds(recoveryMs)}`,
    ),
});
const violations = findViolations(evidence);
printSummary(evidence);
printViolations(violations);
console.log(`${violations.length} violations.`);
process.exitCode = violations.length === 0 && noticed.every(Boolean) ? 0 : 1;
