import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { killProcessesMentioning } from '@moim/machine';
import pg from 'pg';
import { Agent } from './agent';
import { Ledger } from './ledger';
import { until } from './until';

interface PlatformOptions {
  args?: string[];
  env?: Record<string, string>;
  examples?: boolean;
}

interface WorkflowOptions {
  name?: string;
  manifest?: object;
  sandbox?: object;
  files?: Record<string, string>;
  secrets?: Record<string, string>;
}

/** A real `moim up` in a temporary folder, used as a user would. */
export class Platform {
  readonly folder = mkdtempSync(join(tmpdir(), 'moim-test-'));
  readonly dataDir = join(this.folder, 'data');
  readonly ledger = new Ledger();
  up: ReturnType<Platform['spawn']>;
  private pool: pg.Pool | undefined;
  private readonly locks = new Set<pg.Client>();
  private workflows = 0;

  constructor(private readonly options: PlatformOptions = {}) {}

  get run(): any {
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
    await this.pool?.end();
    this.pool = undefined;
    this.up.child.kill(signal);
    return this.up.exited;
  }

  async dispose(): Promise<void> {
    this.ledger.stop();
    if (this.up) await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  spawn(args: string[], env?: Record<string, string | undefined>) {
    const child: ChildProcess = spawn(process.execPath, ['--', resolve('dist/cli/main.js'), ...args], {
      cwd: this.folder,
      env: {
        ...process.env,
        XDG_STATE_HOME: this.folder,
        MOIM_URL: undefined,
        MOIM_TOKEN: undefined,
        ...env,
      },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    return { child, output, exited: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }

  cli(
    args: string[],
    { stdin = '', env }: { stdin?: string; env?: Record<string, string | undefined> } = {},
  ) {
    const { child, exited } = this.spawn(args, env);
    child.stdin.on('error', () => undefined).end(stdin);
    return exited;
  }

  /** Runs a command that must succeed, and returns what `--json` prints. */
  async json(args: string[], stdin?: string): Promise<any> {
    const { status, stdout, stderr } = await this.cli([...args, '--json'], { stdin });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  async admin(method: string, path: string, body?: unknown): Promise<any> {
    const { adminUrl, adminToken } = this.run;
    const headers = { authorization: `Bearer ${adminToken}` };
    const response = await fetch(`${adminUrl}/api/admin/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** Deploys `main.py` beside `ledger.py`, and resolves to the deployment when it is active or has failed. */
  async rollOut(
    code: string,
    { name = `agent-${++this.workflows}`, manifest, sandbox, files, secrets }: WorkflowOptions = {},
  ) {
    const all = {
      'moim.yaml': JSON.stringify({ name, a2a: {}, sandbox, ...manifest }),
      'main.py': code,
      'ledger.py': this.ledger.module,
      ...files,
    };
    const encoded = Object.entries(all).map(([path, text]) => ({
      path,
      content: Buffer.from(text).toString('base64'),
    }));
    const { deployment, message } = await this.admin('POST', 'deployments', { files: encoded, secrets });
    if (!deployment) throw new Error(message);
    return until(async () => {
      const now = await this.admin('GET', `workflows/${deployment.workflowId}/deployments/${deployment.id}`);
      return /pending|ready/.test(now.state) ? undefined : now;
    });
  }

  async deploy(code: string, options?: WorkflowOptions): Promise<Agent> {
    const { workflowId, problem } = await this.rollOut(code, options);
    if (problem) throw new Error(JSON.stringify(problem));
    return this.agent(workflowId);
  }

  /** A client with a new key. */
  async agent(workflowId: number, key: object = {}): Promise<Agent> {
    const { name, cardId } = await this.admin('GET', `workflows/${workflowId}`);
    const { token, message } = await this.admin('POST', `workflows/${workflowId}/keys`, key);
    if (!token) throw new Error(message);
    return new Agent(this.run.gatewayUrls, name, workflowId, cardId, token);
  }

  async workflowLogs(agent: Agent): Promise<any[]> {
    return (await this.admin('GET', `workflows/${agent.workflowId}/logs?limit=1000`)).lines;
  }

  async sql(text: string, values?: unknown[]): Promise<any[]> {
    this.pool ??= new pg.Pool({ connectionString: this.run.databaseUrl, max: 1 }).on(
      'error',
      () => undefined,
    );
    return (await this.pool.query(text, values)).rows;
  }

  /** Takes locks, and holds them until `release`. `waiters` resolves once that many statements are stuck behind them. */
  async lock(text: string, values?: unknown[], connectionString = this.run.databaseUrl) {
    const client = new pg.Client({ connectionString });
    this.locks.add(client);
    await client.connect();
    await client.query('begin');
    await client.query(text, values);
    const stuck = `select from pg_stat_activity where wait_event_type = 'Lock' and query like $1`;
    return {
      waiters: (count: number, statement = '') =>
        until(async () => (await this.sql(stuck, [`%${statement}%`])).length >= count),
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
    return new URL(this.run.databaseUrl).searchParams.get('host');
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

/** One platform for all tests of a file. */
export function usePlatform(options?: PlatformOptions): Platform {
  const platform = new Platform(options);
  beforeAll(() => Promise.all([platform.start(), platform.ledger.start()]));
  afterEach(() => platform.releaseLocks());
  afterAll(() => platform.dispose());
  return platform;
}
