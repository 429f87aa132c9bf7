import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';

/** Stands in for a unix socket, so that the connections which are made meanwhile can be cut at the worst moment. */
export class SocketProxy {
  private readonly behind: string;
  private readonly pairs = new Map<Socket, Socket>();
  private readonly server = createServer((client) => {
    const server = connect(this.behind);
    this.pairs.set(client, server);
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });

  constructor(private readonly path: string) {
    this.behind = `${path}~`;
  }

  get connections(): number {
    return this.pairs.size;
  }

  /** The socket's name is free for an instant only. */
  async open(): Promise<void> {
    await once(this.server.listen(`${this.path}+`), 'listening');
    renameSync(this.path, this.behind);
    renameSync(`${this.path}+`, this.path);
  }

  /** What is asked from now on is still done, but its answer is lost. */
  loseAnswers(): void {
    for (const [client, server] of this.pairs) server.unpipe(client).resume();
  }

  cut(): void {
    renameSync(this.behind, this.path);
    this.server.close();
    for (const socket of [...this.pairs].flat()) socket.destroy();
  }
}
