/** Asks a server how it keeps its keys. Providers give the same kind of URL for a cluster as for one server. */
import type { Redis } from 'ioredis';
import { isReply } from './failures';

/** `sharded` is a proxy in front of several servers: it takes any key, but a script's keys must share a slot. */
export type Layout = 'single' | 'sharded' | 'cluster';

export async function askLayout(server: Redis): Promise<Layout> {
  try {
    await server.eval('return 0', 2, 'moim:a', 'moim:b');
    return 'single';
  } catch (error) {
    if (!isReply(error, 'CROSSSLOT')) throw error;
  }
  try {
    await server.cluster('SLOTS');
    return 'cluster';
  } catch (error) {
    if (!isReply(error, 'ERR')) throw error;
    return 'sharded';
  }
}
