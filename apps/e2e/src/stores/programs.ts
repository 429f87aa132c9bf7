/** The servers that a test file starts. They listen on the loopback address, and end with the file. */
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '@moim/testing';

export const folder = mkdtempSync(join(tmpdir(), 'moim-stores-'));

export const newFolder = (name: string) => mkdtempSync(join(folder, `${name}-`));

export const run = ([program, ...args]: string[], env?: NodeJS.ProcessEnv) =>
  promisify(execFile)(program, args, { cwd: folder, env: { ...process.env, ...env } });

const started: Program[] = [];

export class Program {
  output = '';
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;

  constructor(
    [program, ...args]: string[],
    env: NodeJS.ProcessEnv = {},
    private readonly stopSignal: NodeJS.Signals = 'SIGKILL',
  ) {
    this.child = spawn(program, args, { cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C', ...env } });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on('data', (text) => (this.output += text));
    this.exited = once(this.child, 'exit').then(([status]) => status);
    started.push(this);
  }

  async says(words: RegExp): Promise<this> {
    await until(() => words.test(this.output) || this.child.exitCode !== null);
    if (!words.test(this.output)) throw new Error(this.output);
    return this;
  }

  stop(signal = this.stopSignal) {
    this.child.kill(signal);
    return this.exited;
  }
}

afterAll(async () => {
  for (const program of started.reverse()) await program.stop();
  rmSync(folder, { recursive: true, force: true });
});
