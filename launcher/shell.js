import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { constants, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'moim');

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A failure that the user can act on: printed as it is, with no stack. */
export class LaunchError extends Error {}

/** Ends the process with the status that `main` resolves to. */
export async function launch(main) {
  try {
    process.exitCode = await main();
  } catch (error) {
    const isUnwritable = ['EACCES', 'EROFS'].includes(error.code) && error.path?.startsWith(dirname(cache));
    if (!isUnwritable && !(error instanceof LaunchError)) throw error;
    const advice = `${cache} cannot be written to. Set XDG_CACHE_HOME to a folder that can`;
    console.error(`moim: ${isUnwritable ? advice : error.message}`);
    process.exitCode = 1;
  }
}

export const fingerprint = (...texts) =>
  createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);

/** Runs a set-up step. Its output is shown only if it fails, and on stderr, so that stdout stays free for `--json`. */
export function prepare(what, program, args, env = {}) {
  console.error(`moim: ${what}`);
  const { status, error, output } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  console.error(output?.join('') ?? '');
  throw new LaunchError(`${what} failed: ${error?.message ?? 'see the output above'}`);
}

/** Runs a program in the foreground, passing signals on, and resolves to its exit status. */
export function foreground(program, args, cwd = root) {
  const child = spawn(program, args, { cwd, stdio: 'inherit' });
  const pass = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, pass);
  child.on('exit', () => SIGNALS.forEach((signal) => process.off(signal, pass)));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(status ?? 128 + constants.signals[signal]));
  });
}
