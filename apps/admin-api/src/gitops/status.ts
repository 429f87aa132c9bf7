/** A resource's status, in the form that kstatus reads, and with it Flux, Helm and `kubectl wait`. */
import type { Outcome } from '../declarations/outcomes';
import type { Status } from '../declarations/status-format';

const MOST_CHARACTERS = 2000;

/** By state: the reason, and the condition that holds besides Ready. */
const CONDITIONS: Record<Outcome['state'], [reason: string, type?: 'Reconciling' | 'Stalled']> = {
  ready: ['Applied'],
  planned: ['Progressing', 'Reconciling'],
  progressing: ['Progressing', 'Reconciling'],
  waiting: ['Waiting', 'Reconciling'],
  suspended: ['Suspended'],
  failed: ['SandboxFailed', 'Stalled'],
  refused: ['Refused', 'Stalled'],
};

/** It equals `before` while nothing has changed, so that the resource is not written again. */
export function statusOf(outcome: Outcome, observedGeneration: number, before: Status | undefined): Status {
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const [reason, further] = CONDITIONS[outcome.state];
  const message = outcome.message.slice(0, MOST_CHARACTERS).toWellFormed();
  const condition = (type: Status['conditions'][number]['type'], holds: boolean) => {
    const status = holds ? 'True' : 'False';
    const same = before?.conditions.find((each) => each.type === type && each.status === status);
    return {
      type,
      status,
      reason,
      message,
      observedGeneration,
      lastTransitionTime: same?.lastTransitionTime ?? now,
    } as const;
  };

  // A drift that is not corrected is found again at every look.
  const isNewDrift = outcome.drift && (outcome.state === 'ready' || before?.conditions[0]?.reason !== reason);
  const fields = outcome.changes.slice(0, 20).map(({ field }) => field);
  const lastDrift = isNewDrift ? { time: now, fields } : before?.lastDrift;
  return {
    observedGeneration,
    conditions: [
      condition('Ready', outcome.state === 'ready'),
      ...(further ? [condition(further, true)] : []),
    ],
    ...(outcome.tenant !== null && { tenant: outcome.tenant }),
    ...(outcome.revision !== undefined && { revision: outcome.revision }),
    ...(lastDrift && { lastDrift }),
  };
}
