import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * The requests that a server has not finished. While a service drains, each answer ends its connection. So it is enough to
 * know the connections, which costs a request nothing.
 */
export class OpenRequests {
  private readonly sockets = new Set<Socket>();

  constructor(private readonly server: Server) {
    server.on('connection', (socket) => {
      this.sockets.add(socket);
      socket.once('close', () => this.sockets.delete(socket));
    });
  }

  /** Takes no new connection, ends the idle ones, and waits for the others until `deadline` on `performance.now()`. */
  async finish(deadline: number): Promise<void> {
    this.server.close();
    // It sleeps first, for requests that are on their way. A browser also opens connections that it never uses.
    do await sleep(50);
    while (this.sockets.values().some(({ bytesRead }) => bytesRead > 0) && performance.now() < deadline);
  }
}
