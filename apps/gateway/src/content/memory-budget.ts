import type { Writable } from 'node:stream';
import { ProtocolError } from '@moim/protocol';
import { formatSize, SETTINGS } from '@moim/service';
import { SMALL_BYTES } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { GatewaySettings } from '../settings';

/** A workflow's id. A gRPC request names its agent only inside its body, so until then they all count as one. */
type Owner = number | 'grpc';

interface Holding {
  owner: Owner;
  bytes: number;
}

const NOTHING = { calls: 0, bytes: 0 };

/**
 * The memory for large requests and answers, each held until its response has closed. No workflow may take more than
 * half, so a flood leaves the others some. But its only large call may be of any size, or some tasks could never be read.
 */
@Injectable()
export class MemoryBudget {
  private readonly holdings = new WeakMap<Writable, Holding>();
  private readonly byOwner = new Map<Owner, typeof NOTHING>();
  private readonly limit: number;
  private taken = 0;

  constructor(@Inject(SETTINGS) settings: GatewaySettings) {
    this.limit = settings.MOIM_MAX_HELD_CONTENT;
  }

  heldBy(response: Writable): number {
    return this.holdings.get(response)?.bytes ?? 0;
  }

  /** Makes a call's room at least that large, or throws. */
  take(response: Writable, owner: Owner, bytes: number): void {
    const held = this.heldBy(response);
    if (bytes <= Math.max(held, SMALL_BYTES)) return;
    const ownersOthers = (this.byOwner.get(owner) ?? NOTHING).bytes - held;
    const others = this.taken - held;
    const fits =
      ownersOthers > 0
        ? ownersOthers + bytes <= this.limit / 2 && others + bytes <= this.limit
        : others < this.limit;
    if (!fits) throw this.refusal();
    this.set(response, owner, bytes);
  }

  /** Counts what is in memory already, whether or not it fits. */
  set(response: Writable, owner: Owner, bytes: number): void {
    const held = this.holdings.get(response);
    if (response.destroyed || (!held && bytes <= SMALL_BYTES)) return;
    if (held) this.count(held, -1);
    else response.once('close', () => this.release(response));
    const holding = { owner, bytes: bytes > SMALL_BYTES ? bytes : 0 };
    this.holdings.set(response, holding);
    this.count(holding, 1);
  }

  /** A turn's result is never withheld. So when unread results have passed a workflow's half, its new messages are. */
  checkNotOverrun(owner: Owner): void {
    const { calls, bytes } = this.byOwner.get(owner) ?? NOTHING;
    if (calls > 1 && bytes > this.limit / 2) throw this.refusal();
  }

  private refusal(): ProtocolError {
    const why = `Large requests and answers have reached their limit on this gateway: ${formatSize(this.limit)}, and half of it for one agent.`;
    return new ProtocolError('rate-limited', why, { retryAfterSeconds: 1 }).by('held_content');
  }

  private release(response: Writable): void {
    const held = this.holdings.get(response);
    this.holdings.delete(response);
    if (held) this.count(held, -1);
  }

  private count({ owner, bytes }: Holding, sign: 1 | -1): void {
    const before = this.byOwner.get(owner) ?? NOTHING;
    this.taken += sign * bytes;
    this.byOwner.set(owner, {
      calls: before.calls + sign * Math.sign(bytes),
      bytes: before.bytes + sign * bytes,
    });
  }
}
