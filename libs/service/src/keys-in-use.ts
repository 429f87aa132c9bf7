/**
 * Which keys the running services encrypt with. Each names its connections to PostgreSQL after its keys. A process can
 * write only through such a connection, so PostgreSQL's own list of them shows who may still write with an old key.
 * That list lacks the clients of a pooler, so each of those keeps a row in `key_holders` instead.
 */
import { createHmac, randomUUID } from 'node:crypto';
import type { Database } from '@moim/database';
import { sql } from 'kysely';
import { Routine } from './routine';

const KEYS = ['MOIM_SERVICE_KEY', 'MOIM_ENCRYPTION_KEY'] as const;

/** A gateway has no encryption key. */
type Keys = Partial<Record<(typeof KEYS)[number], string>>;

const NONE = '-';
const CONNECT_EVERY_MS = 5000;

const fingerprintOf = (key: string | undefined) =>
  key === undefined ? NONE : createHmac('sha256', key).update('fingerprint').digest('hex').slice(0, 12);

/** Such as `moim gateway 3f9c0a71be42 -`. PostgreSQL keeps 63 characters. */
export const connectionNameOf = (service: string, keys: Keys): string =>
  ['moim', service, ...KEYS.map((name) => fingerprintOf(keys[name]))].join(' ');

/** A process that was killed leaves its row behind. One that is only paused or cut off must go on counting. */
const LAPSED = sql`seen_at < now() - interval '2 minutes'`;

const holders = new WeakMap<Database, { id: string; routine: Routine }>();

/** An idle service would otherwise close its last connection, and drop out of the list. */
export async function stayConnected(database: Database): Promise<void> {
  const id = randomUUID();
  const routine = new Routine('staying connected to PostgreSQL', async () => {
    await database.ping();
    if (!database.isPooled) return;
    await sql`
      insert into key_holders (id, name, seen_at) values (${id}, ${database.name}, now())
      on conflict (id) do update set seen_at = excluded.seen_at`.execute(database.queries);
  });
  holders.set(database, { id, routine });
  await routine.every(CONNECT_EVERY_MS).once();
}

/** For a process that will write no more. If this fails, its row lapses. */
export async function signOff(database: Database): Promise<void> {
  const holder = holders.get(database);
  const stopped = holder?.routine.stop();
  if (!holder || !database.isPooled) return;
  await stopped;
  const deletion = sql`delete from key_holders where id = ${holder.id} or ${LAPSED}`;
  await deletion.execute(database.queries).catch(() => undefined);
}

const LIST_NAMES = sql<{ name: string }>`
    select application_name as name from pg_stat_activity
    where datname = current_database() and application_name ~ '^moim \\S+ \\S+ \\S+$'
    union select name from key_holders where not ${LAPSED}
    order by name`;

/** The services of which some process has another key than these, each with that key's setting. */
export async function findOtherKeys(database: Database, keys: Keys) {
  return (await LIST_NAMES.execute(database.queries)).rows.flatMap(({ name }) => {
    const [, service = '', ...fingerprints] = name.split(' ');
    return KEYS.filter(
      (setting, index) =>
        fingerprints[index] !== NONE && fingerprints[index] !== fingerprintOf(keys[setting]),
    ).map((setting) => ({ service, setting }));
  });
}
