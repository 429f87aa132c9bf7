import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { killProcessesMentioning } from '@moim/machine';
import { Redis } from 'ioredis';
import pg from 'pg';
import type { Agent } from './agent';
import { Installation } from './installation';
import { present } from './present';
import { until } from './until';

interface PlatformOptions {
  args?: string[];
  env?: Record<string, string>;
  examples?: boolean;
}

/** The file in which `moim up` says where its parts are. */
interface RunFile {
  gatewayUrls: string[];
  adminUrl: string;
  adminToken: string;
  processes: { name: string; pid: number }[];
  metricsUrls: string[];
  metricsToken: string;
  databaseUrl: string;
  redisUrl: string;
}

/** A real `moim up` in a temporary folder, used as a user would. */
export class Platform extends Installation {
  readonly dataDir = join(this.folder, 'data');
  up?: ReturnType<Platform['spawn']>;
  private pool: pg.Pool | undefined;
  private readonly locks = new Set<pg.Client>();

  constructor(private readonly options: PlatformOptions = {}) {
    super();
  }

  get run(): RunFile {
    return JSON.parse(readFileSync(join(this.dataDir, 'run.json'), 'utf8'));
  }

  /** The platform's own log lines, of all services. */
  get logs(): string {
    const files = readdirSync(join(this.dataDir, 'logs')).filter((name) => /-\d+\.log$/.test(name));
    return files.map((name) => readFileSync(join(this.dataDir, 'logs', name), 'utf8')).join('');
  }

  async start(): Promise<this> {
    const { args = [], env, examples } = this.options;
    const flags = [
      '--port',
      '0',
      '--data-dir',
      this.dataDir,
      ...(examples ? [] : ['--no-examples']),
      ...args,
    ];
    const up = (this.up = this.spawn(['up', ...flags], env));
    await until(() => up.output.stdout.includes('curl') || up.child.exitCode !== null, 110_000);
    if (up.child.exitCode !== null) throw new Error(up.output.stderr);
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGINT') {
    await this.disconnect();
    const { child, exited } = present(this.up, 'a "moim up" to stop');
    child.kill(signal);
    return exited;
  }

  async dispose(): Promise<void> {
    this.ledger.stop();
    if (this.up) await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Starts it before the tests of the file, and disposes of it after them. */
  forThisFile(): this {
    beforeAll(() => Promise.all([this.start(), this.ledger.start()]));
    afterEach(() => this.releaseLocks());
    afterAll(() => this.dispose());
    return this;
  }

  protected async disconnect(): Promise<void> {
    await this.pool?.end();
    this.pool = undefined;
  }

  async sql<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    this.pool ??= new pg.Pool({ connectionString: this.run.databaseUrl, max: 1 }).on(
      'error',
      () => undefined,
    );
    return (await this.pool.query<Row>(text, values)).rows;
  }

  /** It polls PostgreSQL first. Polling admin-api all the way would be a quarter of a deploy's CPU time. */
  override async rollOut(...args: Parameters<Installation['submit']>) {
    const deployment = await this.submit(...args);
    const underWay = `select from deployments where id = $1 and state in ('pending', 'ready')`;
    await until(async () => (await this.sql(underWay, [deployment.id]).catch(() => [])).length === 0);
    return this.follow(deployment);
  }

  /** The tables and Redis keys in which the text stands, and `logs` if it is in the platform's own. */
  async placesOf(text: string): Promise<string[]> {
    const places = this.logs.includes(text) ? ['logs'] : [];
    for (const { tablename } of await this.sql(
      `select tablename from pg_tables where schemaname = 'public'`,
    )) {
      const holding = `select from "${tablename}" each where strpos(each::text, $1) + strpos(each::text, $2) > 0`;
      if ((await this.sql(holding, [text, Buffer.from(text).toString('hex')])).length > 0)
        places.push(tablename);
    }
    const redis = new Redis(new URL(this.run.redisUrl).pathname);
    await redis.config('SET', 'rdbcompression', 'no');
    for (const key of await redis.keys('*'))
      if (key.includes(text) || (await redis.dumpBuffer(key))?.includes(text)) places.push(`redis ${key}`);
    redis.disconnect();
    return places.sort();
  }

  /**
   * Takes locks, and holds them until `release`. `waiters` resolves once that many statements with this text are stuck.
   * On a running platform, give the text: the writers of logs and spans may wait for a task's row too.
   */
  async lock(text: string, values?: unknown[], connectionString = this.run.databaseUrl) {
    const client = new pg.Client({ connectionString });
    this.locks.add(client);
    await client.connect();
    await client.query('begin');
    await client.query(text, values);
    const stuck = `select from pg_stat_activity where wait_event_type = 'Lock' and query like $1 and datname = $2`;
    return {
      waiters: (count: number, statement = '') =>
        until(async () => (await this.sql(stuck, [`%${statement}%`, client.database])).length >= count),
      release: () => client.end(),
    };
  }

  /** For a test that failed while it held some. */
  async releaseLocks(): Promise<void> {
    for (const client of this.locks) await client.end();
    this.locks.clear();
  }

  /** An empty database beside the platform's, which no worker touches. */
  async createDatabase(name: string): Promise<string> {
    await this.sql(`create database ${name}`);
    return this.run.databaseUrl.replace('/postgres?', `/${name}?`);
  }

  pids(name: string): number[] {
    return this.run.processes.filter((each) => each.name === name).map((each) => each.pid);
  }

  signal(name: string, signal: NodeJS.Signals): void {
    for (const pid of this.pids(name)) process.kill(pid, signal);
  }

  /** Runs `during` while every process of that name is paused. */
  async whilePaused<T>(name: string, during: () => Promise<T>): Promise<T> {
    this.signal(name, 'SIGSTOP');
    return during().finally(() => this.signal(name, 'SIGCONT'));
  }

  /** Ends every process of that name, and resolves when `moim up` has replaced them and all answers again. */
  async restart(name: string, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const old = this.pids(name);
    this.signal(name, signal);
    await until(() => this.pids(name).every((pid) => !old.includes(pid)));
    for (const url of [...this.run.gatewayUrls, this.run.adminUrl]) {
      await until(() =>
        fetch(`${url}/readyz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      );
    }
  }

  /** The folder of its sockets and sandboxes. */
  get runtimeDir(): string {
    return present(new URL(this.run.databaseUrl).searchParams.get('host'), "the database's socket folder");
  }

  async sandboxesOf({ workflowId }: Agent): Promise<string[]> {
    const ids = (await this.sql('select id from deployments where workflow_id = $1', [workflowId])).map(
      ({ id }) => id,
    );
    const folder = join(this.runtimeDir, 'sandboxes');
    return (existsSync(folder) ? readdirSync(folder) : []).filter((name) => ids.includes(name.split('.')[0]));
  }

  async killSandboxes(agent: Agent): Promise<void> {
    for (const name of await this.sandboxesOf(agent)) await killProcessesMentioning(`--name=${name}`);
  }
}

/** A platform of the file's own. */
export const usePlatform = (options?: PlatformOptions): Platform => new Platform(options).forThisFile();
