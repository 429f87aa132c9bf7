import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@moim/testing/harness';

/** Stands in for a unix socket, so that the connections which are made meanwhile can be broken at the worst moment. */
class SocketProxy {
  private readonly behind: string;
  private readonly pairs = new Map<Socket, Socket>();
  private isHolding = false;
  private readonly server = createServer((client) => {
    const server = connect(this.behind);
    this.pairs.set(client, server);
    client.on('error', () => server.destroy());
    server.on('error', () => client.destroy());
    if (!this.isHolding) client.pipe(server).pipe(client);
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

  /** Nothing passes from now on, in either direction, and no connection is refused or closed. */
  hold(): void {
    this.isHolding = true;
    for (const socket of [...this.pairs].flat()) socket.unpipe();
  }

  /** What was held arrives late, also if its sender has given up. */
  release(): void {
    this.isHolding = false;
    for (const [client, server] of this.pairs) client.pipe(server).pipe(client);
  }

  cut(): void {
    renameSync(this.behind, this.path);
    this.server.close();
    for (const socket of [...this.pairs].flat()) socket.destroy();
  }
}

/** For the platform to get to work on its new connections. */
const WARM_UP_MS = 1500;

/** `redial` makes the platform connect anew, and so through the proxy. After `disturb`, those connections are cut. */
export async function throughProxy(
  path: string,
  redial: () => Promise<unknown>,
  disturb: (proxy: SocketProxy) => Promise<unknown>,
): Promise<void> {
  const proxy = new SocketProxy(path);
  await proxy.open();
  try {
    await redial();
    await until(() => proxy.connections > 0);
    await sleep(WARM_UP_MS);
    await disturb(proxy);
  } finally {
    proxy.cut();
  }
}

export function loseAnswers(proxy: SocketProxy): Promise<void> {
  proxy.loseAnswers();
  return sleep(500);
}
