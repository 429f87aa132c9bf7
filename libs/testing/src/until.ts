import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until the condition gives something truthy, and returns that. */
export async function until<T>(
  condition: () => T | Promise<T>,
  patienceMs = 60_000,
): Promise<NonNullable<T>> {
  const failure = new Error(`Still not true after ${patienceMs} ms: ${condition.toString()}`);
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(25)) {
    const value = await condition();
    if (value) return value;
  }
  throw failure;
}
