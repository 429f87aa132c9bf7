import type { Manifest } from '@moim/registry';
import type { Passes } from '@moim/service';
import type { WorkerSettings } from '../settings';
import { backstopMs } from './failures';
import type { RunTerms } from './turn-request';

/** A wait that is shorter than this is not worth a replay. */
const PATIENCE_MS = 3000;

export const runTermsOf = (
  settings: WorkerSettings,
  passes: Passes,
  { sandbox, agent }: Manifest,
  {
    taskId,
    ...attempt
  }: Pick<
    RunTerms,
    'mode' | 'skipsSteps' | 'mayComplete' | 'outputRefusal' | 'hasFailed' | 'restoredAt' | 'now'
  > & {
    taskId: string;
  },
): RunTerms => ({
  ...attempt,
  settlingMs: sandbox.settlingTime,
  patienceMs: Math.min(PATIENCE_MS, sandbox.timeout / 4),
  journalBytes: settings.MOIM_MAX_JOURNAL_SIZE,
  callbackUrl: `${settings.MOIM_PUBLIC_URL ?? settings.MOIM_SANDBOX_GATEWAY_URL}/callbacks/${taskId}`,
  state: agent && {
    pass: passes.issue('state', taskId, backstopMs(sandbox.timeout)),
    limitBytes: settings.MOIM_MAX_STATE_SIZE,
  },
});
