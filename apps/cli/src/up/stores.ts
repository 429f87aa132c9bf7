/** PostgreSQL and Redis for one machine. They listen only on sockets that no sandbox can see. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { notAsRoot } from '@moim/machine';
import { CliError } from '../output';
import { ifMissing } from '../text-file';
import { markerOf } from './data-folder';
import type { ProcessSpec } from './kept-process';
import type { Plan } from './plan';

export interface Places {
  dataDir: string;
  runtimeDir: string;
}

export const databaseUrlOf = ({ runtimeDir }: Places): string =>
  `postgres://moim@localhost/postgres?host=${runtimeDir}`;
export const redisUrlOf = ({ runtimeDir }: Places): string => `unix://${runtimeDir}/redis.sock`;

/** PostgreSQL opens only the files of its own major version. */
export async function whyUnreadable(postgres: string, dataDir: string): Promise<string | undefined> {
  const stored = (await readFile(join(dataDir, 'postgres', 'PG_VERSION'), 'utf8').catch(ifMissing))?.trim();
  if (stored === undefined) return undefined;
  const major = /\d+/.exec((await promisify(execFile)(postgres, ['--version'])).stdout)?.[0];
  if (major === stored) return undefined;
  return `${dataDir} was made by PostgreSQL ${stored}, but ${postgres} is ${major}. Set MOIM_POSTGRES to a postgres ${stored}`;
}

/** The folder gets its name only when it is complete. */
export async function initPostgres({ programs }: Plan, { dataDir }: Places): Promise<void> {
  const folder = join(dataDir, 'postgres');
  const why = await whyUnreadable(programs.postgres, dataDir);
  if (why) throw new CliError(`${why}.`);
  if (existsSync(folder)) return;
  await rm(`${folder}.new`, { recursive: true, force: true });
  const flags = [
    '--encoding=UTF8',
    '--locale=C',
    '--username=moim',
    '--auth-local=trust',
    '--auth-host=reject',
  ];
  const [program, ...args] = notAsRoot([programs.initdb, ...flags, `--pgdata=${folder}.new`]);
  await promisify(execFile)(program, args).catch((error: unknown) => {
    const cause = /^(initdb: error|unshare): .*/m.exec(String(error))?.[0] ?? String(error);
    const advice = program === 'unshare' ? ' As root it needs user namespaces: try an ordinary user.' : '';
    throw new CliError(`PostgreSQL could not be set up (${cause}).${advice}`);
  });
  await rename(`${folder}.new`, folder);
}

export function postgresSpec(
  { programs, gateways, workers }: Plan,
  { dataDir, runtimeDir }: Places,
): ProcessSpec {
  const services = gateways.length + workers.length + 1;
  const settings = [
    'listen_addresses=',
    'port=5432',
    `unix_socket_directories=${runtimeDir}`,
    `max_connections=${100 + services * 2 * (Number(process.env.MOIM_DATABASE_POOL) || 10)}`,
    // Its log would otherwise quote the rows of a failed statement.
    'log_error_verbosity=terse',
    markerOf(runtimeDir),
  ];
  return {
    name: 'postgres',
    command: notAsRoot([
      programs.postgres,
      '-D',
      join(dataDir, 'postgres'),
      ...settings.flatMap((each) => ['-c', each]),
    ]),
    env: { LC_ALL: 'C' },
    logFile: join(dataDir, 'logs', 'postgres.log'),
    stopSignal: 'SIGINT',
  };
}

/** It holds only hints, so it keeps nothing on disk. */
export function redisSpec({ programs }: Plan, { dataDir, runtimeDir }: Places): ProcessSpec {
  const settings = {
    port: '0',
    unixsocket: join(runtimeDir, 'redis.sock'),
    dir: runtimeDir,
    save: '',
    'maxmemory-policy': 'noeviction',
    'proc-title-template': `{title} ${markerOf(runtimeDir)}`,
  };
  return {
    name: 'redis',
    command: [programs.redis, ...Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value])],
    env: { LC_ALL: 'C' },
    logFile: join(dataDir, 'logs', 'redis.log'),
    stopSignal: 'SIGTERM',
  };
}
