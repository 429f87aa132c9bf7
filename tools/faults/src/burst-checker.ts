/** The rules for how the platform takes a burst of faults, and how soon it gets over them. */
import type { Burst, Fault } from './evidence';
import {
  type Findings,
  KILLED_WORKER,
  MOST_RECOVERY_MS,
  MOST_REFUSAL_MS,
  MOST_TAKEOVER_MS,
  MOST_TRANSFERS_RECOVERY_MS,
} from './rules';

/** Another fault could take away the very service that must answer, so these hold for a fault that strikes alone. */
function* checkLoneFault({ name, refusals = [], drained }: Fault, { recoveryMs }: Burst): Findings {
  if (name === KILLED_WORKER && recoveryMs > MOST_TAKEOVER_MS)
    yield ['takeover', `tasks took ${Math.round(recoveryMs)} ms`];
  for (const { service, status, afterMs } of refusals)
    if (status !== 503 || afterMs > MOST_REFUSAL_MS)
      yield ['refusal', `${service} gave ${status ?? 'no answer'} after ${Math.round(afterMs)} ms`];
  if (drained && drained.status !== 200) yield ['drain', `the request got ${drained.status ?? 'no answer'}`];
}

export function* checkBurst(burst: Burst): Findings {
  const { faults, recoveryMs, transfersRecoveryMs } = burst;
  if (recoveryMs > MOST_RECOVERY_MS || transfersRecoveryMs > MOST_TRANSFERS_RECOVERY_MS)
    yield [
      'recovery',
      `tasks took ${Math.round(recoveryMs)} ms, and transfers ${Math.round(transfersRecoveryMs)} ms`,
    ];
  for (const fault of faults) {
    if (fault.error) yield ['errors', fault.error];
    if (faults.length === 1) yield* checkLoneFault(fault, burst);
  }
}

export const nameOf = ({ faults }: Burst): string => faults.map(({ name }) => name).join(' + ');
