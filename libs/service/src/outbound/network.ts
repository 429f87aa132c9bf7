import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { buildConnector } from 'undici';

/** The two steps between a host's name and a socket. */
export interface Network {
  resolve(host: string): Promise<string[]>;
  /** Connects to one of these addresses and to no other. The host's name is for TLS only. */
  dial(target: buildConnector.Options, addresses: string[], done: buildConnector.Callback): void;
}

/** A look-up holds one of Node's few threads, so calls to a name that does not answer share theirs. */
const lookUps = new Map<string, Promise<string[]>>();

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
  dial(target, addresses, done) {
    const all = addresses.map((address) => ({ address, family: isIP(address) }));
    buildConnector({ autoSelectFamily: true, lookup: (_host, _options, answer) => answer(null, all) })(
      target,
      done,
    );
  },
};
