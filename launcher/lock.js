// Lets one launcher at a time install or build, since people start a second command while the first is at it.
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cache, fingerprint } from './shell.js';

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Undefined when the lock has gone, or its holder has. */
function holderOf(lock) {
  try {
    const pid = Number(readlinkSync(lock));
    return pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** A link is made together with its content, which is the holder's pid. */
function take(lock) {
  for (let awaited; ; sleep(200)) {
    try {
      return symlinkSync(String(process.pid), lock);
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    const holder = holderOf(lock);
    if (holder === undefined) rmSync(lock, { force: true });
    else if (holder !== awaited) console.error(`moim: waiting for process ${holder}, which holds ${lock}`);
    awaited = holder;
  }
}

/** Runs `make` unless `isDone`, which another launcher may bring about meanwhile. `place` is what they would both write to. */
export function makeOnce(place, isDone, make) {
  if (isDone()) return;
  const lock = join(cache, `lock-${fingerprint(place)}`);
  mkdirSync(cache, { recursive: true });
  take(lock);
  try {
    if (!isDone()) make();
  } finally {
    rmSync(lock, { force: true });
  }
}
