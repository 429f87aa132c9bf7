/** A worker leases a config, sends it one event at a time, and records each attempt under the lease's fence. */
import { anyOf, type Database, statement } from '@moim/database';
import type { DialectName } from '@moim/protocol';
import { epochMs, milliseconds } from '../store/fragments';

export interface PushClaim {
  id: string;
  taskId: string;
  fence: number;
  dialect: DialectName;
  sealed: string;
  origin: string;
  urlHash: string;
  ackedSeq: number;
  snapshotSeq: number | null;
  /** Failures of the next event. */
  attempts: number;
  createdAt: number;
}

/** Where a worker already has all the requests under way that it allows. */
export interface BusyTargets {
  origins: string[];
  urlHashes: string[];
  /** These have room only for configs that are not failing. */
  retriedOrigins: string[];
}

export const MOST_PUSH_CLAIMS = 16;

const COLUMNS = /* sql */ `
  id, task_id as "taskId", fence::float8, dialect, sealed, origin, url_hash as "urlHash", acked_seq as "ackedSeq",
  snapshot_seq as "snapshotSeq", attempts, ${epochMs('created_at')} as "createdAt"`;

const CLAIM = statement<BusyTargets & { workflowId: number; leaseMs: number }, PushClaim>(
  'claim push configs',
  /* sql */ `
    update push_configs set fence = nextval('fences'), due_at = now() + ${milliseconds('$leaseMs')}
    where id = ${anyOf(`
      select id from push_configs
      where workflow_id = $workflowId and due_at <= now() and origin <> all($origins::text[]) and url_hash <> all($urlHashes::text[])
        and (attempts = 0 or origin <> all($retriedOrigins::text[]))
      order by due_at limit ${MOST_PUSH_CLAIMS} for no key update skip locked`)}
    returning ${COLUMNS}`,
);

export const claimPushes = (database: Database, workflowId: number, busy: BusyTargets, leaseMs: number) =>
  database.run(CLAIM, { ...busy, workflowId, leaseMs });

export interface PushAttempt {
  durationMs: number;
  /** The HTTP status, if an answer came. */
  status?: number;
  /** Undefined when the webhook took the event. */
  problem?: string;
}

/** Without an `attempt`, the events up to `seq` were nothing that this config is sent. */
const valuesOf = ({ id, fence, attempts }: PushClaim, seq: number, attempt: PushAttempt | undefined) => ({
  id,
  fence,
  seq,
  attempt: attempts + 1,
  durationMs: attempt?.durationMs,
  status: attempt?.status,
  problem: attempt?.problem,
});

/** A statement that changes a config under its fence, and records the attempt. `change` may use the values `More`. */
const recording = <More extends object>(name: string, change: string) =>
  statement<ReturnType<typeof valuesOf> & More, PushClaim>(
    name,
    /* sql */ `
    with changed as (
      update push_configs set ${change} where id = $id and fence = $fence returning ${COLUMNS}
    ), recorded as (
      insert into push_attempts (config_id, seq, attempt, duration_ms, status, problem)
      select id, $seq, $attempt, $durationMs, $status, $problem from changed where $durationMs::int is not null
    )
    select * from changed where fence is not null`,
  );

const ACKNOWLEDGE = recording<{ leaseMs: number }>(
  'acknowledge a push',
  /* sql */ `
    acked_seq = $seq, attempts = 0, failing_since = null,
    fence = case when last_seq > $seq and $leaseMs::float8 > 0 then fence end,
    due_at = case when last_seq > $seq then now() + ${milliseconds('$leaseMs')} end`,
);

/** Returns the claim, renewed, while more is owed. With a lease of 0, what is owed is left to another worker. */
export async function acknowledgePush(
  database: Database,
  claim: PushClaim,
  { seq, attempt, leaseMs }: { seq: number; attempt: PushAttempt | undefined; leaseMs: number },
): Promise<PushClaim | undefined> {
  return (await database.run(ACKNOWLEDGE, { ...valuesOf(claim, seq, attempt), leaseMs }))[0];
}

const RENEW = statement<{ id: string; fence: number; leaseMs: number }>(
  'renew a push',
  /* sql */ `update push_configs set due_at = now() + ${milliseconds('$leaseMs')} where id = $id and fence = $fence returning id`,
);

/** False when another worker has taken the config over. */
export async function renewPush(
  database: Database,
  { id, fence }: PushClaim,
  leaseMs: number,
): Promise<boolean> {
  return (await database.run(RENEW, { id, fence, leaseMs })).length > 0;
}

const OUT_OF_PATIENCE = `coalesce(failing_since, now()) <= now() - ${milliseconds('$patienceMs')}`;

const POSTPONE = recording<{ delayMs: number; patienceMs: number }>(
  'postpone a push',
  /* sql */ `
    acked_seq = $seq - 1, attempts = attempts + 1, failing_since = coalesce(failing_since, now()), fence = null,
    abandoned = ${OUT_OF_PATIENCE}, due_at = case when not ${OUT_OF_PATIENCE} then now() + ${milliseconds('$delayMs')} end`,
);

/** The config is abandoned if this event has been failing for `patienceMs`. */
export async function postponePush(
  database: Database,
  claim: PushClaim,
  failure: { seq: number; attempt: PushAttempt; delayMs: number; patienceMs: number },
): Promise<void> {
  const { seq, attempt, delayMs, patienceMs } = failure;
  await database.run(POSTPONE, { ...valuesOf(claim, seq, attempt), delayMs, patienceMs });
}

const HOLD = recording<{ delayMs: number }>(
  'hold a push',
  /* sql */ `
    acked_seq = $seq - 1, attempts = attempts + 1, failing_since = null, fence = null, due_at = now() + ${milliseconds('$delayMs')}`,
);

/** For a failure that is the platform's own. It is tried again later, and uses up none of the webhook's patience. */
export async function holdPush(
  database: Database,
  claim: PushClaim,
  { seq, attempt, delayMs }: { seq: number; attempt: PushAttempt; delayMs: number },
): Promise<void> {
  await database.run(HOLD, { ...valuesOf(claim, seq, attempt), delayMs });
}
