/** A tenant's webhook for requests for approval, and what it is still owed. A request is owed for as long as it is open. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { isOnHold } from '../store/fragments';
import { IS_OPEN } from './outcomes';

export interface ApprovalWebhook {
  tenantId: number;
  /** Its URL and its signing secret. */
  sealed: string;
  origin: string;
  attemptedAt: Date | null;
  problem: string | null;
}

export interface Announcement {
  id: string;
  taskId: string;
  workflowId: number;
  by: string;
  count: number;
  requestedAt: Date;
  expiresAt: Date;
  /** How many attempts have failed. */
  failures: number;
}

const WEBHOOK = sql`tenant_id as "tenantId", sealed, origin, attempted_at as "attemptedAt", problem`;

const IS_DUE = sql.raw(`announce_at <= now() and ${IS_OPEN} and not ${isOnHold('approvals.task_id')}`);

const inMs = (milliseconds: number) => sql`now() + ${milliseconds}::float8 * interval '1 millisecond'`;

export async function findApprovalWebhook(executor: Executor, tenantId: number) {
  const { rows } = await sql<ApprovalWebhook>`
    select ${WEBHOOK} from approval_webhooks where tenant_id = ${tenantId}`.execute(executor);
  return rows[0];
}

/** Locked, until the transaction ends. */
export async function lockApprovalWebhooks(transaction: Executor): Promise<ApprovalWebhook[]> {
  const { rows } = await sql<ApprovalWebhook>`
    select ${WEBHOOK} from approval_webhooks order by tenant_id for no key update`.execute(transaction);
  return rows;
}

/** What the webhook before has not taken is due at once. */
async function forgetFailures(transaction: Executor, tenantId: number): Promise<void> {
  await sql`
    update approvals set announce_at = now(), announce_attempts = 0 where id = any(array(
      select id from approvals
      where tenant_id = ${tenantId} and outcome is null and announce_at is not null and announce_attempts > 0
      for no key update skip locked))`.execute(transaction);
}

export async function writeApprovalWebhook(
  transaction: Executor,
  { tenantId, sealed, origin }: Pick<ApprovalWebhook, 'tenantId' | 'sealed' | 'origin'>,
): Promise<void> {
  await sql`
    insert into approval_webhooks (tenant_id, sealed, origin) values (${tenantId}, ${sealed}, ${origin})
    on conflict (tenant_id) do update
    set sealed = excluded.sealed, origin = excluded.origin, attempted_at = null, problem = null`.execute(
    transaction,
  );
  await forgetFailures(transaction, tenantId);
}

export async function resealApprovalWebhook(transaction: Executor, tenantId: number, sealed: string) {
  await sql`update approval_webhooks set sealed = ${sealed} where tenant_id = ${tenantId}`.execute(
    transaction,
  );
}

/** Undefined if there was none. */
export async function deleteApprovalWebhook(transaction: Executor, tenantId: number) {
  const { rows } = await sql<ApprovalWebhook>`
    delete from approval_webhooks where tenant_id = ${tenantId} returning ${WEBHOOK}`.execute(transaction);
  await forgetFailures(transaction, tenantId);
  return rows[0];
}

export async function listTenantsToAnnounceTo(executor: Executor): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select tenant_id as id from approval_webhooks webhook
    where exists (select from approvals where tenant_id = webhook.tenant_id and ${IS_DUE})`.execute(executor);
  return rows.map(({ id }) => id);
}

/** No other process takes them for `leaseMs`. */
export async function claimAnnouncements(
  executor: Executor,
  tenantId: number,
  most: number,
  leaseMs: number,
) {
  const { rows } = await sql<Announcement>`
    update approvals set announce_at = ${inMs(leaseMs)} where id = any(array(
      select id from approvals where tenant_id = ${tenantId} and ${IS_DUE}
      order by announce_at limit ${most} for no key update skip locked))
    returning id, task_id as "taskId", workflow_id as "workflowId", deciders as by, needed as count,
      requested_at as "requestedAt", expires_at as "expiresAt", announce_attempts as failures`.execute(
    executor,
  );
  return rows;
}

/** Without a `failure`, the webhook has taken it. */
export async function noteAnnouncement(
  executor: Executor,
  { tenantId, sealed }: ApprovalWebhook,
  { id }: Announcement,
  failure?: { problem: string; delayMs: number },
): Promise<void> {
  const next = failure
    ? sql`announce_at = ${inMs(failure.delayMs)}, announce_attempts = announce_attempts + 1`
    : sql`announce_at = null`;
  await sql`update approvals set ${next} where id = ${id} and announce_at is not null`.execute(executor);
  await sql`
    update approval_webhooks set attempted_at = now(), problem = ${failure?.problem ?? null}
    where tenant_id = ${tenantId} and sealed = ${sealed}`.execute(executor);
}
