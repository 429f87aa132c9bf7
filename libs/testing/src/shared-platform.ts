import { spawn } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { Platform } from './platform';
import { until } from './until';

export const SHARED_HEARTBEAT_MS = 100;

const FLAGS = ['--port', '0', '--no-examples', '--gateways', '2'];
const SETTINGS = { MOIM_OUTBOUND_ALLOW: '127.0.0.1', MOIM_STREAM_HEARTBEAT: `${SHARED_HEARTBEAT_MS}ms` };

/** Each Jest worker has one, which its files use one after another. The launcher stops them at the end of the run. */
class SharedPlatform extends Platform {
  private readonly home = join(process.env.MOIM_TEST_PLATFORMS, process.env.JEST_WORKER_ID);
  override readonly dataDir = join(this.home, 'data');
  protected override cliEnv = { XDG_STATE_HOME: this.home };

  override async start(): Promise<this> {
    if (existsSync(this.home)) {
      // What a file finds in the logs must not depend on the files before it.
      for (const log of globSync(join(this.dataDir, 'logs', '*'))) truncateSync(log);
      return this;
    }
    mkdirSync(this.home);
    const log = join(this.home, 'output');
    const output = openSync(log, 'w');
    const up = spawn(
      process.execPath,
      [resolve('dist/cli/main.js'), 'up', '--data-dir', this.dataDir, ...FLAGS],
      {
        env: { ...process.env, ...this.cliEnv, ...SETTINGS },
        stdio: ['ignore', output, output],
      },
    );
    up.unref();
    writeFileSync(join(this.home, 'pid'), String(up.pid));
    await until(() => readFileSync(log, 'utf8').includes('curl') || up.exitCode !== null, 110_000);
    if (up.exitCode !== null) throw new Error(readFileSync(log, 'utf8'));
    return this;
  }

  override async dispose(): Promise<void> {
    this.ledger.stop();
    for (const { id } of (await this.admin('GET', 'workflows')).workflows)
      await this.admin('DELETE', `workflows/${id}`);
    await this.disconnect();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/**
 * A platform that other files have used before, which spares a start. It is for a file that needs no settings of its
 * own, stops no process, and leaves nothing behind but workflows and databases.
 */
export const useSharedPlatform = (): Platform => new SharedPlatform().forThisFile();
