/** Strikes with faults that overlap, and times the recovery from the end of the last. */
import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '@moim/testing/harness';
import { type Burst, type Fault, isDurable, WORKFLOWS } from './evidence';
import { FAULTS } from './faults';
import type { FaultKind, Impact } from './injections';
import { SeededRandom } from './seeded-random';
import type { Testbed } from './testbed';
import { GIVE_UP_MS, within } from './within';
import type { Workload } from './workload';

/** A fault strikes up to this long after the clients have been roused for it. */
const MOST_GAP_MS = 500;

interface Strike {
  fault: Fault;
  /** When the tasks, and when the transfers, had recovered from it. Infinity until they have. */
  recoveredAt: [tasks: number, transfers: number];
  recovering: Promise<unknown>;
}

async function strike(testbed: Testbed, workload: Workload, name: string, label: string): Promise<Strike> {
  const impact: Impact = {};
  const startedAt = performance.now();
  await kindOf(name)
    .inject(testbed, new SeededRandom(label), impact)
    .catch((error: unknown) => (impact.error = String(error)));
  const fault = { name, startedAt, ...impact, endedAt: performance.now() };

  const recoveredAt: Strike['recoveredAt'] = [Infinity, Infinity];
  const recovering = [false, true].map(async (ofDurable, place) => {
    const workflows = WORKFLOWS.filter((each) => isDurable(each) === ofDurable);
    await workload.recovered(label, workflows);
    recoveredAt[place] = performance.now();
  });
  return { fault, recoveredAt, recovering: Promise.all(recovering) };
}

const kindOf = (name: string): FaultKind => present(FAULTS[name], `the fault "${name}"`);

const shareParts = (one: string, other: string) =>
  kindOf(one).parts.some((part) => kindOf(other).parts.includes(part));

const isDuring = ({ fault }: Strike, other: Strike) =>
  other.fault.startedAt < fault.startedAt && fault.startedAt < Math.max(...other.recoveredAt);

/** Each fault strikes while the one before holds. If they need the same part, it strikes during the recovery. */
export async function runBurst(
  testbed: Testbed,
  workload: Workload,
  names: string[],
  label: string,
): Promise<Burst> {
  const random = new SeededRandom(label);
  const begun: { name: string; struck: Promise<Strike> }[] = [];
  for (const [place, name] of names.entries()) {
    for (const earlier of begun) if (shareParts(name, earlier.name)) await earlier.struck;
    workload.rouse();
    await sleep(random.below(MOST_GAP_MS));
    begun.push({ name, struck: strike(testbed, workload, name, `${label}.${place + 1}`) });
  }
  const strikes = await Promise.all(begun.map(({ struck }) => struck));
  const endedAt = Math.max(...strikes.map(({ fault }) => fault.endedAt));
  await within(GIVE_UP_MS, Promise.all(strikes.map(({ recovering }) => recovering)));

  const timeOf = (place: 0 | 1) =>
    Math.min(GIVE_UP_MS, Math.max(...strikes.map(({ recoveredAt }) => recoveredAt[place])) - endedAt);
  return {
    faults: strikes.map(({ fault }) => fault),
    overlaps: strikes.filter((each) => strikes.some((other) => isDuring(each, other))).length,
    endedAt,
    recoveryMs: timeOf(0),
    transfersRecoveryMs: timeOf(1),
  };
}
