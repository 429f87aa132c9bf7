import { isDeepStrictEqual } from 'node:util';
import type { RemoteUpdate } from '@moim/protocol';
import { formatDuration } from '@moim/service';
import { RemoteError } from './remote-agent';

/** That SDK sends a heartbeat every 15 s. A stream that was silent for longer has met a proxy's idle timeout. */
const IDLE_MS = 20_000;
/** Of the turn's timeout. */
const SHARE_TO_WAIT = 0.1;

/**
 * When an agent on the Python SDK for A2A 0.3 raises, its server drops the connection, and the task stays `working`
 * forever. No call tells that from a fault of the network, so the task gets some time to show that it goes on.
 */
export class BrokenStream {
  readonly problem: string;
  private readonly brokeAt = performance.now();
  private readonly patienceMs: number;
  private firstSeen: RemoteUpdate | undefined;
  private hasGoneOn = false;

  static isSuspect = (version: string, silenceMs: number): boolean =>
    version === '0.3' && silenceMs < IDLE_MS;

  constructor(cause: RemoteError, timeoutMs: number) {
    this.problem = `its stream broke off (${cause.message})`;
    this.patienceMs = Math.ceil(timeoutMs * SHARE_TO_WAIT);
  }

  /** Takes each polled state of a task that has not ended. Returns the turn's failure once the time is up. */
  judge(polled: RemoteUpdate): RemoteError | undefined {
    const { firstSeen } = this;
    this.firstSeen ??= polled;
    if (!firstSeen) return undefined;
    this.hasGoneOn ||= !isDeepStrictEqual(polled, firstSeen);
    if (this.hasGoneOn || performance.now() - this.brokeAt < this.patienceMs) return undefined;
    const since = `its task has not changed in the ${formatDuration(this.patienceMs)} since`;
    return new RemoteError(`${this.problem}, and ${since}`, 'final');
  }
}
