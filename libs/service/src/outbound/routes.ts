/** Whether a connection goes directly or through the company's proxy, and to which address. */
import { isIP, isIPv4, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { CompanyProxy, type CompanyProxySettings } from './company-proxy';
import { ForbiddenAddressError, OutboundError } from './errors';
import { type Network, realNetwork } from './network';
import { isPublic } from './policy';

export interface Destination {
  host: string;
  port: number;
  permits(address: string): boolean;
  /** The operator has named this host, so the proxy may resolve it. */
  isNamed: boolean;
  /** Only certain ranges are open, so not even a proxy that refuses private addresses may resolve it. */
  mustResolve?: boolean;
}

export type Route =
  | { proxy?: undefined; addresses: string[]; port: number }
  | { proxy: CompanyProxy; host: string; port: number };

/** A destination that the operator has set, such as the identity provider. */
export const trusted = (host: string, port: number): Destination => ({
  host,
  port,
  permits: () => true,
  isNamed: true,
});

/** A closed network's DNS may never answer for an outside name. One that has failed lately gets little time. */
const LOOK_UP_MS = { first: 5000, again: 100 };

export class Routes {
  private readonly unresolved = new LRUCache<string, true>({ max: 1000 });

  static from(settings: CompanyProxySettings, network: Network = realNetwork): Routes {
    return new Routes(CompanyProxy.from(settings), network);
  }

  private constructor(
    readonly proxy: CompanyProxy | undefined,
    private readonly network: Network,
  ) {}

  /** The proxy is for the outside, so a host with a private address is reached directly. */
  async find(destination: Destination): Promise<Route> {
    const { host, port, isNamed, mustResolve } = destination;
    const proxy = this.proxy?.serves(host, port) ? this.proxy : undefined;
    const found = isIP(host)
      ? [host]
      : await (proxy || mustResolve ? this.tryToResolve(host) : this.network.resolve(host));
    const permitted = found.filter((address) => destination.permits(address));
    if (permitted.length === 0 && (found.length > 0 || mustResolve)) throw new ForbiddenAddressError();
    if (!proxy) return { addresses: permitted, port };

    const inside = permitted.filter((address) => !isPublic(address) || proxy.isBypassedFor(address));
    if (inside.length > 0) return { addresses: inside, port };
    if (isNamed || (proxy.refusesPrivate && !mustResolve)) return { proxy, host, port };
    // Given the name, the proxy would resolve it again, and might get a private address this time.
    const checked = permitted.find((address) => isIPv4(address)) ?? permitted[0];
    if (checked !== undefined) return { proxy, host: checked, port };
    throw new OutboundError(
      'the name does not resolve here, so its address cannot be checked. List it in MOIM_OUTBOUND_ALLOW, ' +
        "or set MOIM_OUTBOUND_PROXY_GUARDS if the company's proxy refuses private addresses",
    );
  }

  async open(destination: Destination): Promise<Socket> {
    const route = await this.find(destination);
    return route.proxy
      ? route.proxy.tunnel(route.host, route.port)
      : this.network.dial(route.addresses, route.port);
  }

  private async tryToResolve(host: string): Promise<string[]> {
    const patienceMs = this.unresolved.has(host) ? LOOK_UP_MS.again : LOOK_UP_MS.first;
    const lookUp = this.network.resolve(host).then((found) => (this.unresolved.delete(host), found));
    const found = await Promise.race([lookUp, sleep(patienceMs, [], { ref: false })]).catch(() => []);
    if (found.length === 0) this.unresolved.set(host, true);
    return found;
  }
}
