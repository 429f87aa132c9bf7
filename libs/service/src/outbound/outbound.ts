import { isIP } from 'node:net';
import { Agent, type Dispatcher, request } from 'undici';
import { type Network, realNetwork } from './network';
import type { OutboundPolicy } from './policy';

export interface OutboundRequest {
  method: 'GET' | 'POST';
  headers: Record<string, string | undefined>;
  /** Headers that do not follow a redirect to another origin. */
  credentials: Record<string, string | undefined>;
  body?: string;
  signal: AbortSignal;
}

/** A call that Moim would not make, or not follow further. Its message holds nothing of the URL. */
export class OutboundError extends Error {
  override readonly name = 'OutboundError';
}

/** An error's own text may quote the URL. */
export const describeFailure = (error: unknown): string =>
  error instanceof OutboundError
    ? error.message
    : `the request failed (${error instanceof Error && 'code' in error ? String(error.code) : 'no code'})`;

/** Errors that arose before there was a connection, so that the other side has seen nothing of the request. */
const unconnected = new WeakSet<Error>();
export const isUnsent = (error: unknown): boolean => error instanceof Error && unconnected.has(error);

const MOST_REDIRECTS = 3;
const REDIRECTS = [301, 302, 307, 308];

/** HTTP calls to URLs that others chose. Each connection is judged by the address that it goes to. */
export class Outbound {
  private readonly dispatcher: Agent;

  constructor(
    private readonly policy: OutboundPolicy,
    private readonly network: Network = realNetwork,
  ) {
    this.dispatcher = new Agent({
      // Each request has its signal, and an agent may be silent for longer than undici would wait.
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (target, connected) => {
        const done: typeof connected = (...outcome) => {
          if (outcome[0]) unconnected.add(outcome[0]);
          connected(...outcome);
        };
        this.permittedAddresses(target.hostname)
          .then((addresses) => network.dial(target, addresses, done))
          .catch((error: unknown) => done(error instanceof Error ? error : new Error(String(error)), null));
      },
    });
  }

  /** Redirects keep the method and the body. The caller reads or dumps the answer's body. */
  async request(
    address: string,
    { credentials, ...options }: OutboundRequest,
  ): Promise<Dispatcher.ResponseData> {
    const first = new URL(address);
    for (let url = first, redirects = 0; ; redirects++) {
      const headers = { ...options.headers, ...(url.origin === first.origin && credentials) };
      const response = await request(url, { ...options, headers, dispatcher: this.dispatcher }).catch(
        (error: unknown) => {
          if (redirects > 0 && error instanceof Error) unconnected.delete(error);
          throw error;
        },
      );
      const { location } = response.headers;
      if (!REDIRECTS.includes(response.statusCode) || typeof location !== 'string') return response;
      await response.body.dump();

      const next = URL.parse(location, url.href);
      if (redirects === MOST_REDIRECTS) throw new OutboundError(`more than ${MOST_REDIRECTS} redirects`);
      if (next?.protocol !== 'https:' && next?.protocol !== url.protocol)
        throw new OutboundError('a redirect that leaves HTTPS, or is not to an HTTP URL');
      url = next;
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async permittedAddresses(host: string): Promise<string[]> {
    const found = isIP(host) ? [host] : await this.network.resolve(host);
    const permitted = found.filter((address) => this.policy.permits(host, address));
    if (permitted.length > 0) return permitted;
    throw new OutboundError('the address is not public, and MOIM_OUTBOUND_ALLOW does not list it');
  }
}
