/** Deaths that are aimed before, inside and after each effect of a transfer, and at each of its commits. */
import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '@moim/testing/harness';
import { EFFECTS } from './evidence';
import { crashPostgres, faultsOf, type Injection, killAll, killSandbox, together } from './injections';
import { duringCommit, LAST_COMMIT } from './commit-trap';
import { GIVE_UP_MS, within } from './within';

/** The bank goes on with a request for this long after its sender has died. It is less than the settling time. */
const LATE_MS = 200;

const PAYER = killSandbox(['payer']);
const ITS_PROCESS = killSandbox(['payer'], 'moim_runner.steps');
const WORKERS = killAll('task-worker');
const EVERYTHING = together(PAYER, WORKERS, crashPostgres);

const POINTS = [
  'before the debit',
  'between the debit and the credit',
  'after the credit',
  'inside a check',
  ...EFFECTS.flatMap((effect) => [
    `before the ${effect} is sent`,
    `while the ${effect} is on its way`,
    `after the ${effect} is posted`,
    `after the ${effect} is answered`,
  ]),
];

const ENTRIES = { debit: 'effect debit', credit: 'effect credit', refund: 'undo debit' };
const COMMITS = [
  ...EFFECTS.flatMap((effect) => [
    { what: `the start of the ${effect}`, name: `${ENTRIES[effect]}: started` },
    { what: `the outcome of the ${effect}`, name: `${ENTRIES[effect]}: done` },
  ]),
  { what: 'a suspension', name: 'wait : suspended' },
  { what: 'the end of a transfer', name: LAST_COMMIT },
];

const killAt =
  (point: string): Injection =>
  async (testbed, random, impact) => {
    const release = await within(GIVE_UP_MS, testbed.bank.catchAt(point));
    impact.startedAt = performance.now();
    await random.pick([PAYER, ITS_PROCESS])(testbed, random, impact);
    await sleep(LATE_MS);
    present(release, `a transfer that was ${point}`)();
  };

const killInCommit =
  (name: string, victims: Injection[]): Injection =>
  (testbed, random, impact) =>
    duringCommit(testbed.database.primary, name, async () => {
      // Time for whatever wrongly does not wait for the commit.
      await sleep(LATE_MS);
      impact.startedAt = performance.now();
      await random.pick(victims)(testbed, random, impact);
    });

/** The commit is lost then, and so is every process that could send it again. */
export const POWER_CUT = 'kill everything as the start of the debit is committed';

export const AIMED_FAULTS = {
  ...faultsOf(
    ['sandboxes'],
    Object.fromEntries(POINTS.map((point) => [`kill a transfer ${point}`, killAt(point)])),
  ),
  ...faultsOf(['sandboxes', 'workers', 'postgres'], {
    ...Object.fromEntries(
      COMMITS.map(({ what, name }) => [
        `kill something as ${what} is committed`,
        killInCommit(name, [PAYER, WORKERS, crashPostgres, EVERYTHING]),
      ]),
    ),
    [POWER_CUT]: killInCommit(`${ENTRIES.debit}: started`, [EVERYTHING]),
  }),
};
