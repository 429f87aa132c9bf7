/** Stops a task at an external agent, for a task here that has failed or was canceled. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  isInterrupted,
  isTerminal,
  type RemoteCall,
  type RemoteOutcome,
  type TaskState,
} from '@moim/protocol';
import type { RemoteCallTrace } from './remote-call-trace';
import { type RemoteAgent, RemoteError } from './remote-agent';
import { isTransient, pollDelayMs } from './remote-turn';

/** Undefined if the task there has stopped unfinished. It gives up when `signal` aborts. */
export async function stopRemoteTask(
  agent: RemoteAgent,
  taskId: string,
  { calls, signal }: { calls: RemoteCallTrace; signal: AbortSignal },
): Promise<RemoteOutcome | undefined> {
  async function ask(name: 'CancelTask' | 'GetTask'): Promise<TaskState | 'refused' | 'unanswered'> {
    const call: RemoteCall = { name, taskId };
    try {
      const [update] = await Array.fromAsync(
        calls.around(call, signal, (trace) => agent.call(call, trace, signal)),
      );
      return update && 'status' in update ? update.status.state : 'refused';
    } catch (error) {
      if (!(error instanceof RemoteError)) throw error;
      return isTransient(error) ? 'unanswered' : 'refused';
    }
  }

  let cancellation: 'unanswered' | 'accepted' | 'refused' = 'unanswered';
  for (let polls = 0; !signal.aborted; polls++) {
    let state = await ask(cancellation === 'unanswered' ? 'CancelTask' : 'GetTask');
    if (cancellation === 'unanswered' && state !== 'unanswered') {
      cancellation = state === 'refused' ? 'refused' : 'accepted';
      // An agent refuses to cancel a task that has ended.
      if (state === 'refused') state = await ask('GetTask');
    }
    if (state === 'refused') break;
    if (state !== 'unanswered') {
      if (isTerminal(state)) return state === 'completed' ? state : undefined;
      if (isInterrupted(state) && cancellation === 'refused') break;
    }
    await sleep(pollDelayMs(polls), undefined, { signal }).catch(() => undefined);
  }
  return 'unconfirmed';
}
