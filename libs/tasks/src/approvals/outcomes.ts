/** What has become of a request for approval, as SQL for a row of `approvals`. */
import { isoTime } from '../store/fragments';
import { IS_UNWINDING } from '../store/turn-phases';

export const APPROVAL_OUTCOMES = ['open', 'approved', 'refused', 'expired', 'withdrawn'] as const;
export type ApprovalOutcome = (typeof APPROVAL_OUTCOMES)[number];

export const VERDICTS = ['approve', 'refuse'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface ApprovalDecision {
  member: string;
  decision: Verdict;
  /** In ISO 8601. */
  at: string;
  /** Empty if the member gave none. */
  comment: string;
}

const IS_ENDING = /* sql */ `exists (
  select from turns where task_id = approvals.task_id and (cancel_requested or ending is not null or ${IS_UNWINDING}))`;

/** A request is over at its deadline or at a cancel, although its run stores that only later. */
export const OUTCOME = /* sql */ `coalesce(outcome,
  case when expires_at <= statement_timestamp() then 'expired' when ${IS_ENDING} then 'withdrawn' else 'open' end)`;

/** The first half lets the partial indexes serve. */
export const IS_OPEN = `(outcome is null and ${OUTCOME} = 'open')`;

/** A list of `ApprovalDecision`, oldest first. */
export const DECISIONS_SO_FAR = /* sql */ `(
  select coalesce(json_agg(json_build_object(
    'member', member, 'decision', decision, 'at', ${isoTime('decided_at')}, 'comment', comment) order by decided_at), '[]')
  from approval_decisions where approval_id = approvals.id)`;
