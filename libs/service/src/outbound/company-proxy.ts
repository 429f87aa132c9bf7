/** The HTTP proxy through which a company's network reaches the Internet. */
import { once } from 'node:events';
import { type IncomingMessage, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { about } from '../about-settings';
import { addressRange, isInRanges } from '../addresses';
import { codeOf, OutboundError } from './errors';

export const companyProxySettings = z.object({
  MOIM_OUTBOUND_PROXY: z
    .url({ protocol: /^https?$/, error: 'expected an http or https URL' })
    .optional()
    .meta(
      about.wiring(
        "[The company's proxy](closed-networks.md#behind-a-company-proxy), with its user and password if it needs them. In the chart: `proxy.url`",
      ),
    ),
  MOIM_OUTBOUND_NO_PROXY: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .default([])
    .meta(
      about.wiring(
        'Domains and ranges that are reached without it, as in `NO_PROXY`. In the chart: `proxy.noProxy`',
      ),
    ),
  MOIM_OUTBOUND_PROXY_GUARDS: z
    .stringbool('expected true or false')
    .prefault('false')
    .meta(
      about.wiring(
        '`true` says that this proxy refuses private addresses itself, so it may resolve any name. In the chart: `proxy.refusesPrivate`',
      ),
    ),
});

export type CompanyProxySettings = z.output<typeof companyProxySettings>;

const TUNNEL_TIMEOUT_MS = 10_000;
const INNER_DOMAINS = ['localhost', 'svc', 'cluster.local'];

export class CompanyProxy {
  readonly url: URL;
  readonly headers: Record<string, string> = {};
  /** For TLS to the proxy. Clients would take it from the Host header, which names the host beyond. */
  readonly servername: string;
  readonly refusesPrivate: boolean;
  private readonly directRanges: string[];
  private readonly directDomains: string[];

  static from(settings: CompanyProxySettings): CompanyProxy | undefined {
    const { MOIM_OUTBOUND_PROXY: url } = settings;
    return url === undefined ? undefined : new CompanyProxy(url, settings);
  }

  private constructor(url: string, settings: CompanyProxySettings) {
    this.url = new URL(url);
    const { username, password, hostname } = this.url;
    this.servername = isIP(hostname.replace(/^\[|\]$/g, '')) ? '' : hostname;
    const account = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
    if (username) this.headers['proxy-authorization'] = `Basic ${account}`;
    this.refusesPrivate = settings.MOIM_OUTBOUND_PROXY_GUARDS;
    const direct = [...INNER_DOMAINS, ...settings.MOIM_OUTBOUND_NO_PROXY];
    this.directRanges = direct.flatMap((each) => addressRange.safeParse(each).data ?? []);
    this.directDomains = direct.map((each) => each.toLowerCase().replace(/^\*?\./, ''));
  }

  /** A name without a dot is always one of the inner network's, such as a Compose service. */
  serves(host: string, port: number): boolean {
    const name = host.replace(/\.$/, '');
    const isDirect = (domain: string) =>
      domain === '*' || [name, `${name}:${port}`].some((each) => `.${each}`.endsWith(`.${domain}`));
    if (!isIP(name) && !name.includes('.')) return false;
    return !this.isBypassedFor(name) && !this.directDomains.some(isDirect);
  }

  isBypassedFor(address: string): boolean {
    return isInRanges(address, this.directRanges);
  }

  async tunnel(host: string, port: number): Promise<Socket> {
    const target = `${host.includes(':') ? `[${host}]` : host}:${port}`;
    const request = (this.url.protocol === 'https:' ? requestHttps : requestHttp)(this.url.origin, {
      method: 'CONNECT',
      path: target,
      headers: { ...this.headers, host: target },
      servername: this.servername,
      agent: false,
    }).end();
    const timer = setTimeout(
      () => request.destroy(Object.assign(new Error('no answer'), { code: 'ETIMEDOUT' })),
      TUNNEL_TIMEOUT_MS,
    );
    const answer = await once(request, 'connect')
      .catch((error: unknown) => {
        throw new OutboundError(`the company's proxy did not answer (${codeOf(error)})`);
      })
      .finally(() => clearTimeout(timer));
    const [{ statusCode }, socket, head] = answer as [IncomingMessage, Socket, Buffer];
    if (statusCode !== 200) {
      socket.destroy();
      throw new OutboundError(`the company's proxy answered ${statusCode}${this.hintFor(statusCode, host)}`);
    }
    socket.unshift(head);
    return socket.setKeepAlive(true, 60_000).setNoDelay();
  }

  private hintFor(status: number | undefined, host: string): string {
    if (status === 407) return ', so it wants another user or password';
    if (status !== 403 || !isIP(host)) return '';
    return '. It was given the checked address. For it to get the name, list the host in MOIM_OUTBOUND_ALLOW';
  }
}
