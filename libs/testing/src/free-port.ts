import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** It is below the ports that the system gives to outgoing connections, so none of those takes it before it is used. */
export async function freePort(): Promise<number> {
  const [server, port] = [createServer(), randomInt(1024, 10_000)];
  const isFree = await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => false);
  return isFree ? once(server.close(), 'close').then(() => port) : freePort();
}
