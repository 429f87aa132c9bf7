/** A field of type `datetime-local`, as the API takes it. What is no time goes on as it is, and the server says so. */
export function momentOf(local: string | undefined, laterByMs = 0): string | undefined {
  if (!local) return undefined;
  const time = new Date(Date.parse(local) + laterByMs);
  return Number.isNaN(time.getTime()) ? local : time.toISOString();
}

/** People mean the whole of the last minute that they name. */
export const periodOf = ({ since, until }: { since?: string; until?: string }) => ({
  since: momentOf(since),
  until: momentOf(until, 60_000),
});
