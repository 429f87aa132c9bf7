import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until the condition gives something truthy, and returns that. */
export async function until<T>(
  condition: () => T | Promise<T>,
  patienceMs = 60_000,
): Promise<NonNullable<T>> {
  const failure = new Error(`Still not true after ${patienceMs} ms: ${condition.toString()}`);
  const start = Date.now();
  for (let waited = 0; waited < patienceMs; waited = Date.now() - start) {
    const value = await condition();
    if (value) return value;
    // A long wait asks less often, because most questions are work for the platform.
    await sleep(Math.min(200, Math.max(25, waited / 10)));
  }
  throw failure;
}
