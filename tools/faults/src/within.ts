/** What has not happened by then is given up, so that a run ends by itself. */
export const GIVE_UP_MS = 60_000;

/** Undefined if it was given up. */
export function within<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  const limit = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => limit.resolve(undefined), limitMs).unref();
  return Promise.race([work, limit.promise]).finally(() => clearTimeout(timer));
}
