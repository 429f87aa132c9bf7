/** Stops the threads, tasks and child processes that a stopping task's turns have left in sandboxes. */
import type { StoppingClaim, Turns } from '@moim/tasks';
import type { SandboxDriver } from '../sandboxes/driver';
import type { Fleet } from '../sandboxes/fleet';
import { untilDone } from '../turns/retry';
import { backstopMs } from './failures';

export async function stopBackgroundWork(
  { turns, fleet, driver }: { turns: Turns; fleet: Fleet; driver: SandboxDriver },
  claim: StoppingClaim,
  dropped: AbortSignal,
): Promise<void> {
  const begunAt = performance.now();

  /** True once the work has stopped, or its sandbox is gone. A sandbox that never answers is discarded. */
  async function stopIn(name: string): Promise<boolean> {
    const sandbox = fleet.sandbox(name);
    if (!sandbox || sandbox.isDead) return sandbox !== undefined || fleet.isNewerThan(begunAt);
    const timeoutMs = fleet.deployments.get(sandbox.instance.deploymentId)?.manifest.sandbox.timeout ?? 0;
    const limit = AbortSignal.timeout(backstopMs(timeoutMs));
    if (await sandbox.stopWorkOf(claim.taskId, AbortSignal.any([dropped, limit]))) return true;
    if (limit.aborted) await driver.discard(name);
    return false;
  }

  const names = await untilDone(dropped, () => turns.findBackgroundWork(claim));
  await Promise.all(names.map((name) => untilDone(dropped, async () => (await stopIn(name)) || undefined)));
}
