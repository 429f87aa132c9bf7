/** The workers' heartbeats, by which the others notice a dead one before its leases expire. */
import { type Database, statement } from '@moim/database';
import { milliseconds } from './fragments';

interface Beat {
  workerId: string;
  silenceMs: number;
  leaseMs: number;
}

const BEAT = statement<Beat, { id: string }>(
  'record a heartbeat',
  /* sql */ `
    with own as (
      insert into workers values ($workerId, now()) on conflict (id) do update set seen_at = excluded.seen_at
    ), silent as (
      select id, seen_at from workers where id <> $workerId and seen_at < now() - ${milliseconds('$silenceMs')}
    ), forgotten as (
      -- Their leases have expired by now.
      delete from workers where id = any(array(
        select id from workers where id = any(array(select id from silent))
          and seen_at < now() - ${milliseconds('$silenceMs')} - ${milliseconds('$leaseMs')}
        for update skip locked))
    )
    select id from silent`,
);

/** Returns the other workers that have had no heartbeat for `silenceMs`. */
export const recordHeartbeat = async (database: Database, beat: Beat): Promise<string[]> =>
  (await database.run(BEAT, beat)).map(({ id }) => id);
