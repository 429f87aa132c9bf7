import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { killProcessesMentioning, notAsRoot, processesMentioning } from '@moim/machine';
import { present, until } from '@moim/testing/harness';
import pg from 'pg';

/** It is only part of a socket's name. */
export const PORT = 5433;
export const SOCKET = `.s.PGSQL.${PORT}`;

const USER = 'moim';
const RESTART_MS = 100;
const SETTINGS = [
  'listen_addresses=',
  `port=${PORT}`,
  'max_connections=200',
  // A standby soon finds a primary that has restarted, and the log that it lacks is still there.
  'wal_retrieve_retry_interval=100ms',
  'wal_keep_size=512MB',
];

function commandOf(name: string, args: string[]) {
  const postgres = present(process.env.MOIM_POSTGRES, 'PostgreSQL, which the launcher provides');
  return notAsRoot([join(dirname(realpathSync(postgres)), name), ...args]);
}

async function runProgram(name: string, args: string[]): Promise<void> {
  const [program, ...rest] = commandOf(name, args);
  await promisify(execFile)(program, rest);
}

/** One PostgreSQL server. It is started again whenever it dies. */
export class PostgresServer {
  private postmaster: ChildProcess | undefined;
  private keeping: Promise<void> | undefined;
  private isKept = true;

  constructor(readonly folder: string) {}

  get socket(): string {
    return join(this.folder, SOCKET);
  }

  /** Apart from the socket, because a copy of that one's lock file would keep a standby from starting. */
  private get dataFolder(): string {
    return join(this.folder, 'data');
  }

  async startEmpty(): Promise<void> {
    const flags = ['--no-sync', '--encoding=UTF8', '--locale=C', '--auth-local=trust', '--auth-host=reject'];
    await runProgram('initdb', [...flags, `--username=${USER}`, `--pgdata=${this.dataFolder}`]);
    await this.start();
  }

  async startAsStandbyOf(primary: PostgresServer): Promise<void> {
    const from = [`--host=${primary.folder}`, `--port=${PORT}`, `--username=${USER}`];
    const flags = ['--write-recovery-conf', '--checkpoint=fast', '--no-sync', '--no-manifest'];
    await runProgram('pg_basebackup', [...from, ...flags, `--pgdata=${this.dataFolder}`]);
    await this.start();
  }

  /** Waits until the server takes connections. */
  connect(): Promise<pg.Client> {
    return until(() => {
      const client = new pg.Client({ host: this.folder, port: PORT, user: USER, database: 'postgres' });
      return client
        .on('error', () => undefined)
        .connect()
        .then(
          () => client,
          () => undefined,
        );
    });
  }

  async sql<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    const client = await this.connect();
    return (await client.query<Row>(text, values).finally(() => client.end())).rows;
  }

  /** Signals the postmaster, once it takes connections. */
  async signal(signal: NodeJS.Signals): Promise<void> {
    await this.sql('select');
    this.postmaster?.kill(signal);
  }

  processes(): Promise<number[]> {
    return processesMentioning(this.name);
  }

  /** Kills all of its processes, and does not start it again. */
  async kill(): Promise<void> {
    this.isKept = false;
    this.postmaster?.kill('SIGKILL');
    await killProcessesMentioning(this.name);
    await this.keeping;
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** PostgreSQL puts it into the title of each of its processes. */
  private get name(): string {
    return `[${this.folder}]`;
  }

  private async start(): Promise<void> {
    this.keeping = this.keep();
    await this.sql('select');
  }

  private async keep(): Promise<void> {
    const settings = [...SETTINGS, `unix_socket_directories=${this.folder}`, `cluster_name=${this.name}`];
    const flags = ['-D', this.dataFolder, ...settings.flatMap((each) => ['-c', each])];
    const [program, ...args] = commandOf('postgres', flags);
    while (this.isKept) {
      const log = openSync(join(this.folder, 'log'), 'a');
      this.postmaster = spawn(program, args, {
        env: { PATH: process.env.PATH },
        stdio: ['ignore', log, log],
      });
      closeSync(log);
      await once(this.postmaster, 'exit');
      await sleep(RESTART_MS);
    }
  }
}
