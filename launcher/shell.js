import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { constants, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'moim');

/** A failure that the user can act on: printed as it is, with no stack. */
export class LaunchError extends Error {}

export const fingerprint = (...texts) =>
  createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);

/** Runs a set-up step. Its output goes to stderr, so that stdout stays free for `--json`. */
export function prepare(what, program, args, env = {}) {
  console.error(`moim: ${what}`);
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new LaunchError(`${what} failed: ${error?.message ?? 'see the output above'}`);
}

/** Runs a program in the foreground, passing signals on, and resolves to its exit status. */
export function foreground(program, args, cwd = root) {
  const child = spawn(program, args, { cwd, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(status ?? 128 + constants.signals[signal]));
  });
}
