/** Short runs in which a guard is broken on purpose. They show that the checker can fail. */
import { pathToFileURL } from 'node:url';
import { POWER_CUT } from './aimed-faults';
import { findViolations } from './checker';
import { printViolations } from './report';
import type { Violation } from './rules';
import { runFaults } from './run';
import type { Sabotage } from './testbed';
import { WITHOUT_COMMITTED_START } from './transfer-steps';

interface Trial {
  guard: string;
  sabotage: Sabotage;
  fault: string;
  breaks: Violation['rule'];
  longMs?: number;
}

const withoutGuard = (guard: string): Sabotage => ({
  env: { NODE_OPTIONS: `--import=${pathToFileURL('tools/faults/src/sabotage.js').href}?guard=${guard}` },
});

const TRIALS: Trial[] = [
  {
    guard: 'the fence',
    sabotage: withoutGuard('fence'),
    fault: 'pause each worker in turn past its leases',
    breaks: 'stream',
    longMs: 12_000,
  },
  {
    guard: 'the check for repeated messages',
    sabotage: withoutGuard('idempotency'),
    fault: "cut the clients' connections",
    breaks: 'once',
  },
  {
    guard: "the commit of an effect's start",
    sabotage: { code: WITHOUT_COMMITTED_START },
    fault: POWER_CUT,
    breaks: 'twice',
  },
];

/** True if the checker has noticed each. */
export async function noticesSabotage(seed: number, signal: AbortSignal): Promise<boolean> {
  let noticesAll = true;
  for (const { guard, sabotage, fault, breaks, longMs = 1000 } of TRIALS) {
    console.log(`With ${guard} broken on purpose:`);
    const size = { tasks: 0, faults: 1, crowd: 32, leaseMs: 2000 };
    const violations = findViolations(
      await runFaults({ ...size, seed, bursts: [[fault]], longMs, sabotage, signal }),
    );
    printViolations(violations);
    const isNoticed = violations.some(({ rule }) => rule === breaks);
    console.log(isNoticed ? 'The checker has noticed.\n' : 'The checker has NOT noticed.\n');
    noticesAll &&= isNoticed;
  }
  return noticesAll;
}
