import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CliError, progress } from '../output';

export interface ProcessSpec {
  name: 'postgres' | 'redis' | 'admin-api' | 'gateway' | 'task-worker';
  command: [string, ...string[]];
  env?: NodeJS.ProcessEnv;
  logFile: string;
  stopSignal: NodeJS.Signals;
  /** Answers once it is ready. */
  readyUrl?: string;
}

/** A service's status for a wrong setting. */
const BAD_SETUP = 78;
const TRIES_TO_START = 8;
const STOP_PATIENCE_MS = 40_000;

function lastWords(logFile: string): string {
  const lines = readFileSync(logFile, 'utf8').trim().split('\n');
  const line =
    lines.findLast((each) => /"level":"fatal"(?!.*"msg":"crashed")|FATAL/.test(each)) ?? lines.at(-1) ?? '';
  return /"msg":"(.*)"\}$/.exec(line)?.[1] ?? line;
}

/** A process that is started again whenever it dies. */
export class KeptProcess {
  /** Set while it keeps dying before it is of any use. */
  fault: CliError | undefined;
  private child: ChildProcess | undefined;
  private readonly keeping: Promise<void>;
  private stopping = false;

  constructor(
    readonly spec: ProcessSpec,
    private readonly onStart: () => void,
  ) {
    writeFileSync(spec.logFile, '');
    this.keeping = this.keep();
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async stop(): Promise<void> {
    this.stopping = true;
    this.child?.kill(this.spec.stopSignal);
    // A process that someone has paused takes no signal until it is continued.
    this.child?.kill('SIGCONT');
    const force = setTimeout(() => this.child?.kill('SIGKILL'), STOP_PATIENCE_MS);
    await this.keeping;
    clearTimeout(force);
  }

  private async keep(): Promise<void> {
    const { name, logFile } = this.spec;
    for (let quickDeaths = 0; ;) {
      const startedAt = performance.now();
      const status = await this.run();
      if (this.isStopping()) return;
      quickDeaths = performance.now() - startedAt < 5000 ? quickDeaths + 1 : 0;
      if (status === BAD_SETUP || quickDeaths >= TRIES_TO_START) {
        this.fault = new CliError(`${name} does not start: ${lastWords(logFile)} (see ${logFile})`);
      }
      if (status !== BAD_SETUP && quickDeaths <= 1)
        progress(`${name} ended (${status}), and is started again.`);
      await sleep(Math.min(1000, 100 * (quickDeaths + 1)));
      if (this.isStopping()) return;
    }
  }

  private isStopping(): boolean {
    return this.stopping;
  }

  private run(): Promise<number | string> {
    const {
      command: [program, ...args],
      env,
      logFile,
    } = this.spec;
    const log = openSync(logFile, 'a');
    // In a group of its own, so that Ctrl-C reaches only `moim up`, which stops everything in order.
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      detached: true,
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    this.child = child.once('spawn', this.onStart);
    return new Promise((resolve) => {
      child.once('exit', (status, signal) => resolve(status ?? signal ?? 'unknown'));
      child.once('error', (error) => resolve(error.message));
    });
  }
}
