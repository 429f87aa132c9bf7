// Lets one launcher at a time install or build, since people start a second command while the first is at it.
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cache, fingerprint } from './shell.js';

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** The code of the error that `work` throws, if it does. */
function failureOf(work) {
  try {
    return void work();
  } catch (error) {
    if (!['EEXIST', 'ENOENT', 'ESRCH', 'EPERM'].includes(error.code)) throw error;
    return error.code;
  }
}

const isDead = (pid) => pid === process.pid || failureOf(() => process.kill(pid, 0)) === 'ESRCH';

/** Under a lock of its own, or one of two who find it stale could remove the lock that the other has taken next. */
function removeStale(lock, holder) {
  take(`${lock}.stale`);
  failureOf(() => Number(readlinkSync(lock)) === holder && rmSync(lock));
  rmSync(`${lock}.stale`);
}

/** A link is made together with its content, which is the holder's pid. */
function take(lock) {
  for (let awaited; ; sleep(200)) {
    if (!failureOf(() => symlinkSync(String(process.pid), lock))) return;
    let holder;
    if (failureOf(() => (holder = Number(readlinkSync(lock))))) continue;
    if (isDead(holder)) removeStale(lock, holder);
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
