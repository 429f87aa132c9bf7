import { EventEmitter } from 'node:events';
import type { Problem, SandboxAddress, SandboxImage } from '@moim/registry';

export interface SandboxSpec {
  deploymentId: string;
  tenant: string;
  workflow: string;
  /** The manifest's `sandbox.image`. A driver only looks it up among the operator's. */
  image: string | undefined;
  replicas: number;
  /** By name, the sandboxes that should leave first if there are too many. */
  spare?: string[];
  /** What the runner and the workers prove to each other. */
  credential: string;
  milliCpu: number;
  memoryBytes: number;
  /** How long one that is leaving may take over its turns, unless the operator allows less. */
  drainMs: number;
  /** Whether it has dependencies, and so may need the package index for a build. */
  installs: boolean;
}

export interface SandboxInstance {
  /** Never used for another sandbox. */
  name: string;
  deploymentId: string;
  /** A dead one may have none. */
  address?: SandboxAddress;
  /** It has been asked to finish its turns and end, and is no longer one of the replicas. */
  leaving?: boolean;
  /** Set once the driver is sure that it is dead. A caller may be told `cause`, and only the owner `lastWords`. */
  death?: { cause?: string; lastWords: string };
}

/** The death of one that was leaving. Only a turn that it had not finished tells of it. */
export const OUT_OF_TIME = { cause: 'it had to stop before the turn had finished', lastWords: '' };

/** What a driver has for one deployment. */
export interface SandboxGroup {
  /** How many sandboxes it keeps, or is trying to start. */
  replicas: number;
  /** They were made with another runner image or pod template than a new one would get. */
  outdated?: boolean;
  /** Why some of them are not running yet. */
  obstacle?: Problem;
}

export interface Listing {
  /** On `performance.now()`. It holds everything that existed by then. */
  asOf: number;
  /** Of the whole installation, whichever worker started them. A dead one stays until it is discarded. */
  sandboxes: SandboxInstance[];
  /** By deployment id. */
  groups: Map<string, SandboxGroup>;
  /** Why there is no newer listing, when the driver cannot get one. */
  outage?: Problem;
}

/** A driver could not do what it was asked. */
export class DriverError extends Error {
  override readonly name = 'DriverError';

  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Undefined for the usual image. */
export function imageFor({ image }: SandboxSpec, offered: SandboxImage[]): SandboxImage | undefined {
  const found = offered.find(({ name }) => name === image);
  if (image === undefined || found) return found;
  throw new DriverError({ message: `the image ${image} is no longer among MOIM_SANDBOX_IMAGES` });
}

/**
 * Where sandboxes run. A driver only makes and removes them: code, secrets and turns go down the connection.
 * It may emit `change` when a listing would now differ. Calls for different deployments, and listings, run side by side.
 */
export abstract class SandboxDriver extends EventEmitter<{ change: [] }> {
  /** False when its sandboxes are plain processes, which can do all that the worker can. */
  abstract readonly isolates: boolean;

  /** Never waits on a network. A sandbox that `isConnected` is known to run, which may spare the driver a look. */
  abstract list(isConnected?: (name: string) => boolean): Promise<Listing>;

  /** Emits `change` as soon as there is a listing that is newer than this call. */
  abstract lookAgain(): void;

  /** Brings a deployment to its number of sandboxes. New ones outlive this worker, and spare ones leave. */
  abstract ensure(spec: SandboxSpec): Promise<void>;

  /** Takes away the way to the package index, where the driver can. Called as soon as a sandbox has no more to build. */
  abstract closeIndex(name: string): Promise<void>;

  /**
   * Ends a sandbox at once, with everything that it has started, and removes what it leaves. One that is already leaving
   * may only drop out of the listing, and needs `Sandbox.end` too.
   */
  abstract discard(name: string): Promise<void>;

  /** Discards a deployment's sandboxes, and all else that the driver has for it. */
  abstract remove(deploymentId: string): Promise<void>;

  /** Lets go of the sandboxes, which run on. */
  abstract close(): Promise<void>;
}
