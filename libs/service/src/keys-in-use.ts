/**
 * Which keys the running services encrypt with. Each names its connections to PostgreSQL after its keys. A process can
 * write only through such a connection, so PostgreSQL's own list of them shows who may still write with an old key.
 */
import { createHmac } from 'node:crypto';
import { type Database, statement } from '@moim/database';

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

/** An idle service would otherwise close its last connection, and drop out of the list. Readiness reports a failure. */
export async function stayConnected(database: Database): Promise<void> {
  const connect = () => database.ping().catch(() => undefined);
  await connect();
  const later = () => setTimeout(() => void connect().then(later), CONNECT_EVERY_MS).unref();
  later();
}

const LIST_NAMES = statement<object, { name: string }>(
  'list the names of connections',
  /* sql */ `
    select distinct application_name as name from pg_stat_activity
    where datname = current_database() and application_name ~ '^moim \\S+ \\S+ \\S+$' order by name`,
);

/** The services of which some process has another key than these, each with that key's setting. */
export async function findOtherKeys(database: Database, keys: Keys) {
  return (await database.run(LIST_NAMES, {})).flatMap(({ name }) => {
    const [, service = '', ...fingerprints] = name.split(' ');
    return KEYS.filter(
      (setting, index) =>
        fingerprints[index] !== NONE && fingerprints[index] !== fingerprintOf(keys[setting]),
    ).map((setting) => ({ service, setting }));
  });
}
