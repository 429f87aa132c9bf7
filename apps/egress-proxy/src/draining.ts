import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_MS = 250;
/** The part of the time in which connections are left to end by themselves. */
const PATIENT_SHARE = 0.8;

/**
 * Waits for connections to end. A client keeps a tunnel for its next request, and the proxy cannot see into it. So
 * towards the end it closes each one at its best moment: when the server has spoken last, and then been silent.
 */
export async function drain(connections: Map<number, Socket>, timeoutMs: number): Promise<void> {
  const seen = new WeakMap<Socket, { read: number; written: number; isAnswered: boolean }>();
  for (let waitedMs = 0; connections.size > 0 && waitedMs < timeoutMs; waitedMs += LOOK_MS) {
    for (const socket of connections.values()) {
      const { bytesRead: read, bytesWritten: written } = socket;
      const last = seen.get(socket) ?? { read, written, isAnswered: true };
      const isSilent = seen.has(socket) && read === last.read && written === last.written;
      const isAnswered = written > last.written || (last.isAnswered && read === last.read);
      seen.set(socket, { read, written, isAnswered });
      if (waitedMs >= timeoutMs * PATIENT_SHARE && isSilent && isAnswered) socket.destroySoon();
    }
    await sleep(LOOK_MS);
  }
}
