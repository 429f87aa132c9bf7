import { setTimeout as sleep } from 'node:timers/promises';
import { logRetried } from '@moim/service';

const pollDelayMs = (polls: number) => Math.min(500, 10 * 1.5 ** polls);

/** For the work of a stopping turn. Repeats it until it has a result, through any outage. Throws once `dropped` aborts. */
export async function untilDone<T>(dropped: AbortSignal, work: () => Promise<T | undefined>): Promise<T> {
  for (let polls = 0; ; polls++) {
    dropped.throwIfAborted();
    const result = await work().catch((error: unknown) => {
      if (!dropped.aborted) logRetried('stopping a task')(error);
      return undefined;
    });
    if (result !== undefined) return result;
    await sleep(pollDelayMs(polls), undefined, { signal: dropped });
  }
}
