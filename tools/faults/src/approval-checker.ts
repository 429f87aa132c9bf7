/** Holds a transfer's request for approval against what the deciders sent, and against the bank's books. */
import type { Decision, History, Posting, StoredApproval, StoredTask } from './evidence';
import type { Findings } from './rules';

const describe = (decisions: Decision[]) =>
  decisions.map(({ member, decision }) => `${member}: ${decision}`).join(', ') || 'no decision';

const isAmong = (decisions: Decision[]) => (one: Decision) =>
  decisions.some(({ member, decision }) => member === one.member && decision === one.decision);

const approversIn = (decisions: Decision[]) =>
  new Set(decisions.flatMap(({ member, decision }) => (decision === 'approve' ? member : []))).size;

/** Those that these decisions allow. */
function outcomesOf(decisions: Decision[], { order, wasCanceled }: History): (string | false)[] {
  const [approvers, count] = [approversIn(decisions), order.approval?.count ?? 0];
  const refusals = decisions.filter(({ decision }) => decision === 'refuse').length;
  // The decision that closes a request is its last, and one person counts once.
  if (approvers + refusals < decisions.length || refusals > 1 || approvers + refusals > count) return [];
  if (refusals === 1) return ['refused'];
  if (approvers === count) return ['approved'];
  return [order.approval?.timeoutMs !== undefined && 'expired', wasCanceled === true && 'withdrawn'];
}

function* checkPayment(history: History, request: StoredApproval | undefined, [first]: Posting[]): Findings {
  if (!first) return;
  const { order, decisions: sent = [] } = history;
  const before = sent.filter(({ sentAt }) => sentAt < first.at);
  if (approversIn(before) < (order.approval?.count ?? 0))
    yield ['approval', `it was paid after ${describe(before)}`];
  else if (sent.some(({ decision, isTaken }) => decision === 'refuse' && isTaken))
    yield ['approval', 'it was paid, although a refusal was taken'];
  else if (request?.outcome !== 'approved')
    yield ['approval', `it was paid, and its request is ${request?.outcome}`];
}

function* checkOutcome(task: StoredTask, history: History, { outcome, decisions }: StoredApproval): Findings {
  const sent = history.decisions ?? [];
  const taken = sent.filter(({ isTaken }) => isTaken);
  if (!decisions.every(isAmong(sent)) || !taken.every(isAmong(decisions)))
    yield [
      'outcome',
      `it has ${describe(decisions)}, of ${describe(sent)} sent and ${describe(taken)} taken`,
    ];
  if (!outcomesOf(decisions, history).includes(outcome))
    yield ['outcome', `it is ${outcome}, with ${describe(decisions)}`];
  for (const { outcome: shown = 'open' } of sent)
    if (shown !== 'open' && shown !== outcome) yield ['outcome', `it was ${shown}, and is ${outcome}`];
  if (task.state === 'completed' && (isUnapproved(task) ? task.text : 'approved') !== outcome)
    yield ['outcome', `it is ${outcome}, and its task says "${task.text}"`];
}

/** A transfer that has completed without paying, because it has not got its approval. */
export const isUnapproved = ({ order, state, text }: StoredTask): boolean =>
  order.approval !== undefined && state === 'completed' && (text === 'refused' || text === 'expired');

export function* checkApproval(
  task: StoredTask,
  history: History,
  requests: StoredApproval[],
  postings: Posting[],
): Findings {
  const [request] = requests;
  yield* checkPayment(history, request, postings);
  if (requests.length !== (task.state === 'rejected' ? 0 : 1))
    yield ['outcome', `it is ${task.state}, with ${requests.length} requests`];
  if (request) yield* checkOutcome(task, history, request);
}
