import { spawn } from 'node:child_process';
import {
  closeSync,
  existsSync,
  globSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { signalProcess } from '@moim/machine';
import { type ProfileName, PROFILES } from './profiles';
import { until } from './until';

/** The launcher makes this folder, and stops the platforms that are left in it at the end of the run. */
function allHomes(): string {
  const folder = process.env.MOIM_TEST_PLATFORMS;
  if (!folder) throw new Error('Shared platforms need the launcher. Run "npm test -- FILE".');
  return folder;
}

/** The folder of a `moim up` that outlives the test file which starts it. One file at a time has it. */
export class PlatformHome {
  readonly dataDir: string;

  private constructor(
    readonly path: string,
    readonly profile: ProfileName,
  ) {
    this.dataDir = join(path, 'data');
  }

  static create(profile: ProfileName): PlatformHome {
    return new PlatformHome(mkdtempSync(join(allHomes(), `${profile}.`)), profile);
  }

  /** Takes one that no file has, if there is any. */
  static take(profile: ProfileName): PlatformHome | undefined {
    for (const mark of globSync(join(allHomes(), `${profile}.*`, 'free'))) {
      try {
        // Of several Jest workers that try at once, only one can remove the mark.
        unlinkSync(mark);
        return new PlatformHome(dirname(mark), profile);
      } catch {
        continue;
      }
    }
    return undefined;
  }

  release(): void {
    writeFileSync(join(this.path, 'free'), '');
  }

  async start(): Promise<void> {
    const { args, env } = PROFILES[this.profile];
    const log = join(this.path, 'output');
    const output = openSync(log, 'w');
    const up = spawn(
      process.execPath,
      [
        resolve('dist/cli/main.js'),
        'up',
        '--data-dir',
        this.dataDir,
        '--port',
        '0',
        '--no-examples',
        ...args,
      ],
      { env: { ...process.env, XDG_STATE_HOME: this.path, ...env }, stdio: ['ignore', output, output] },
    );
    closeSync(output);
    up.unref();
    writeFileSync(join(this.path, 'pid'), String(up.pid));
    await until(() => readFileSync(log, 'utf8').includes('curl') || up.exitCode !== null, 110_000);
    if (up.exitCode !== null) throw new Error(readFileSync(log, 'utf8'));
  }

  async stop(): Promise<void> {
    const pidFile = join(this.path, 'pid');
    if (signalProcess(Number(readFileSync(pidFile, 'utf8')), 'SIGINT'))
      await until(() => !existsSync(join(this.dataDir, 'up.lock')));
    rmSync(pidFile);
  }

  async discard(): Promise<void> {
    await this.stop();
    rmSync(this.path, { recursive: true, force: true });
  }
}
