import { cpSync, globSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { keepFreshState, restoreFreshState } from './fresh-state';
import { Platform } from './platform';
import { PlatformHome } from './platform-home';
import { type ProfileName, PROFILES } from './profiles';
import { untilRecovered } from './recovery';

/** An idle platform costs CPU, and the sequencer does not come back to a profile that it has left. */
async function discardIdle(except: ProfileName): Promise<void> {
  for (const profile of Object.keys(PROFILES) as ProfileName[])
    if (profile !== except) await PlatformHome.take(profile)?.discard();
}

/** One test file's use of a platform that other files use before and after it. */
class SharedPlatform extends Platform {
  /** Known once the tests begin. */
  override dataDir = '';
  private home: PlatformHome | undefined;

  constructor(private readonly profile: ProfileName) {
    super();
  }

  override async start(): Promise<this> {
    const used = PlatformHome.take(this.profile);
    const home = (this.home = used ?? PlatformHome.create(this.profile));
    this.dataDir = home.dataDir;
    if (used) {
      for (const log of globSync(join(this.dataDir, 'logs', '*'))) truncateSync(log);
    } else {
      await Promise.all([home.start(), discardIdle(this.profile)]);
      await keepFreshState(this);
    }
    // The CLI finds the platform through this state. A sign-in that it adds stays in the file's own copy.
    cpSync(join(home.path, 'moim'), join(this.folder, 'moim'), { recursive: true });
    return this;
  }

  /** Stops `moim up`, and starts it again on the same data and other ports. */
  async stopAndStart(): Promise<void> {
    await this.disconnect();
    await this.home?.stop();
    await this.home?.start();
  }

  override async dispose(): Promise<void> {
    this.ledger.stop();
    let isFresh = false;
    try {
      // A failed test may have left anything behind, even code that is still running. No other file gets that platform.
      if (process.env.MOIM_TEST_FILE_FAILED) return;
      await untilRecovered(this);
      await restoreFreshState(this);
      isFresh = true;
    } finally {
      await this.disconnect();
      rmSync(this.folder, { recursive: true, force: true });
      if (isFresh) this.home?.release();
      else await this.home?.discard();
    }
  }
}

/**
 * A running platform that this file has to itself, with the data of a new one, which spares a start. Only its ids and
 * metrics go on counting. Tests may end or pause its processes, but must undo a change of PostgreSQL's schema or settings.
 */
export const useSharedPlatform = (profile: ProfileName = 'standard'): SharedPlatform =>
  new SharedPlatform(profile).forThisFile();
