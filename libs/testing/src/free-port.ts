import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port may be bound long after it was chosen, so none is given twice. */
const given = new Set<number>();

/** It is below the ports that the system gives to outgoing connections, so none of those takes it before it is used. */
export async function freePort(): Promise<number> {
  const [server, port] = [createServer(), randomInt(1024, 10_000)];
  if (given.has(port)) return freePort();
  given.add(port);
  const isFree = await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => false);
  return isFree ? once(server.close(), 'close').then(() => port) : freePort();
}
