import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { signalProcess } from '@moim/machine';
import { present, until } from '@moim/testing/harness';

interface ServerOptions {
  command: [program: string, ...args: string[]];
  /** Nothing else is passed on, so no setting of the user's reaches it. */
  env: Record<string, string>;
  isReady: () => Promise<boolean>;
}

const OUTPUT_KEPT = 4000;

/** A peer's program. It has a process group of its own, so that a kill reaches its workers too. */
export class Server {
  private child: ChildProcess | undefined;
  /** A terminal's interrupt does not reach that group. */
  private readonly interrupt = (signal: NodeJS.Signals) =>
    void this.kill().then(() => process.kill(process.pid, signal));

  private constructor(private readonly options: ServerOptions) {}

  static async start(stack: AsyncDisposableStack, options: ServerOptions): Promise<Server> {
    const server = new Server(options);
    stack.defer(() => server.kill());
    await server.launch();
    return server;
  }

  async crashAndRestart(): Promise<void> {
    await this.kill();
    await this.launch();
  }

  private async launch(): Promise<void> {
    const { command, env, isReady } = this.options;
    const [program, ...args] = command;
    const child = (this.child = spawn(program, args, { env, detached: true }));
    process.once('SIGINT', this.interrupt).once('SIGTERM', this.interrupt);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-OUTPUT_KEPT)));
    await until(() => {
      if (child.exitCode !== null) throw new Error(`${command.join(' ')} has ended:\n${output}`);
      return isReady().catch(() => false);
    });
  }

  private async kill(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    process.off('SIGINT', this.interrupt).off('SIGTERM', this.interrupt);
    if (child && signalProcess(-present(child.pid, "the server's process"), 'SIGKILL'))
      await once(child, 'close');
  }
}
