import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/**
 * Keeps another `moim up` from picking this TCP port before its service listens, or while it restarts. The mark is the
 * UDP port of the same number, which the system frees however this process ends. False if it is taken.
 */
export async function reserve(port: number): Promise<boolean> {
  const mark = createSocket('udp4').unref();
  try {
    await once(mark.bind({ address: '127.0.0.1', port }), 'listening');
    return true;
  } catch {
    mark.close();
    return false;
  }
}
