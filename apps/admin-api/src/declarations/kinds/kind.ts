/** What the engine needs of each kind of object. */
import type { Claim, Deployment, Tenant, WorkflowFile } from '@moim/registry';
import type { Actor } from '../../access/actor';
import type { Change, Condition } from '../outcomes';
import type { References } from '../references';

export interface Context {
  /** It is in no other tenant. */
  actor: Actor;
  /** One that does not exist yet has the id 0, under which nothing is found. */
  tenant: Tenant;
  name: string;
  references: References;
  /** What the CLI has read from `spec.folder`. */
  folder?: WorkflowFile[];
}

export interface Comparison {
  exists: boolean;
  changes: Change[];
  /** The next step towards the declaration, or how the object is doing while there is none to take. */
  next: (() => Promise<{ rollout: Deployment | null }>) | Condition;
}

/** A declaration with everything that it names read and checked. */
export interface Desired {
  /** As JSON, it differs whenever the object must. */
  content: unknown;
  secretNames: string[];
  compare(claim: Pick<Claim, 'secretNames'>): Promise<Comparison>;
}

export interface Kind<Spec> {
  /** The actor may write this kind. Any further permission is demanded here, so that a plan demands it too. */
  resolve(spec: Spec, context: Context): Desired | Promise<Desired>;
  /** Stops or deletes an object, and does nothing if that has happened. False if nothing is left of it. */
  prune(claim: Claim, actor: Actor, tenant: Tenant): Promise<boolean>;
}

/** A step that starts no rollout. */
export const step = (work: () => Promise<unknown>) => async () => {
  await work();
  return { rollout: null };
};
