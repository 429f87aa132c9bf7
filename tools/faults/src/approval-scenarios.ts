/** Transfers that need an approval, and what the deciders do. All of a request's decisions are sent at once. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '@moim/admin-client';
import {
  type Decider,
  type Decision,
  DECIDERS,
  type Observation,
  type Order,
  type SentDecision,
} from './evidence';
import { blocking } from './scenarios';
import { isRunning, type Scenario, type Session } from './session';
import { ofPayer } from './transfer-scenarios';
import { UnexpectedAnswer } from './transport';

type Request = Answer<'getApproval'>;
type Vote = [Decider, Decision['decision']];

const [KIM, LEE] = DECIDERS;
const SHORT_TIMEOUT_MS = 600;

const isUndecided = (state: string) => isRunning(state) || state === 'auth-required';

/** Undefined if it has expired already. */
async function findRequest({ testbed, history, random }: Session, taskId: string) {
  const inbox = testbed.admin(random, KIM);
  const { approvals } = await inbox.call<Answer<'listApprovals'>>('GET', 'approvals?limit=1000');
  const listed = approvals.find((each) => each.taskId === taskId);
  if (listed) return inbox.call<Request>('GET', `approvals/${listed.id}`);
  if (history.order.approval?.timeoutMs) return undefined;
  throw new UnexpectedAnswer("its request is not in the deciders' inbox");
}

async function decide(
  { testbed, history, random }: Session,
  { id, digest }: Request,
  [member, decision]: Vote,
) {
  const sent: SentDecision = { member, decision, sentAt: performance.now() };
  (history.decisions ??= []).push(sent);
  const { answer, refusal } = await testbed
    .admin(random, member)
    .attempt<Request>('POST', `approvals/${id}/decisions`, { decision, digest }, [
      'approval-closed',
      'approval-decided',
    ]);
  sent.isTaken = answer !== undefined;
  sent.outcome = answer?.outcome ?? refusal?.values.outcome;
}

const waitForEnd = (session: Session, known: Observation) => session.poll(known, isUndecided);

const decided =
  (votes: Vote[], meanwhile = waitForEnd) =>
  async (session: Session): Promise<void> => {
    const known = await blocking(session);
    if (known.state !== 'auth-required') return;
    const request = await findRequest(session, known.taskId);
    if (session.history.order.approval?.timeoutMs) await sleep(session.random.below(SHORT_TIMEOUT_MS));
    const decisions = request ? votes.map((vote) => decide(session, request, vote)) : [];
    await Promise.all([...decisions, meanwhile(session, known)]);
  };

const needing = (approval: Order['approval'], play: Scenario['play']) =>
  ofPayer(1, (random) => ({ pauseMs: 0, approval, isRefused: random.below(8) === 0 }), play);

const [KIM_APPROVES, LEE_APPROVES, LEE_REFUSES]: [Vote, Vote, Vote] = [
  [KIM, 'approve'],
  [LEE, 'approve'],
  [LEE, 'refuse'],
];

export const APPROVAL_SCENARIOS = {
  approved: needing({ count: 1 }, decided([KIM_APPROVES])),
  refused: needing({ count: 1 }, decided([LEE_REFUSES])),
  'approved and refused at once': needing({ count: 1 }, decided([KIM_APPROVES, LEE_REFUSES])),
  'approved by two': needing({ count: 2 }, decided([KIM_APPROVES, LEE_APPROVES])),
  'refused by one of two': needing({ count: 2 }, decided([KIM_APPROVES, LEE_REFUSES])),
  'approved twice by one of two': needing(
    { count: 2, timeoutMs: SHORT_TIMEOUT_MS },
    decided([KIM_APPROVES, KIM_APPROVES]),
  ),
  'approved as it expires': needing({ count: 1, timeoutMs: SHORT_TIMEOUT_MS }, decided([KIM_APPROVES])),
  'approved as it is canceled': needing(
    { count: 1 },
    decided([KIM_APPROVES], (session, known) => session.cancel(known, isUndecided)),
  ),
} satisfies Record<string, Scenario>;
