/** What a deployment's state means. `transitions.ts` has the changes between the states. */
import { sql } from 'kysely';
import type { DeploymentReason, DeploymentState } from '../tables';

interface InState {
  state: DeploymentState;
}

export const isRollingOut = ({ state }: InState): boolean => state === 'pending' || state === 'ready';

/** It takes no new conversation, and goes once it is no longer needed. */
export const isSuperseded = ({ state }: InState): boolean => state === 'draining' || state === 'closing';

/** It may have sandboxes. The text must stay that of the partial index `deployments_live`. */
export const IS_LIVE = sql<boolean>`state not in ('retired', 'failed')`;

const STARTS_BEFORE_UNHEALTHY = 3;

export const isUnhealthy = (deployment: { failedStarts: number; readySandboxes: number }): boolean =>
  deployment.readySandboxes === 0 && deployment.failedStarts >= STARTS_BEFORE_UNHEALTHY;

/** It was made for the durable runs of an older revision, and has sandboxes for as long as those need it. */
export const isRevived = ({ state, reason }: InState & { reason: DeploymentReason }): boolean =>
  state === 'draining' && reason === 'runs';
