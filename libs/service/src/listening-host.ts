import { once } from 'node:events';
import { createServer } from 'node:net';

const NO_IPV6 = ['EAFNOSUPPORT', 'EADDRNOTAVAIL', 'EPROTONOSUPPORT'];

/** `::` means every address, of IPv6 and IPv4 alike. On a machine without IPv6, that is `0.0.0.0`. */
export async function listeningHost(host: string): Promise<string> {
  if (host !== '::') return host;
  const trial = createServer().listen({ host, port: 0 });
  try {
    await once(trial, 'listening');
    return host;
  } catch (error) {
    if (error instanceof Error && 'code' in error && NO_IPV6.includes(String(error.code))) return '0.0.0.0';
    throw error;
  } finally {
    trial.close();
  }
}
