/**
 * Decides whose `X-Forwarded-For` counts. Sandboxes run tenants' code, and they share a machine or a network with the
 * operator's proxy. So the proxy proves itself by a port or a key that no sandbox has, or by an address elsewhere.
 */
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { about } from './about-settings';
import { addressRange, isInRanges, overlaps, unmapped } from './addresses';
import { isSameSecret } from './passes';
import { headerOf } from './requests';
import { port, secretKey, SetupError } from './settings';

export const PROXY_KEY_HEADER = 'moim-proxy-key';

export const proxySettings = z.object({
  MOIM_PROXY_KEY: secretKey
    .optional()
    .meta(
      about.wiring(
        'What [your proxy](installing.md#client-addresses) sends in `Moim-Proxy-Key`, so that its `X-Forwarded-For` counts. In the chart: `proxyKey.existingSecret`',
      ),
    ),
  MOIM_PROXY_PORT: port
    .optional()
    .meta(
      about.wiring(
        'A second HTTP port, where `X-Forwarded-For` always counts. No sandbox may reach it. The chart sets it for its Ingress',
      ),
    ),
  MOIM_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(z.array(addressRange))
    .optional()
    .meta(
      about.wiring(
        "Comma-separated CIDRs of [proxies on other machines](installing.md#client-addresses). A range that holds the service's own address does not count",
      ),
    ),
});

export type ProxySettings = z.output<typeof proxySettings> & { MOIM_GRPC_PROXY_PORT?: number };

/** How a request has arrived. */
interface Arrival {
  peer: string;
  localPort: number | undefined;
  /** The value of the `Moim-Proxy-Key` header. */
  key: string | undefined;
}

/** A process on this machine may call from any loopback address, and from that of any interface. */
const ownAddresses = (): string[] => [
  '127.0.0.0/8',
  '::1/128',
  ...Object.values(networkInterfaces()).flatMap((each = []) =>
    each.map(({ address }) => addressRange.parse(address)),
  ),
];

export class Proxies {
  private readonly key: string | undefined;
  private readonly ports: number[];
  /** The listed ranges, without those that hold this service: sandboxes on its machine or network are in them too. */
  private readonly ranges: string[];

  constructor(settings: ProxySettings) {
    const [listed, own] = [settings.MOIM_TRUSTED_PROXIES ?? [], ownAddresses()];
    this.key = settings.MOIM_PROXY_KEY;
    this.ports = [settings.MOIM_PROXY_PORT, settings.MOIM_GRPC_PROXY_PORT].filter(
      (each) => each !== undefined,
    );
    this.ranges = listed.filter((range) => !own.some((each) => overlaps(range, each)));
    if (this.ranges.length < listed.length && !this.needsProof)
      throw new SetupError(
        "MOIM_TRUSTED_PROXIES: a range holds this service's own address, so a sandbox could pose as the proxy. " +
          'Set MOIM_PROXY_KEY, and have the proxy send it in the header Moim-Proxy-Key',
      );
  }

  /** Makes `request.ip` the client's address. The server needs `isProxyHop` as its `trustProxy`. */
  cover(server: FastifyInstance): void {
    server.server.prependListener('connection', (socket: Socket) => {
      const { remoteAddress } = socket;
      if (remoteAddress) Object.defineProperty(socket, 'remoteAddress', { value: unmapped(remoteAddress) });
    });
    server.addHook('onRequest', (request, _reply, done) => {
      const { remoteAddress: peer = '', localPort } = request.socket;
      if (!this.isFromProxy({ peer, localPort, key: headerOf(request, PROXY_KEY_HEADER) })) {
        const { headers } = request.raw;
        delete headers['x-forwarded-for'];
        delete headers['x-forwarded-host'];
        delete headers['x-forwarded-proto'];
      }
      done();
    });
  }

  /** Hop 0 is the peer. If it is no proxy, its `X-Forwarded-For` has been dropped by then. */
  readonly isProxyHop = (address: string, hop: number): boolean =>
    hop === 0 || isInRanges(address, this.ranges);

  /** The nearest address that is not a proxy's, for a call that does not come through Fastify. */
  clientOf(arrival: Arrival, forwardedFor = ''): string {
    const claimed: string[] = this.isFromProxy(arrival) ? (forwardedFor.match(/[^\s,]+/g) ?? []) : [];
    const hops = [arrival.peer, ...claimed.toReversed()];
    return unmapped(
      hops.find((address, hop) => !this.isProxyHop(address, hop)) ?? claimed[0] ?? arrival.peer,
    );
  }

  private get needsProof(): boolean {
    return this.key !== undefined || this.ports.length > 0;
  }

  private isFromProxy({ peer, localPort, key }: Arrival): boolean {
    if (!this.needsProof) return this.ranges.length > 0 && isInRanges(peer, this.ranges);
    if (localPort !== undefined && this.ports.includes(localPort)) return true;
    return this.key !== undefined && key !== undefined && isSameSecret(key, this.key);
  }
}
