/** A durable run outlives the process that runs it. This decides when it is resumed, and when it is given up. */
import { type Claim, type StatusEvent, withRemark } from '@moim/tasks';
import { type Ending, final } from '../turns/ending';

/** A death that other turns have shared may be theirs, so it counts less. */
const [WEIGHT_ALONE, WEIGHT_SHARED] = [4, 1];
const MOST_CRASHES = 5 * WEIGHT_ALONE;
const LONGEST_DELAY_MS = 30_000;

/** After two shared deaths a run gets a process of its own, where it neither suffers from others nor kills them. */
export const shouldRunAlone = ({ crashes }: Claim): boolean => crashes >= 2 * WEIGHT_SHARED;

/** Its undos are not worth more deaths. They go to the queue for people, without a replay. */
export const mustSkipSteps = ({ crashes }: Claim): boolean => crashes >= MOST_CRASHES;

/** It was canceled or has timed out, perhaps after its last effect. If its replay then returns, it has completed. */
export const mayComplete = ({ unwindsTo }: Claim): boolean =>
  unwindsTo?.failure?.cause === 'canceled' || unwindsTo?.failure?.cause === 'timeout';

/** The platform has refused the steps an output or a model call, perhaps after they had paid in full. */
export const outputRefusalOf = ({ unwindsTo }: Claim): string | undefined =>
  unwindsTo?.failure?.cause === 'invalid-output' || unwindsTo?.failure?.cause === 'token-budget'
    ? unwindsTo.text
    : undefined;

/** The first time it goes on at once. Later the delays are random, so that runs which died together part. */
const delayAfter = (crashes: number) =>
  crashes === 0 ? 0 : Math.random() * Math.min(LONGEST_DELAY_MS, 500 * 2 ** (crashes / WEIGHT_ALONE));

const isLost = ({ failure }: StatusEvent) => failure?.cause === 'sandbox-lost';

/** What an attempt's ending means if its workflow is durable. */
export function durableEnding(ending: Ending, claim: Claim): Ending {
  const { crashes, unwindsTo } = claim;
  if (ending.kind !== 'final' && ending.kind !== 'retryable') return ending;
  const { status } = ending;
  // Its memory was saved at the failure.
  if (status === unwindsTo) return final(status);
  if (mayComplete(claim) && status.state === 'completed') return ending;
  if (!unwindsTo && !isLost(status)) return ending;
  const weight = ending.kind === 'retryable' && ending.wasShared ? WEIGHT_SHARED : WEIGHT_ALONE;
  if (unwindsTo || crashes + weight < MOST_CRASHES)
    return { kind: 'crashed', status, weight, delayMs: delayAfter(crashes) };
  return final(
    withRemark(status, 'The run was resumed several times, and was lost each time before it got further.'),
  );
}
