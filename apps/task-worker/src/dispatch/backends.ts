import type { RemoteOutcome } from '@moim/protocol';
import type { Placement, RunningClaim, StoppingClaim } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { RelayBackend } from '../relay/relay-backend';
import { SandboxBackend } from '../sandbox-turns/sandbox-backend';
import type { CallOrigin } from '../telemetry/turn-trace';
import type { ClaimContext, OnTurnExit, StartedTurns, TurnBackend } from '../turns/backend';

const placedIn = <Kind extends Placement['kind']>(kind: Kind, claims: RunningClaim[]) =>
  claims.filter(
    (claim): claim is RunningClaim<Extract<Placement, { kind: Kind }>> => claim.placement.kind === kind,
  );

/** Picks the backend for a workflow or a turn. No other part of the dispatcher knows which ones there are. */
@Injectable()
export class Backends {
  constructor(
    private readonly sandboxes: SandboxBackend,
    private readonly relay: RelayBackend,
  ) {}

  /** A workflow without a serving deployment may be an external agent. If it is not, its queue refuses the relay's offer. */
  of(workflowId: number): Pick<TurnBackend<Placement>, 'offer' | 'onNothingClaimed'> {
    return this.sandboxes.serves(workflowId) ? this.sandboxes : this.relay;
  }

  run(claims: RunningClaim[], context: ClaimContext, onExit: OnTurnExit): StartedTurns[] {
    return [
      this.sandboxes.run(placedIn('sandbox', claims), context, onExit),
      this.relay.run(placedIn('relay', claims), context, onExit),
    ];
  }

  async stopWork(
    claim: StoppingClaim,
    dropped: AbortSignal,
    origin: CallOrigin,
  ): Promise<RemoteOutcome | undefined> {
    const all: Pick<TurnBackend<Placement>, 'stopWork'>[] = [this.sandboxes, this.relay];
    const outcomes = await Promise.all(all.map((backend) => backend.stopWork(claim, dropped, origin)));
    return outcomes.find((outcome) => outcome !== undefined);
  }
}
