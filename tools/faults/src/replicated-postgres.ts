import { mkdtempSync, renameSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { present, until } from '@moim/testing/harness';
import { PostgresServer, SOCKET } from './postgres-server';

const PROMOTION_LIMIT_S = 60;

/** A primary and its synchronous standby. The services' address is a link to the socket of whichever is the primary. */
export class ReplicatedPostgres {
  /** Not under TMPDIR, because a socket's path may have only about 100 bytes. */
  readonly folder = mkdtempSync('/tmp/moim-faults-');
  private readonly servers: PostgresServer[] = [];
  primary = this.newServer();
  private standby: PostgresServer | undefined;
  private link: string | undefined;

  get address(): string {
    return present(this.link, "the services' address of PostgreSQL");
  }

  async start(): Promise<void> {
    await this.primary.startEmpty();
    await this.provideStandby();
  }

  serveIn(folder: string): void {
    this.link = join(folder, SOCKET);
    this.pointAtPrimary();
  }

  /** Kills the primary, and promotes the standby after the time that a failover manager might need to notice. */
  async failOver(noticeMs: number): Promise<void> {
    const standby = present(this.standby, 'a standby');
    await this.untilReplicated();
    await this.primary.kill();
    await sleep(noticeMs);
    const [promoted] = await standby.sql<{ isDone: boolean }>('select pg_promote(true, $1) as "isDone"', [
      PROMOTION_LIMIT_S,
    ]);
    if (!promoted?.isDone) throw new Error(`The standby was not promoted in ${PROMOTION_LIMIT_S} s.`);
    [this.primary, this.standby] = [standby, undefined];
    this.pointAtPrimary();
  }

  /** Makes a standby, unless there is one. Commits do not wait for it until it has been copied. */
  async provideStandby(): Promise<void> {
    if (this.standby) return;
    for (const server of this.servers) if (server !== this.primary) await server.dispose();
    this.standby = this.newServer();
    await this.standby.startAsStandbyOf(this.primary);
    await this.untilReplicated('async');
    await this.primary.sql(`alter system set synchronous_standby_names = '*'`);
    await this.primary.sql('select pg_reload_conf()');
    await this.untilReplicated();
  }

  async dispose(): Promise<void> {
    for (const server of this.servers) await server.dispose();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** A primary that has restarted shows commits which its standby may still lack. No failover manager promotes then. */
  private async untilReplicated(mode = 'sync'): Promise<void> {
    const [now] = await this.primary.sql<{ lsn: string }>('select pg_current_wal_flush_lsn() as lsn');
    const caughtUp = `select from pg_stat_replication where state = 'streaming' and sync_state = $1 and flush_lsn >= $2`;
    await until(async () => (await this.primary.sql(caughtUp, [mode, now?.lsn])).length > 0);
  }

  private newServer(): PostgresServer {
    const server = new PostgresServer(join(this.folder, String(this.servers.length + 1)));
    this.servers.push(server);
    return server;
  }

  private pointAtPrimary(): void {
    symlinkSync(this.primary.socket, `${this.address}.new`);
    renameSync(`${this.address}.new`, this.address);
  }
}
