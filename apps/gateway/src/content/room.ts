import type { Writable } from 'node:stream';
import { ProtocolError } from '@moim/protocol';
import { formatSize, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { GatewaySettings } from '../settings';

/** A request or an answer up to this size takes no room, and so is never refused for lack of it. */
export const SMALL_BYTES = 64 * 1024;

/** A workflow's id. A gRPC request names its agent only inside its body, so until then they all count as one. */
type Owner = number | 'grpc';

/** The memory for large requests and answers. No workflow may take more than half, so a flood leaves others some. */
@Injectable()
export class Room {
  private readonly holdings = new WeakMap<Writable, { owner: Owner; bytes: number }>();
  private readonly byOwner = new Map<Owner, number>();
  private taken = 0;

  constructor(@Inject(SETTINGS) private readonly settings: GatewaySettings) {}

  /** With a task, the message has been accepted, and its sender must not think otherwise. */
  refusal(taskId?: string): ProtocolError {
    const limit = formatSize(this.settings.MOIM_MAX_HELD_CONTENT);
    const why = `Large requests and answers have reached their limit on this gateway: ${limit}, and half of it for one agent.`;
    const details = { taskId, retryAfterSeconds: 1 };
    const refusal = taskId
      ? new ProtocolError('unavailable', `${why} The task is stored. Get it by its id in a moment.`, details)
      : new ProtocolError('rate-limited', why, details);
    return refusal.by('held_content');
  }

  /**
   * Makes a call's room that large, until its response has closed. False if there is not enough. An owner's only call
   * may be of any size, or a task that has grown past the half could never be read.
   */
  take(response: Writable, owner: Owner, bytes: number): boolean {
    const held = this.holdings.get(response);
    if (bytes <= (held?.bytes ?? SMALL_BYTES) || response.destroyed) return true;
    const limit = this.settings.MOIM_MAX_HELD_CONTENT;
    const others = this.taken - (held?.bytes ?? 0);
    const ownersOthers = (this.byOwner.get(owner) ?? 0) - (held?.owner === owner ? held.bytes : 0);
    const fits =
      ownersOthers === 0 ? others < limit : ownersOthers + bytes <= limit / 2 && others + bytes <= limit;
    if (!fits) return false;

    if (held) this.release(response);
    else response.once('close', () => this.release(response));
    this.holdings.set(response, { owner, bytes });
    this.count(owner, bytes);
    return true;
  }

  private release(response: Writable): void {
    const held = this.holdings.get(response);
    if (held) this.count(held.owner, -held.bytes);
  }

  private count(owner: Owner, bytes: number): void {
    this.taken += bytes;
    this.byOwner.set(owner, (this.byOwner.get(owner) ?? 0) + bytes);
  }
}
