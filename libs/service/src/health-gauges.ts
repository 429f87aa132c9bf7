/** A service that is not ready gets no requests and so counts no errors. These gauges show an outage all the same. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@moim/database';
import { observe } from '@moim/telemetry';
import type { Lifecycle } from './lifecycle';
import type { RedisConnections } from './redis/connections';

/** Less than a scrape waits for a gauge. A gauge that is late would go on showing its last value. */
const PATIENCE_MS = 1000;

/** Gives 1 if the ping is answered in time, and else 0. Readers share one ping, so none pile up at a store that hangs. */
function probeWith(ping: () => Promise<unknown>): () => Promise<number> {
  let pending: Promise<number> | undefined;
  return () => {
    pending ??= ping()
      .then(
        () => 1,
        () => 0,
      )
      .finally(() => (pending = undefined));
    return Promise.race([pending, sleep(PATIENCE_MS, 0, { ref: false })]);
  };
}

const furtherProbes: Record<string, () => Promise<number>> = {};

/** For a store that only some installations have. */
export function addStoreProbe(store: string, ping: () => Promise<unknown>): void {
  furtherProbes[store] = probeWith(ping);
}

export function reportStarting(service: string): void {
  observe('ready', () => Promise.resolve([[{ service }, 0]]));
}

export function reportHealth(
  service: string,
  lifecycle: Lifecycle,
  database: Database,
  redis: RedisConnections,
): void {
  const probes = { postgresql: probeWith(() => database.ping()), redis: probeWith(() => redis.ping()) };
  observe('ready', async () => [[{ service }, lifecycle.draining ? 0 : await probes.postgresql()]]);
  observe('reachable', () =>
    Promise.all(
      Object.entries({ ...probes, ...furtherProbes }).map(async ([store, probe]) => [
        { service, store },
        await probe(),
      ]),
    ),
  );
}
