/** Where turns run: in a sandbox, or through the relay at an external agent. This file knows how the two are stored. */
import { NIL } from 'uuid';

export interface InSandbox {
  kind: 'sandbox';
  deploymentId: string;
  /** The sandbox's name. */
  sandbox: string;
  /** Changes whenever the sandbox starts, so a worker can tell whether the turn may still be running there. */
  bootId: string;
}

export interface InRelay {
  kind: 'relay';
}

/** Where one claimed turn runs. */
export type Placement = InSandbox | InRelay;

/** Where a workflow's new turns go. */
export type Destination = Pick<InSandbox, 'kind' | 'deploymentId'> | InRelay;

/** An external agent has no deployment, and null means a stopped workflow. So `deployment_id` holds this for it. */
const RELAY_ID = NIL;

export const deploymentIdOf = (destination: Destination): string =>
  destination.kind === 'relay' ? RELAY_ID : destination.deploymentId;

/** From a row of `turns`. */
export const placementOf = ({ deploymentId, sandbox, bootId }: Omit<InSandbox, 'kind'>): Placement =>
  deploymentId === RELAY_ID ? { kind: 'relay' } : { kind: 'sandbox', deploymentId, sandbox, bootId };
