import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Browsers and `fetch` refuse to connect to these, by the Fetch standard. */
const BAD_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697,
];

/** A port may be bound long after it was chosen, so none is given twice. */
const given = new Set<number>();

/** It is below the ports that the system gives to outgoing connections, so none of those takes it before it is used. */
export async function freePort(): Promise<number> {
  const [server, port] = [createServer(), randomInt(1024, 10_000)];
  if (given.has(port) || BAD_PORTS.includes(port)) return freePort();
  given.add(port);
  const isFree = await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => false);
  return isFree ? once(server.close(), 'close').then(() => port) : freePort();
}
