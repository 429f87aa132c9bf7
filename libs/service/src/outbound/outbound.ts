import { Agent, buildConnector, type Dispatcher, request } from 'undici';
import { connectorFor, portOf } from './connectors';
import { OutboundError } from './errors';
import type { Network } from './network';
import { OutboundPolicy, type OutboundSettings } from './policy';
import { type Destination, Routes } from './routes';

export interface OutboundRequest {
  method: 'GET' | 'POST';
  headers: Record<string, string | undefined>;
  /** Headers that do not follow a redirect to another origin. */
  credentials: Record<string, string | undefined>;
  /** A redirect is then returned like any other answer. */
  staysAtUrl?: boolean;
  body?: string;
  signal: AbortSignal;
}

/** Errors that arose before there was a connection, so that the other side has seen nothing of the request. */
const unconnected = new WeakSet<Error>();
export const isUnsent = (error: unknown): boolean => error instanceof Error && unconnected.has(error);

const MOST_REDIRECTS = 3;
const REDIRECTS = [301, 302, 307, 308];

function markUnsent(error: unknown): never {
  if (error instanceof Error) unconnected.add(error);
  throw error;
}

const dispatcherWith = (connect: buildConnector.connector) =>
  new Agent({
    // Each request has its signal, and an agent may be silent for longer than undici would wait.
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: (target, connected) =>
      connect(target, (...outcome) => {
        if (outcome[0]) unconnected.add(outcome[0]);
        connected(...outcome);
      }),
  });

/** HTTP calls to URLs that others chose. Each connection is judged by the address that it goes to. */
export class Outbound {
  readonly policy: OutboundPolicy;
  private readonly routes: Routes;
  private readonly toHosts: Agent;
  private readonly toProxy = dispatcherWith(buildConnector({}));

  constructor(settings: OutboundSettings, network?: Network) {
    this.policy = new OutboundPolicy(settings.MOIM_OUTBOUND_ALLOW);
    this.routes = Routes.from(settings, network);
    this.toHosts = dispatcherWith(connectorFor(this.routes, (host, port) => this.destinationOf(host, port)));
  }

  /** Redirects keep the method and the body. The caller reads or dumps the answer's body. */
  async request(
    address: string,
    { credentials, staysAtUrl, ...options }: OutboundRequest,
  ): Promise<Dispatcher.ResponseData> {
    const first = new URL(address);
    for (let url = first, redirects = 0; ; redirects++) {
      const headers = { ...options.headers, ...(url.origin === first.origin && credentials) };
      const response = await this.send(url, { ...options, headers }).catch((error: unknown) => {
        if (redirects > 0 && error instanceof Error) unconnected.delete(error);
        throw error;
      });
      const { location } = response.headers;
      if (staysAtUrl || !REDIRECTS.includes(response.statusCode) || typeof location !== 'string')
        return response;
      await response.body.dump();

      const next = URL.parse(location, url.href);
      if (redirects === MOST_REDIRECTS) throw new OutboundError(`more than ${MOST_REDIRECTS} redirects`);
      if (next?.protocol !== 'https:' && next?.protocol !== url.protocol)
        throw new OutboundError('a redirect that leaves HTTPS, or is not to an HTTP URL');
      url = next;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.toHosts.destroy(), this.toProxy.destroy()]);
  }

  /** Most proxies open a tunnel only for HTTPS, so a plain request goes to the proxy whole if that may resolve its host. */
  private async send(url: URL, options: Omit<OutboundRequest, 'credentials'>) {
    if (url.protocol === 'http:' && this.routes.proxy) {
      const host = url.hostname.replace(/^\[|\]$/g, '');
      const route = await this.routes.find(this.destinationOf(host, portOf(url))).catch(markUnsent);
      if (route.proxy && route.host === host) {
        return this.toProxy.request({
          ...options,
          origin: route.proxy.url.origin,
          path: `${url.origin}${url.pathname}${url.search}`,
          headers: { ...options.headers, ...route.proxy.headers, host: url.host },
          ...(route.proxy.servername && { servername: route.proxy.servername }),
        });
      }
    }
    return request(url, { ...options, dispatcher: this.toHosts });
  }

  private destinationOf(host: string, port: number): Destination {
    const { policy } = this;
    return { host, port, permits: (address) => policy.permits(host, address), isNamed: policy.lists(host) };
  }
}
