import type { NetConnectOpts } from 'node:net';

export interface SandboxSpec {
  deploymentId: string;
  replicas: number;
  /** What the runner and the workers prove to each other. */
  credential: string;
}

export interface SandboxInstance {
  /** Never used for another sandbox. */
  name: string;
  deploymentId: string;
  address: NetConnectOpts;
  /** Set once the driver is sure that it is dead: what it said last, which may be nothing. */
  lastWords?: string;
}

/** Where sandboxes run. A driver only makes and removes them: code, secrets and turns go down the connection. */
export abstract class SandboxDriver {
  /** Every sandbox of this installation, whichever worker started it. A dead one stays until it is discarded. */
  abstract list(): Promise<SandboxInstance[]>;

  /** Brings a deployment up to its number of living sandboxes. They outlive this worker. */
  abstract ensure(spec: SandboxSpec): Promise<void>;

  /** Ends a sandbox at once, with everything that it has started, and removes what it leaves. */
  abstract discard(name: string): Promise<void>;
}
