import { lookup } from 'node:dns/promises';
import type pg from 'pg';
import { textFor } from '../planner';
import type { Connection } from './connection';
import { diagnose, offersNoTls } from './diagnosis';
import { ConnectionError } from './errors';
import { type PoolOptions, Route } from './route';
import { attemptsAt, Certificates, isSocket } from './tls';
import { type DatabaseUrl, type Host, parseDatabaseUrl } from './url';

/** All connections were in use for too long, or the pool is closed. Another host would not help. */
const isPoolsOwn = (error: unknown) =>
  Error.isError(error) && /^(timeout exceeded when trying|Cannot use a pool after)/.test(error.message);

const withFirst = <T>(first: T | undefined, all: T[]): T[] =>
  all.toSorted((a, b) => Number(b === first) - Number(a === first));

const shuffled = <T>(all: T[]): T[] =>
  all
    .map((each) => ({ each, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ each }) => each);

/** Connections to whichever of a URL's hosts is the primary. The one that worked last is tried first. */
export class Pool {
  private readonly url: DatabaseUrl;
  private readonly hosts: Host[];
  private readonly options: PoolOptions;
  private readonly certificates: Certificates;
  private readonly routes = new Map<string, Route>();
  private current: { host: Host; address: string; route: Route } | undefined;
  private hasEnded = false;

  constructor(url: string, options: PoolOptions) {
    this.url = parseDatabaseUrl(url);
    const { hosts, load_balance_hosts: balance, target_session_attrs: target } = this.url;
    this.hosts = balance === 'random' ? shuffled(hosts) : hosts;
    // A lone server that has become read-only still answers reads.
    this.options = { mustWrite: hosts.length > 1 || target !== 'any', ...options };
    this.certificates = new Certificates(this.url);
  }

  connect(): Promise<Connection> {
    const route = this.current?.route;
    if (!route || route.wouldDial) return this.search();
    return route.connect().catch((error: unknown) => {
      if (isPoolsOwn(error)) throw error;
      return this.search();
    });
  }

  /** Runs one statement as its own transaction. */
  async query<Row extends object>({ name, text, values }: pg.QueryConfig): Promise<Row[]> {
    const connection = await this.connect();
    let hasFailed = true;
    try {
      const { rows } = await connection.query<Row>({ name, text: textFor(connection.major, text), values });
      hasFailed = false;
      return rows;
    } finally {
      connection.release(hasFailed);
    }
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all([...this.routes.values()].map((route) => route.end()));
  }

  private async search(): Promise<Connection> {
    const causes: string[] = [];
    let isLasting = false;
    for (const host of withFirst(this.current?.host, this.hosts)) {
      for (const address of withFirst(this.current?.address, await this.addressesOf(host))) {
        const outcome = await this.connectTo(host, address);
        if (!(outcome instanceof ConnectionError)) return outcome;
        causes.push(
          `${host.name}:${host.port}${address === host.name ? '' : ` (${address})`}: ${outcome.message}`,
        );
        isLasting ||= outcome.isLasting;
      }
    }
    throw new ConnectionError(causes.join('; '), isLasting);
  }

  /** Node would stop at the first address that answers, which may be a standby's. */
  private async addressesOf(host: Host): Promise<string[]> {
    if (host.address || isSocket(host) || !this.options.mustWrite) return [host.address ?? host.name];
    // A name that does not resolve fails again when it is dialled, and is reported then.
    const found = await lookup(host.name, { all: true }).catch(() => []);
    return found.length > 1 ? found.map(({ address }) => address) : [host.name];
  }

  /** With `sslmode` at `prefer` or `allow`, a server that refuses the first way is asked in the other. */
  private async connectTo(host: Host, address: string): Promise<Connection | ConnectionError> {
    const attempts = attemptsAt(host, this.url);
    const causes = new Set<string>();
    for (const usesTls of attempts) {
      try {
        const route = this.routeTo(host, address, usesTls);
        const connection = await route.connect();
        this.current = { host, address, route };
        return connection;
      } catch (error) {
        if (isPoolsOwn(error)) throw error;
        if (attempts.length > 1 && offersNoTls(error)) continue;
        const failure = diagnose(error);
        if (!failure.isLasting) return failure;
        causes.add(failure.message);
      }
    }
    return new ConnectionError([...causes].join(', and then '), true);
  }

  private routeTo(host: Host, address: string, usesTls: boolean): Route {
    if (this.hasEnded) throw new Error('Cannot use a pool after it has ended');
    // A name's addresses change over time.
    for (const [key, route] of this.routes)
      if (route.isEmpty && route !== this.current?.route) this.routes.delete(key);
    const key = [host.name, address, host.port, usesTls].join(' ');
    const route =
      this.routes.get(key) ?? new Route(this.url, { host: address, port: host.port }, this.options);
    this.routes.set(key, route);
    if (usesTls) route.tls = this.certificates.optionsFor(host);
    return route;
  }
}
