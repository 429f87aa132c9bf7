import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_MS = 250;

/**
 * Waits for connections to end. A client keeps a tunnel for its next request, and the proxy cannot see into it. So it
 * closes one when the server has spoken last, and has since been silent for half of the time that is left.
 */
export async function drain(connections: Map<number, Socket>, timeoutMs: number): Promise<void> {
  const seen = new WeakMap<
    Socket,
    { read: number; written: number; changedAt: number; isAnswered: boolean }
  >();
  for (let waitedMs = 0; connections.size > 0 && waitedMs < timeoutMs; waitedMs += LOOK_MS) {
    for (const socket of connections.values()) {
      const { bytesRead: read, bytesWritten: written } = socket;
      const last = seen.get(socket);
      if (last?.read !== read || last.written !== written)
        seen.set(socket, { read, written, changedAt: waitedMs, isAnswered: last?.written !== written });
      else if (last.isAnswered && waitedMs - last.changedAt >= (timeoutMs - waitedMs) / 2)
        socket.destroySoon();
    }
    await sleep(LOOK_MS);
  }
}
