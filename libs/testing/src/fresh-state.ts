/** Puts a running platform's data back as it was just after its start. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import type { Platform } from './platform';
import { until } from './until';

/** With an older row of `lineage`, the services would take the reset for a restore. */
const IS_RESET = `schemaname = 'public' and tablename <> 'lineage'`;

/** Copies the tables that have rows, such as `tenants`, into the schema `fresh`. */
const KEEP = `
  create schema fresh;
  do $$
  declare name text; has_rows boolean;
  begin
    for name in select tablename from pg_tables where ${IS_RESET} loop
      execute format('select exists (select from public.%I)', name) into has_rows;
      if has_rows then execute format('create table fresh.%1$I as table public.%1$I', name); end if;
    end loop;
  end $$`;

/**
 * Sequences go on counting, so nothing that a service has cached under an id is mistaken for a later file's.
 * The lock timeout is below PostgreSQL's deadlock timeout, so in a deadlock this gives way and no service gets an error.
 */
const RESTORE = `
  do $$
  declare name text;
  begin
    set local lock_timeout = '50ms';
    -- It turns off foreign keys, and the trigger that keeps the audit log append-only.
    set local session_replication_role = replica;
    execute (select 'truncate ' || string_agg(format('public.%I', tablename), ', ') from pg_tables where ${IS_RESET});
    for name in select tablename from pg_tables where schemaname = 'fresh' loop
      execute format('insert into public.%1$I overriding system value table fresh.%1$I', name);
    end loop;
    delete from pg_statistic where starelid in (select oid from pg_class where relnamespace = 'public'::regnamespace);
  end $$`;

const LOCK_NOT_AVAILABLE = '55P03';

export async function keepFreshState(moim: Platform): Promise<void> {
  await moim.sql(KEEP);
}

export async function restoreFreshState(moim: Platform): Promise<void> {
  await restoreTables(moim);
  const added = `select datname from pg_database where not datistemplate and datname <> current_database()`;
  for (const { datname } of await moim.sql(added)) await moim.sql(`drop database "${datname}" with (force)`);
  await restoreRedis(moim);
  const sandboxes = join(moim.runtimeDir, 'sandboxes');
  await until(() => !existsSync(sandboxes) || readdirSync(sandboxes).length === 0);
}

async function restoreTables(moim: Platform): Promise<void> {
  await until(() =>
    moim.sql(RESTORE).then(
      () => true,
      (error: Error & { code?: string }) =>
        error.code === LOCK_NOT_AVAILABLE ? false : Promise.reject(error),
    ),
  );
}

async function restoreRedis(moim: Platform): Promise<void> {
  const redis = new Redis(new URL(moim.run.redisUrl).pathname);
  try {
    // The workers are waiting on the job queue's keys, so those stay.
    for (const key of await redis.keys('*')) if (!key.startsWith('moim:announcements:')) await redis.del(key);
    // Gateways then drop their cached cards and keys, and workers remove the sandboxes at once.
    await redis.publish('moim:registry', '0');
  } finally {
    redis.disconnect();
  }
}
