/** `npm run test:faults`: first shows that the checker can fail, then makes the runs that it must pass. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { findViolations } from './checker';
import type { Burst } from './evidence';
import { FAULTS, JUDGED_ALONE } from './faults';
import { describeFaults, printBurst, printCounts, printRecoveries, printViolations, seconds } from './report';
import type { Violation } from './rules';
import { type Outcome, runFaults } from './run';
import { noticesSabotage } from './sabotaged-runs';
import { burstsOf } from './schedule';

const SEEDS = [1, 2, 3];

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

interface Options extends Record<'tasks' | 'faults' | 'crowd' | 'silence' | 'lease', number> {
  seed?: number;
  only?: string[];
  sabotage: boolean;
}

const options = new Command('npm run test:faults --')
  .option(
    '--seed <number>',
    `decides the faults and what clients do. Without it, ${SEEDS.join(', ')} run one after another`,
    wholeNumber,
  )
  .option('--tasks <count>', 'the least number of tasks for each seed', wholeNumber, 334_000)
  .option(
    '--faults <count>',
    'the least number of faults for each seed. Each kind comes at least once',
    wholeNumber,
    334,
  )
  .option('--crowd <count>', 'how many clients send plain tasks, to make up that number', wholeNumber, 128)
  .option('--silence <seconds>', 'how long the longest steps say nothing', wholeNumber, 180)
  .option('--lease <seconds>', 'MOIM_LEASE, which the longest pauses outlast', wholeNumber, 10)
  .option(
    '--only <texts...>',
    'only the faults that have one of these in their names, and no runs with a broken guard',
  )
  .option('--no-sabotage', 'leaves out the runs with a broken guard, which show that the checker can fail')
  .parse()
  .opts<Options>();

const { only } = options;
const kinds = Object.keys(FAULTS).filter((name) => only?.some((text) => name.includes(text)) ?? true);
if (kinds.length === 0) throw new Error(`No fault has "${only?.join('" or "')}" in its name.`);

const interruption = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interruption.abort());
const { signal } = interruption;

/** Writes down what is needed to look into the violations, and returns the folder. */
function keep({ log, histories, bursts }: Outcome, violations: Violation[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'moim-violations-'));
  const subjects = new Set(violations.map(({ subject }) => subject.replace(/\/sub$/, '')));
  const concerned = histories.filter(({ order }) => subjects.has(order.name));
  const evidence = { timeOrigin: performance.timeOrigin, violations, histories: concerned, bursts };
  writeFileSync(join(folder, 'evidence.json'), JSON.stringify(evidence, null, 1));
  writeFileSync(join(folder, 'services.log'), log);
  return folder;
}

/** Only the counts outlast it, so the memory that the suite needs is that of one seed. */
async function runSeed(seed: number): Promise<{ tasks: number; bursts: Burst[]; violations: number }> {
  console.log(`Seed ${seed}:`);
  const startedAt = performance.now();
  const outcome = await runFaults({
    seed,
    tasks: options.tasks,
    faults: Math.max(options.faults, kinds.length),
    bursts: burstsOf(seed, kinds, JUDGED_ALONE),
    crowd: options.crowd,
    longMs: options.silence * 1000,
    leaseMs: options.lease * 1000,
    signal,
    onBurst: (burst, tasks) => printBurst(burst, tasks, performance.now() - startedAt),
  });
  const violations = findViolations(outcome);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `\nSeed ${seed} took ${seconds(performance.now() - startedAt)}. The suite's memory peaked at ${peak} MiB.`,
  );
  printCounts(outcome);
  printViolations(violations);
  if (violations.length > 0) console.log(`  The evidence and the log are in ${keep(outcome, violations)}.`);
  return { tasks: outcome.tasks.length, bursts: outcome.bursts, violations: violations.length };
}

const seeds = options.seed === undefined ? SEEDS : [options.seed];
const canFail = only !== undefined || !options.sabotage || (await noticesSabotage(options.seed ?? 1, signal));
const total = { tasks: 0, bursts: Array<Burst>(), violations: 0 };
for (const seed of seeds) {
  const { tasks, bursts, violations } = await runSeed(seed);
  total.tasks += tasks;
  total.bursts.push(...bursts);
  total.violations += violations;
}
printRecoveries(total.bursts);
console.log(
  `\nIn all: ${total.tasks} tasks, and ${describeFaults(total.bursts)}. ${total.violations} violations.`,
);
process.exitCode = total.violations === 0 && canFail ? 0 : 1;
