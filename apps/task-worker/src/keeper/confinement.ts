import type { Server } from 'node:net';
import type { Problem } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { count } from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { CANARY_PORTS, openCanary } from '../sandboxes/canary';
import { type FleetDeployment, fullNameOf } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';

const { allowed, forbidden, index } = CANARY_PORTS;

/** By the phase in which a sandbox waits: for its code, and then for its secrets. */
const FORBIDDEN = { empty: [forbidden], installed: [forbidden, index] };

type WaitingPhase = keyof typeof FORBIDDEN;

const STILL_OPEN: Record<WaitingPhase, Problem> = {
  empty: {
    message: "the sandbox's network policy is not in force",
    detail: `Its pod reaches a worker's port ${forbidden}, which the policy forbids, so it gets no code.\nAsk the operator to check that the network plugin enforces NetworkPolicy, and that no other policy opens that port.`,
  },
  installed: {
    message: "the sandbox's way to the package index has not closed",
    detail: `Its pod reaches a worker's port ${forbidden} or ${index}, which the policy now forbids, so it gets no secrets.\nAsk the operator to check that the network plugin follows a pod's labels, and that no other policy opens those ports.`,
  },
};

const UNREACHABLE: Problem = {
  message: 'the sandbox cannot show that its network policy is in force',
  detail: `Its pod does not reach a worker's port ${allowed}, which the policy allows.\nAsk the operator to let sandboxes reach the workers on that port, in any firewall or mesh.`,
};

const TOO_OLD: Problem = {
  message: "the sandbox's image is too old to show that its network policy is in force",
  detail: 'Ask the operator to build it again for this release of Moim.',
};

/**
 * Some network plugins leave a new pod open for a moment, and all need one to follow a change of its labels. So a
 * sandbox first shows that its policy is in force. No tenant's code is running in it then, so its word can be taken.
 */
@Injectable()
export class Confinement implements OnModuleInit, OnApplicationShutdown {
  /** Undefined where sandboxes have no network policy. */
  private readonly host: string | undefined;
  private readonly foundOpen = new WeakSet<Sandbox>();
  private canary: Server[] = [];

  constructor(@Inject(SETTINGS) settings: WorkerSettings) {
    this.host = settings.MOIM_SANDBOX_DRIVER === 'kubernetes' ? settings.MOIM_CANARY_ADDRESS : undefined;
  }

  async onModuleInit(): Promise<void> {
    if (this.host) this.canary = await openCanary(this.host, CANARY_PORTS);
  }

  onApplicationShutdown(): void {
    for (const server of this.canary) server.close();
  }

  /** While it is false, the sandbox is asked to try again. */
  isShown(deployment: FleetDeployment, sandbox: Sandbox, phase: WaitingPhase): boolean {
    if (!this.host) return true;
    const probe = sandbox.probe?.phase === phase ? sandbox.probe : undefined;
    if (probe?.finding === 'confined') return true;
    if (probe?.finding === 'open' && !this.foundOpen.has(sandbox)) {
      this.foundOpen.add(sandbox);
      count('sandboxesFoundOpen', { workflow: fullNameOf(deployment) });
    }
    if (!probe?.isUnderWay && sandbox.status?.canProbe)
      sandbox.startProbe({ type: 'probe', phase, host: this.host, allowed, forbidden: FORBIDDEN[phase] });
    return false;
  }

  /** Why a sandbox is held back, if it is. */
  obstacleTo(sandbox: Sandbox): Problem | undefined {
    const { probe, status } = sandbox;
    if (this.isTooOld(sandbox)) return TOO_OLD;
    if (!probe || probe.phase !== status?.phase) return undefined;
    if (probe.finding === 'open') return STILL_OPEN[probe.phase];
    return probe.finding === 'unreachable' ? UNREACHABLE : undefined;
  }

  /** A runner of the previous release goes on serving if it has its secrets. A new one of those can prove nothing. */
  isTooOld({ status }: Sandbox): boolean {
    return this.host !== undefined && status !== undefined && status.phase in FORBIDDEN && !status.canProbe;
  }
}
