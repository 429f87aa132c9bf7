import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';

/** The two steps between a host's name and a socket. */
export interface Network {
  resolve(host: string): Promise<string[]>;
  /** Connects to one of these addresses and to no other. */
  dial(addresses: string[], port: number): Promise<Socket>;
}

const DIAL_TIMEOUT_MS = 10_000;

/** A look-up holds one of Node's few threads, so calls to a name that does not answer share theirs. */
const lookUps = new Map<string, Promise<string[]>>();

/** A look-up that gives these addresses for any name. */
export const pinnedTo =
  (addresses: string[]): LookupFunction =>
  (_host, _options, answer) =>
    process.nextTick(
      answer,
      null,
      addresses.map((address) => ({ address, family: isIP(address) })),
    );

export const realNetwork: Network = {
  resolve(host) {
    const found =
      lookUps.get(host) ??
      lookup(host, { all: true })
        .then((all) => all.map(({ address }) => address))
        .finally(() => lookUps.delete(host));
    lookUps.set(host, found);
    return found;
  },
  async dial(addresses, port) {
    const socket = connect({ host: 'pinned', port, autoSelectFamily: true, lookup: pinnedTo(addresses) });
    const timer = setTimeout(
      () => socket.destroy(Object.assign(new Error('no answer'), { code: 'ETIMEDOUT' })),
      DIAL_TIMEOUT_MS,
    );
    await once(socket, 'connect').finally(() => clearTimeout(timer));
    return socket.setKeepAlive(true, 60_000).setNoDelay();
  },
};
