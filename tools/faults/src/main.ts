/** `npm run test:faults`: first shows that the checker can fail, then makes the run that it must pass. */
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { findViolations, MOST_RECOVERY_MS, MOST_TRANSFERS_RECOVERY_MS } from './checker';
import { type FaultName, FAULTS } from './faults';
import { RULES, type Violation } from './rules';
import { type Outcome, runFaults } from './run';
import type { Sabotage } from './testbed';
import { POWER_CUT } from './aimed-faults';
import { WITHOUT_COMMITTED_START } from './transfer-steps';

const SHOWN_OF_A_RULE = 5;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const {
  seed,
  transfers,
  faults,
  silence,
  lease,
  only,
  sabotage: mustSabotage,
} = new Command('npm run test:faults --')
  .option('--seed <number>', 'decides the faults, their order and what clients do', wholeNumber, 1)
  .option('--transfers <count>', 'the least number of durable transfers', wholeNumber, 100_000)
  .option('--faults <count>', 'the least number of faults. Each kind comes at least once', wholeNumber, 500)
  .option('--silence <seconds>', 'how long the longest steps say nothing', wholeNumber, 180)
  .option(
    '--lease <seconds>',
    "MOIM_LEASE, which most of a worker's faults take to get over",
    wholeNumber,
    10,
  )
  .option(
    '--only <text>',
    'only the faults that have this in their names, and no runs with a broken guard',
    '',
  )
  .option('--no-sabotage', 'leaves out the runs with a broken guard, which show that the checker can fail')
  .parse()
  .opts<
    Record<'seed' | 'transfers' | 'faults' | 'silence' | 'lease', number> & {
      only: string;
      sabotage: boolean;
    }
  >();

const kinds = (Object.keys(FAULTS) as FaultName[]).filter((name) => name.includes(only));
if (kinds.length === 0) throw new Error(`No fault has "${only}" in its name.`);

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;

function printViolations(violations: Violation[]): void {
  for (const [rule, broken] of Map.groupBy(violations, (each) => each.rule)) {
    console.log(`  Broken ${broken.length} times: ${RULES[rule]}`);
    for (const { subject, detail } of broken.slice(0, SHOWN_OF_A_RULE))
      console.log(`    ${subject}: ${detail.slice(0, 400)}`);
  }
}

function printSummary({ tasks, faults, retries, decisions }: Outcome): void {
  const slowest = (some: typeof faults, of: 'recoveryMs' | 'transfersRecoveryMs') =>
    seconds(Math.max(...some.map((fault) => fault[of]))).padStart(6);
  console.log(
    `\nThe slowest recovery from each kind of fault. Tasks may take ${seconds(MOST_RECOVERY_MS)}, and transfers ${seconds(MOST_TRANSFERS_RECOVERY_MS)}:`,
  );
  for (const [name, own] of Map.groupBy(faults, (each) => each.name))
    console.log(
      `  ${slowest(own, 'recoveryMs')}  ${slowest(own, 'transfersRecoveryMs')}  ${name} (${own.length})`,
    );
  const outcomesOf = (some: typeof tasks) =>
    [...Map.groupBy(some, ({ reason, state }) => reason ?? state)]
      .map(([outcome, own]) => `${own.length} ${outcome}`)
      .join(', ');
  const paid = tasks.filter(({ workflow }) => workflow === 'payer');
  console.log(
    `\nSeed ${seed}: ${tasks.length} tasks, ${faults.length} faults and ${retries} repeated calls.`,
  );
  console.log(outcomesOf(tasks));
  console.log(
    `Of those, ${paid.length} durable transfers: ${outcomesOf(paid)}. A person settled ${decisions} doubts.`,
  );
}

const withoutGuard = (guard: string): Sabotage => ({
  env: { NODE_OPTIONS: `--import=${pathToFileURL('tools/faults/src/sabotage.js').href}?guard=${guard}` },
});

async function notices(
  what: string,
  sabotage: Sabotage,
  rule: Violation['rule'],
  fault: FaultName,
  longMs = 1000,
) {
  console.log(`With ${what} broken on purpose:`);
  const plan = {
    seed,
    transfers: 0,
    faults: 1,
    kinds: [fault],
    clients: 16,
    payers: 16,
    longMs,
    leaseMs: 2000,
    sabotage,
  };
  const violations = findViolations(await runFaults(plan));
  printViolations(violations);
  const isNoticed = violations.some((each) => each.rule === rule);
  console.log(isNoticed ? 'The checker has noticed.\n' : 'The checker has NOT noticed.\n');
  return isNoticed;
}

const noticed =
  only || !mustSabotage
    ? []
    : [
        await notices(
          'the fence',
          withoutGuard('fence'),
          'stream',
          'pause each worker in turn past its leases',
          12_000,
        ),
        await notices(
          'the check for repeated messages',
          withoutGuard('idempotency'),
          'once',
          "cut the clients' connections",
        ),
        await notices(
          "the commit of an effect's start",
          { code: WITHOUT_COMMITTED_START },
          'twice',
          POWER_CUT,
        ),
      ];

console.log('As shipped:');
const startedAt = performance.now();
const evidence = await runFaults({
  seed,
  transfers,
  faults: Math.max(faults, kinds.length),
  kinds,
  clients: 24,
  payers: 48,
  longMs: silence * 1000,
  leaseMs: lease * 1000,
  onFault: ({ name, recoveryMs, transfersRecoveryMs }, soFar) =>
    console.log(
      `  ${seconds(performance.now() - startedAt)}, ${soFar} transfers: ${name}, over in ${seconds(recoveryMs)} and ${seconds(transfersRecoveryMs)}`,
    ),
});
const violations = findViolations(evidence);
printSummary(evidence);
printViolations(violations);
console.log(`${violations.length} violations.`);
process.exitCode = violations.length === 0 && noticed.every(Boolean) ? 0 : 1;
