import { createContext, Script } from 'node:vm';

const [context, runWork] = [createContext(), new Script('work()')];

const SECOND_TRY_FACTOR = 4;

function runFor<T>(timeout: number, work: () => T): T {
  context.work = work;
  return runWork.runInContext(context, { timeout }) as T;
}

const isTimeout = (error: unknown) =>
  Error.isError(error) && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/**
 * Cuts off synchronous work that takes too long, which is possible only for a script. If the thread had no CPU for most
 * of that time, the machine was at fault and not the work. It then runs once more, with more time.
 */
export function within<T>(timeoutMs: number, work: () => T): T {
  const before = process.threadCpuUsage();
  try {
    return runFor(timeoutMs, work);
  } catch (error) {
    const { user, system } = process.threadCpuUsage(before);
    if (!isTimeout(error) || (user + system) / 1000 > timeoutMs / 2) throw error;
    return runFor(SECOND_TRY_FACTOR * timeoutMs, work);
  }
}
