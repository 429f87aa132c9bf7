import { Agent, createServer } from 'node:http';
import { isIP, type Socket } from 'node:net';
import {
  describeFailure,
  type Destination,
  type EgressTerms,
  ForbiddenAddressError,
  pinnedTo,
  type Routes,
  Routine,
} from '@moim/service';
import {
  type PrepareRequestFunctionOpts as ProxyRequest,
  type PrepareRequestFunctionResult as Handling,
  RequestError,
  Server,
} from 'proxy-chain';
import { TO_COMPANY_PROXY } from './company-errors';
import { drain } from './draining';
import type { Gateway } from './gateway';
import { destinationOf, noRule, Refusal } from './rules';
import { join } from './tunnel';

const RECHECK_MS = 10_000;
const STATUSES = { no_rule: 403, private_address: 403, other_host: 403, too_many: 429, unreachable: 503 };

/** A pooled connection would be found by its name alone, whichever addresses the next tenant may reach. */
const UNPOOLED = new Agent({ keepAlive: false });

/** proxy-chain knows this error by its name, which bundling would change. */
const answerOf = (message: string, status: number) =>
  Object.assign(new RequestError(message, status), { name: 'RequestError' });

function refusalOf(error: unknown, { isNamed, mustResolve }: Destination): Refusal {
  if (error instanceof Refusal) return error;
  if (!(error instanceof ForbiddenAddressError)) return new Refusal('unreachable', describeFailure(error));
  if (mustResolve) return noRule();
  const remedy = isNamed ? 'its rule does not open that range with "within"' : 'no rule opens that range';
  return new Refusal('private_address', `it has a private address, and ${remedy}`);
}

/** proxy-chain speaks the protocol. This decides what each request may do. */
export class EgressProxy {
  private readonly server = new Server({
    authRealm: 'moim',
    prepareRequestFunction: (request) => this.handle(request),
  });

  private readonly http = this.server.server;

  /** By account, and then with the latest target of each. */
  private readonly open = new Map<string, Map<Socket, { host: string; port: number }>>();
  private readonly rechecks = new Routine('checking open connections', () => this.closeRevoked());

  constructor(
    private readonly gateway: Gateway,
    private readonly routes: Routes,
  ) {}

  async listen(port: number, host?: string): Promise<number> {
    Object.assign(this.server, { port, host });
    // An upload may take as long as it needs, and a client may keep its connection for its next request.
    Object.assign(this.http, {
      requestTimeout: 0,
      headersTimeout: 10_000,
      keepAliveTimeout: 75_000,
    });
    await this.server.listen();
    this.rechecks.every(RECHECK_MS);
    return this.server.port;
  }

  async drain(timeoutMs: number): Promise<void> {
    this.http.prependListener('request', (_, response) => (response.shouldKeepAlive = false));
    const closed = this.server.close();
    await drain(this.server.connections, timeoutMs);
    this.server.closeConnections();
    await Promise.all([closed, this.rechecks.stop()]);
  }

  /** A connection does not outlast its rule, its deployment or its build. */
  async closeRevoked(): Promise<void> {
    await Promise.allSettled(
      [...this.open].map(async ([account, connections]) => {
        const { rules = [] } = (await this.gateway.termsOf(account)) ?? {};
        for (const [socket, { host, port }] of connections)
          if (!destinationOf(rules, host, port)) socket.destroy();
      }),
    );
  }

  private async handle(request: ProxyRequest): Promise<Handling> {
    const { username, password, hostname, port } = request;
    const account = `${username}:${password}`;
    const terms = await this.gateway.termsOf(account).catch(() => {
      throw answerOf("Moim's egress proxy cannot reach the gateway.", 503);
    });
    if (!terms)
      return { requestAuthentication: true, failMsg: 'Use the URL in HTTPS_PROXY, with its account.' };

    const target = `${hostname.slice(0, 255)}:${port}`;
    const refuse = async ({ reason, message: detail }: Refusal) => {
      await this.gateway.report(account, { target, reason, detail });
      return answerOf(`Moim's egress proxy did not connect: ${detail}.`, STATUSES[reason]);
    };
    const host = hostname.toLowerCase().replace(/^\[|[\].]$/g, '');
    const destination = destinationOf(terms.rules, host, port);
    if (!destination) throw await refuse(noRule());
    try {
      this.admit(account, terms, request.request.socket, destination);
      return await (request.isHttp
        ? this.forward(request, destination)
        : this.tunnel(request, destination, refuse));
    } catch (error) {
      throw await refuse(refusalOf(error, destination));
    }
  }

  private admit(
    account: string,
    { mostConnections }: EgressTerms,
    socket: Socket,
    target: Destination,
  ): void {
    if (socket.destroyed) return;
    const connections = this.open.get(account) ?? new Map<Socket, Destination>();
    if (!connections.has(socket)) {
      if (connections.size >= mostConnections)
        throw new Refusal(
          'too_many',
          `the workflow has ${mostConnections} open connections, which is the limit`,
        );
      socket.once('close', () => {
        connections.delete(socket);
        if (connections.size === 0) this.open.delete(account);
      });
    }
    this.open.set(account, connections.set(socket, target));
  }

  private async forward({ request }: ProxyRequest, destination: Destination): Promise<Handling> {
    const url = URL.parse(request.url ?? '');
    if (URL.parse(`http://${request.headers.host}`)?.host !== url?.host)
      throw new Refusal('other_host', 'the Host header names another host');
    // proxy-chain would throw on a bad escape in these, and a company's proxy would answer TRACE with its own password.
    if (url?.username || url?.password || request.method === 'TRACE')
      throw new Refusal('no_rule', 'it passes on no TRACE request, and no URL that has a user or a password');
    const route = await this.routes.find(destination);
    if (!route.proxy)
      return { httpAgent: UNPOOLED, dnsLookup: pinnedTo(route.addresses) as Handling['dnsLookup'] };
    if (route.host === destination.host)
      return { ...TO_COMPANY_PROXY, upstreamProxyUrl: route.proxy.url.href };
    const server = await this.connect(request.socket, destination);
    return { httpAgent: Object.assign(new Agent(), { createConnection: () => server }) };
  }

  /** It connects first, so that a failure is an answer to CONNECT, from which a client knows that nothing was sent. */
  private async tunnel(
    { request }: ProxyRequest,
    destination: Destination,
    refuse: (refusal: Refusal) => Promise<unknown>,
  ): Promise<Handling> {
    const server = await this.connect(request.socket, destination);
    const { host, mustResolve } = destination;
    const joined = async (client: Socket) => {
      if (!(await join(client, server, isIP(host) || mustResolve ? undefined : destination)))
        await refuse(new Refusal('other_host', 'the TLS handshake does not name that host'));
    };
    const customConnectServer = createServer().removeAllListeners('connection');
    return { customConnectServer: customConnectServer.on('connection', (client) => void joined(client)) };
  }

  private async connect(client: Socket, destination: Destination): Promise<Socket> {
    const server = (await this.routes.open(destination)).on('error', () => undefined);
    if (client.destroyed) server.destroy();
    else client.once('close', () => server.destroySoon());
    return server;
  }
}
