import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage, isLockTimeout, migrate } from '@moim/database';
import { logRetried } from './log';

/** It waits for PostgreSQL, and for tables that are in use. */
export async function migrateAtStart(url: string): Promise<void> {
  for (;;) {
    try {
      return await migrate(url);
    } catch (error) {
      const isBlocked = isLockTimeout(error);
      if (!isBlocked && !isDatabaseOutage(error)) throw error;
      logRetried(isBlocked ? 'migrating a table that is in use' : 'reaching PostgreSQL')(error);
      await sleep(isBlocked ? 10_000 : 250);
    }
  }
}
