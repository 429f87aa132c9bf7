import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionError, isDatabaseOutage, isLockTimeout, migrate } from '@moim/database';
import { isTimeToRepeat, log, logRetried } from './log';
import { SetupError } from './settings';

const WAITING = 'waiting for the lock on migrations, which this process of PostgreSQL holds';

function logWaiting(pid: number): void {
  if (isTimeToRepeat(WAITING)) log.info({ pid }, WAITING);
}

/** It waits for PostgreSQL, and for tables that are in use. It does not wait for a wrong password to become right. */
export async function migrateAtStart(url: string): Promise<void> {
  for (;;) {
    try {
      return await migrate(url, logWaiting);
    } catch (error) {
      if (error instanceof ConnectionError && error.isLasting)
        throw new SetupError(`MOIM_DATABASE_URL: ${error.message}`);
      const isBlocked = isLockTimeout(error);
      if (!isBlocked && !isDatabaseOutage(error)) throw error;
      logRetried(isBlocked ? 'migrating a table that is in use' : 'reaching PostgreSQL')(error);
      await sleep(isBlocked ? 10_000 : 250);
    }
  }
}
