/** Finds and ends processes by what their command line holds. Unlike a stored pid, that cannot go stale. */
import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const ps = (...args: string[]) => promisify(execFile)('ps', args, { maxBuffer: 64 * 1024 * 1024 });

/** Empty for a process that is gone, or is a zombie. */
export async function commandLineOf(pid: number): Promise<string> {
  const read =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/cmdline`, 'utf8')
      : ps('-ww', '-o', 'args=', '-p', String(pid)).then(({ stdout }) => stdout);
  return read.catch((error: unknown) => {
    // Any other failure, such as running out of descriptors, must not pass for a death.
    const code = Error.isError(error) && 'code' in error ? error.code : undefined;
    if (code === 'ENOENT' || code === 'ESRCH' || code === 'EACCES' || code === 'EPERM' || code === 1)
      return '';
    throw error;
  });
}

type CommandLines = [pid: number, commandLine: string][];

async function readCommandLines(): Promise<CommandLines> {
  if (process.platform !== 'linux') {
    const lines = (await ps('-axww', '-o', 'pid=,args=')).stdout.split('\n');
    return lines.map((line) => [parseInt(line, 10), line]);
  }
  const found: CommandLines = [];
  for (const pid of (await readdir('/proc')).map(Number).filter(Number.isInteger)) {
    found.push([pid, await commandLineOf(pid)]);
  }
  return found;
}

let runningScan: Promise<unknown> = Promise.resolve();
let nextScan: Promise<CommandLines> | undefined;

/** A scan reads every process, so callers share one. They get the next, since a running one may miss a new process. */
function scan(): Promise<CommandLines> {
  return (nextScan ??= runningScan.then(() => {
    nextScan = undefined;
    const commandLines = readCommandLines();
    runningScan = commandLines.catch(() => undefined);
    return commandLines;
  }));
}

export async function processesMentioning(marker: string): Promise<number[]> {
  return (await scan()).filter(([, commandLine]) => commandLine.includes(marker)).map(([pid]) => pid);
}

/** Sends a signal, and says whether the process was there to get it. */
export function signalProcess(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Resolves once no process of this user mentions the marker. */
export async function killProcessesMentioning(marker: string): Promise<void> {
  while ((await processesMentioning(marker)).filter((pid) => signalProcess(pid, 'SIGKILL')).length > 0) {
    await sleep(20);
  }
}
