import type { BusyTargets, PushClaim } from '@moim/tasks';

/** Each is a part of the next, so that a dead URL leaves room for its server's others, and a dead server for others. */
const MOST_PER_URL = 32;
const MOST_PER_ORIGIN = 128;
const MOST_PER_WORKFLOW = 1024;
/** However many of a server's URLs are failing, the rest of its share is for those that are not. */
const MOST_RETRIES_PER_ORIGIN = 32;

const crowded = (claims: PushClaim[], key: 'origin' | 'urlHash', most: number) =>
  [...Map.groupBy(claims, (claim) => claim[key])]
    .filter(([, same]) => same.length >= most)
    .map(([name]) => name);

/** The configs that one worker is sending to, for one workflow. */
export class PushesInFlight extends Set<PushClaim> {
  get isFull(): boolean {
    return this.size >= MOST_PER_WORKFLOW;
  }

  get busy(): BusyTargets {
    const claims = [...this];
    return {
      origins: crowded(claims, 'origin', MOST_PER_ORIGIN),
      urlHashes: crowded(claims, 'urlHash', MOST_PER_URL),
      retriedOrigins: crowded(
        claims.filter(({ attempts }) => attempts > 0),
        'origin',
        MOST_RETRIES_PER_ORIGIN,
      ),
    };
  }
}
