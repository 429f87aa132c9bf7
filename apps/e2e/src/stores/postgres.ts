/** The oldest PostgreSQL that Moim supports, and PgBouncer. Moim's role is no superuser, as at a provider. */
import { randomUUID } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { notAsRoot, processesMentioning, signalProcess } from '@moim/machine';
import { freePort } from '@moim/testing';
import pg from 'pg';
import type { Pair } from './certificates';
import { newFolder, Program, run } from './programs';

export const PASSWORD = 'p@ss/w+rd:비밀?';
export const LOGIN = `moim:${encodeURIComponent(PASSWORD)}`;

export const programOf = (name: string) => join(dirname(process.env.MOIM_TEST_OLDEST_POSTGRES), name);

interface Options {
  tls?: Pair & { clientsBy: Pair };
  /** Lines of `pg_hba.conf`, before the one that asks everybody for a password. */
  rules?: string[];
}

export class Postgres {
  program: Program;
  port: number;
  private readonly folder = newFolder('postgres');
  /** It is in the title of each of the server's processes. */
  private readonly name = randomUUID();

  static async start({ tls, rules = [] }: Options = {}): Promise<Postgres> {
    const server = new Postgres();
    const flags = ['--no-sync', '--encoding=UTF8', '--locale=C', '--username=postgres'];
    await run(notAsRoot([programOf('initdb'), ...flags, server.folder]));
    const hba = [
      'local all all trust',
      'local replication all trust',
      ...rules,
      'host all all 127.0.0.1/32 scram-sha-256',
    ];
    writeFileSync(join(server.folder, 'pg_hba.conf'), hba.join('\n'));
    const secured = `ssl = on\nssl_cert_file = '${tls?.cert}'\nssl_key_file = '${tls?.key}'\nssl_ca_file = '${tls?.clientsBy.cert}'\n`;
    if (tls) appendFileSync(join(server.folder, 'postgresql.conf'), secured);
    await server.listen();
    await server.sql(`create role moim login password '${PASSWORD}'`, 'postgres');
    await server.createDatabase('moim');
    return server;
  }

  get url(): string {
    return `postgres://${LOGIN}@127.0.0.1:${this.port}/moim`;
  }

  /** As the superuser. */
  async sql(text: string, database = 'moim'): Promise<any[]> {
    const client = new pg.Client({ host: this.folder, port: this.port, user: 'postgres', database });
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  async createDatabase(name: string): Promise<void> {
    await this.sql(`create database ${name} owner moim`, 'postgres');
  }

  /** Runs `during` while Moim's sessions are paused, or all of the server's processes. */
  async whilePaused<T>(which: 'all' | 'sessions', during: () => Promise<T>): Promise<T> {
    const pids: number[] = [];
    const pause = (more: number[]) => pids.push(...more.filter((pid) => signalProcess(pid, 'SIGSTOP')));
    if (which === 'sessions') {
      pause(
        (await this.sql(`select pid from pg_stat_activity where usename = 'moim'`)).map(({ pid }) => pid),
      );
    } else {
      // First the one that starts the others. They are found by name, because PostgreSQL does not list one that is logging in.
      pause([this.program.child.pid]);
      pause(await processesMentioning(this.name));
    }
    return during().finally(() => pids.forEach((pid) => signalProcess(pid, 'SIGCONT')));
  }

  async startStandby(): Promise<Postgres> {
    const standby = new Postgres();
    const from = [`--host=${this.folder}`, `--port=${this.port}`, '--username=postgres'];
    const flags = ['--write-recovery-conf', '--checkpoint=fast', '--no-sync', `--pgdata=${standby.folder}`];
    await run([programOf('pg_basebackup'), ...from, ...flags]);
    await standby.listen();
    return standby;
  }

  private async listen(): Promise<void> {
    this.port = await freePort();
    const flags = ['-D', this.folder, '-k', this.folder, '-h', '127.0.0.1', '-p', String(this.port), '-F'];
    const named = `--cluster_name=${this.name}`;
    this.program = new Program(notAsRoot([programOf('postgres'), ...flags, named]), {}, 'SIGQUIT');
    await this.program.says(/ready to accept/);
  }
}

/** `pools` gives each database's settings, by its name at the pooler. Resolves to a function that gives their URLs. */
export async function startPgBouncer(server: Postgres, pools: Record<string, string>) {
  const [folder, port] = [newFolder('pgbouncer'), await freePort()];
  const lines = [
    '[databases]',
    ...Object.entries(pools).map(
      ([name, settings]) => `${name} = host=127.0.0.1 port=${server.port} ${settings}`,
    ),
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${folder}/users`,
  ];
  writeFileSync(join(folder, 'users'), `"moim" "${PASSWORD}"\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const program = new Program(notAsRoot([process.env.MOIM_TEST_PGBOUNCER, join(folder, 'pgbouncer.ini')]));
  await program.says(/process up/);
  return (pool: string, login = LOGIN) => `postgres://${login}@127.0.0.1:${port}/${pool}`;
}
