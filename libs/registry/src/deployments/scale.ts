/**
 * How a workflow's slots follow its sandboxes. `concurrency` is what `maxReplicas` sandboxes run together, and each
 * brings its share of that. So turns wait when the sandboxes are full, and another sandbox lets them start.
 */
import type { Manifest } from '../manifest';

type Limits = Pick<Manifest['sandbox'], 'replicas' | 'maxReplicas' | 'concurrency'>;

export const mostReplicasOf = ({ replicas, maxReplicas = replicas }: Limits): number => maxReplicas;

export const isScalable = (limits: Limits): boolean => mostReplicasOf(limits) > limits.replicas;

/** The nearest number of sandboxes that the manifest allows. */
export const allowedReplicas = (limits: Limits, count: number): number =>
  Math.min(mostReplicasOf(limits), Math.max(limits.replicas, count));

export const slotsWith = (limits: Limits, sandboxes: number): number =>
  Math.floor((limits.concurrency * allowedReplicas(limits, sandboxes)) / mostReplicasOf(limits));

/** The fewest sandboxes that have a slot for each of these turns, as far as the manifest allows. */
export const replicasFor = (limits: Limits, turns: number): number =>
  allowedReplicas(limits, Math.ceil((turns * mostReplicasOf(limits)) / limits.concurrency));
