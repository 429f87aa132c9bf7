import { Database, type Executor } from '@moim/database';
import { Jobs } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { type RawBuilder, sql } from 'kysely';
import { appendArrival, appendEvent, lockRun } from '../store/arrivals';
import { isOnHold } from '../store/fragments';
import {
  type ApprovalDecision,
  type ApprovalOutcome,
  DECISIONS_SO_FAR,
  IS_OPEN,
  OUTCOME,
  type Verdict,
} from './outcomes';
import { DETAILS, NONCE, TITLE, visibleLine } from './request';

/** A member, as far as requests concern them. */
export interface Decider {
  name: string;
  groups: string[];
  /** The id that they would have as a customer of their own identity provider. */
  customerId: string | null;
}

export interface ListedApproval {
  id: string;
  taskId: string;
  workflowId: number;
  title: string;
  by: string;
  count: number;
  requestedAt: Date;
  expiresAt: Date;
  outcome: ApprovalOutcome;
  decisions: ApprovalDecision[];
}

export interface Approval extends ListedApproval {
  details: string;
  nonce: string;
  digest: string;
  /** Of its entry in the journal. */
  key: string;
  /** The decider has asked for it. */
  isOwn: boolean;
  /** Its task is from before a restore. */
  isHeld: boolean;
}

interface Page {
  state: 'open' | 'closed';
  /** A request's id. */
  after?: string;
  limit: number;
}

/** Both run in the decision's transaction. */
interface Admission<Member extends Decider> {
  identify: (transaction: Executor) => Promise<Member>;
  /** It runs under the run's lock, throws to refuse the decision, and otherwise writes its audit entry. */
  admit: (transaction: Executor, approval: Approval, member: Member) => Promise<void>;
}

const LISTED = sql.raw(/* sql */ `
  id, task_id as "taskId", workflow_id as "workflowId", ${TITLE} as title, deciders as by, needed as count,
  requested_at as "requestedAt", expires_at as "expiresAt", ${OUTCOME} as outcome, ${DECISIONS_SO_FAR} as decisions`);

const names = ({ name, groups }: Decider): RawBuilder<boolean> =>
  sql`deciders = any(${[`member:${name}`, ...groups.map((group) => `group:${group}`)]})`;

const isAskedBy = ({ name, customerId }: Decider): RawBuilder<boolean> =>
  sql`(${`member:${name}`} = any(requesters) or requesting_customer is not distinct from ${customerId}::uuid)`;

async function findApproval(executor: Executor, id: string, decider: Decider): Promise<Approval | undefined> {
  const { rows } = await sql<Approval>`
    select ${LISTED}, ${sql.raw(DETAILS)} as details, ${sql.raw(NONCE)} as nonce, digest, key,
      ${isAskedBy(decider)} as "isOwn", ${sql.raw(isOnHold('approvals.task_id'))} as "isHeld"
    from approvals where id = ${id} and ${names(decider)}`.execute(executor);
  return rows[0];
}

/** Requests for approval, as the people whom they name see and decide them. */
@Injectable()
export class Approvals {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** Open ones oldest first, and closed ones newest first. The decider's own requests are left out. */
  async list(decider: Decider, { state, after, limit }: Page): Promise<ListedApproval[]> {
    const [condition, beyond, order] =
      state === 'open' ? [IS_OPEN, '>', 'asc'] : [`not ${IS_OPEN}`, '<', 'desc'];
    const last = sql`(select requested_at, id from approvals where id = ${after})`;
    const { rows } = await sql<ListedApproval>`
      select ${LISTED} from approvals
      where ${names(decider)} and not ${isAskedBy(decider)} and ${sql.raw(condition)}
        ${after === undefined ? sql`` : sql`and (requested_at, id) ${sql.raw(beyond)} ${last}`}
      order by requested_at ${sql.raw(order)}, id ${sql.raw(order)} limit ${limit}`.execute(
      this.database.queries,
    );
    return rows;
  }

  /** Undefined unless it names the decider. */
  find(id: string, decider: Decider): Promise<Approval | undefined> {
    return findApproval(this.database.queries, id, decider);
  }

  /**
   * Returns the request as it is afterwards, or undefined unless it names the decider. The run's lock puts decisions
   * in sequence, with each other, with a cancel, and with the attempt that finds the request expired.
   */
  async decide<Member extends Decider>(
    { id, taskId, workflowId }: ListedApproval,
    { decision, comment }: { decision: Verdict; comment: string },
    { identify, admit }: Admission<Member>,
  ): Promise<Approval | undefined> {
    const decided = await this.database.transaction(async (transaction) => {
      const decider = await identify(transaction);
      const run = await lockRun(transaction, taskId);
      const approval = await findApproval(transaction, id, decider);
      if (!approval) return undefined;
      await admit(transaction, approval, decider);
      if (!run || approval.outcome !== 'open') throw new Error('A request that is not open was admitted.');

      const { key, count, decisions } = approval;
      const made = {
        member: decider.name,
        decision,
        at: new Date(run.now).toISOString(),
        comment: visibleLine(comment),
      };
      await sql`
        insert into approval_decisions (approval_id, member, decision, comment, decided_at)
        values (${id}, ${made.member}, ${decision}, ${made.comment}, ${made.at})`.execute(transaction);
      await appendEvent(transaction, run, {
        key,
        event: 'decided',
        facts: { by: made.member },
        value: JSON.stringify(made),
      });

      if (decision === 'refuse' || decisions.length + 1 >= count) {
        const outcome = decision === 'refuse' ? 'refused' : 'approved';
        await sql`update approvals set outcome = ${outcome}, closed_at = ${made.at} where id = ${id}`.execute(
          transaction,
        );
        await appendArrival(transaction, run, {
          key,
          event: 'received',
          facts: {},
          value: JSON.stringify(outcome),
        });
      }
      return findApproval(transaction, id, decider);
    });
    if (decided && decided.outcome !== 'open') this.jobs.announce('runs', workflowId);
    return decided;
  }

  /** For each workflow that has ever served, as `tenant/name`: its open requests, and those whose announcement fails. */
  async count(): Promise<{ workflow: string; open: number; unannounced: number }[]> {
    const { rows } = await sql<{ workflow: string; open: number; unannounced: number }>`
      select workflow_name as workflow, count(id)::int as open,
        count(id) filter (where announce_at is not null and announce_attempts > 0)::int as unannounced
      from queues left join (select * from approvals where ${sql.raw(IS_OPEN)}) approval using (workflow_id)
      where workflow_name is not null group by workflow_name`.execute(this.database.queries);
    return rows;
  }
}
