import { findViolations } from './checker';
import type { Evidence } from './evidence';

/** A streamed task that has gone as it should. */
function sound(): Evidence {
  const order = { name: 'one', chunks: 2, pauseMs: 0 };
  const ending = { taskId: 't', state: 'completed', text: 'done' };
  const stream = ['', '', '0,', '1,', ''].map((text, place) => ({
    id: place + 1,
    isSnapshot: place === 0,
    text,
  }));
  return {
    histories: [
      {
        workflow: 'teller',
        order,
        startedAt: 100,
        endedAt: 200,
        observations: [{ ...ending, at: 200 }],
        stream,
      },
    ],
    ledger: new Map([
      [
        'one',
        {
          starts: [{ turn: 1, taskId: 't', customer: null, at: 110, process: {} }],
          effects: 1,
          lastAt: 150,
          count: 0,
        },
      ],
    ]),
    postings: new Map(),
    bursts: [
      {
        faults: [{ name: 'a fault', startedAt: 120, endedAt: 130 }],
        overlaps: 0,
        endedAt: 130,
        recoveryMs: 15_000,
        transfersRecoveryMs: 25_000,
      },
    ],
    approvals: [],
    tasks: [{ ...ending, workflow: 'teller', order, response: '0,1,' }],
    crashes: [],
  };
}

function rulesBrokenBy(change: (parts) => unknown): string[] {
  const evidence = sound();
  const {
    histories,
    tasks,
    bursts: [burst],
    ledger,
  } = evidence;
  const [history, task, fault, entry] = [histories[0], tasks[0], burst.faults[0], ledger.get('one')];
  const endAs = (ending: object, effects = 0) => {
    Object.assign(task, ending);
    Object.assign(history.observations[0], ending);
    entry.effects = effects;
  };
  change({ evidence, history, task, burst, fault, entry, endAs });
  return [...new Set(findViolations(evidence).map(({ rule }) => rule))];
}

/** Adds a completed task that is like the sound one. Without `sentAt` it is a sub-task of that. */
function another({ evidence, history, task }, { sentAt = undefined, at = 160, count = 1 } = {}) {
  const order = { name: sentAt ? 'two' : 'one/sub', pauseMs: 0, conversation: sentAt && 'shared' };
  evidence.tasks.push({ ...task, state: 'completed', taskId: 'u', order });
  const starts = [{ turn: 1, taskId: 'u', at, process: {} }];
  evidence.ledger.set(order.name, { starts, effects: 1, lastAt: at + 5, count });
  if (!sentAt) return;
  history.order.conversation = 'shared';
  const observations = [{ taskId: 'u', state: 'submitted', at: sentAt + 1 }];
  evidence.histories.push({ workflow: 'teller', order, startedAt: sentAt, endedAt: 200, observations });
}

function cancel({ history, endAs }, completedSubTasks = []) {
  history.wasCanceled = true;
  endAs({ state: 'canceled', completedSubTasks });
}

/** Makes the sound task a durable transfer, for which the bank has posted these effects. */
function transfer({ evidence, history, task, endAs }, effects: string[], ending = {}, at = 150) {
  history.workflow = task.workflow = 'payer';
  Object.assign(task.order, { chunks: 0, isRefused: true });
  delete history.stream;
  evidence.ledger.clear();
  evidence.postings.set(
    'one',
    effects.map((effect, place) => ({ effect, receipt: `${effect} ${place}`, at })),
  );
  endAs({ text: 'debit 0, credit 1', ...ending });
}

/**
 * Makes the sound task a transfer whose request has this outcome. Each vote is a member and a decision, which was sent,
 * taken and stored. The transfer has paid if it was approved.
 */
function approval(parts, outcome: string, votes: string[], count = 1) {
  const { evidence, history, task } = parts;
  if (outcome === 'approved') transfer(parts, ['debit', 'credit']);
  else transfer(parts, [], { text: outcome });
  task.order.approval = { count };
  const decisions = votes.map((vote) => ({ member: vote.split(' ')[0], decision: vote.split(' ')[1] }));
  history.decisions = decisions.map((each) => ({ ...each, sentAt: 140, isTaken: true }));
  evidence.approvals.push({ title: 'one', outcome, decisions });
}

function forCustomer({ task, entry }, { seen = 'ann', listedFor = 'ann' } = {}) {
  task.order.customer = 'ann';
  task.listedFor = listedFor;
  entry.starts[0].customer = seen;
}

const withDownloads = ({ history }, ...downloads: (string | null)[]) =>
  (history.files = [{ url: 'a file', sha256: 'abc', downloads }]);

function erase({ evidence, history }, erasure = {}) {
  history.erasure = { counts: [1], remains: [], ...erasure };
  evidence.tasks.shift();
}

const refusal = (status: number | undefined, afterMs: number) => [{ service: 'gateway 1', status, afterMs }];
const withAnother = ({ burst }) => burst.faults.push({ name: 'another', startedAt: 125, endedAt: 130 });

const FAILED = { state: 'failed', effects: { undone: 1, standing: 0 } };
const LOST = { state: 'failed', reason: 'SANDBOX_LOST' };
const UNSTARTED = { state: 'canceled', text: 'The task was canceled. The step was not started.' };

test.each<[string, string[], (parts) => unknown]>([
  ['a task that has gone well', [], () => undefined],
  ['a task that still works', ['ends'], ({ endAs }) => endAs({ state: 'working' })],
  ['a task that has vanished', ['ends'], ({ evidence }) => evidence.tasks.pop()],
  ['a second start', ['once'], ({ entry }) => entry.starts.push(entry.starts[0])],
  ['a second task', ['once'], ({ evidence, task }) => evidence.tasks.push({ ...task, taskId: 'u' })],
  ['two confirmations taken', ['once'], ({ history }) => (history.confirmations = 2)],
  ['a changed ending', ['final'], ({ history }) => (history.observations[0].state = 'failed')],
  [
    'work after the ending',
    ['final'],
    ({ history }) => history.observations.push({ taskId: 't', state: 'working' }),
  ],
  ['a skipped status', ['stream'], ({ history }) => history.stream.splice(1, 1)],
  ['a repeated chunk under a new id', ['stream'], ({ history }) => (history.stream[4].text = '1,')],
  ['a completed task without its effect', ['effects'], ({ entry }) => (entry.effects = 0)],
  [
    'a cancellation that hides an effect',
    ['effects'],
    ({ history, endAs }) => [(history.wasCanceled = true), endAs({ state: 'canceled' }, 1)],
  ],
  [
    'a start that is denied',
    ['effects'],
    ({ history, endAs }) => [(history.wasCanceled = true), endAs(UNSTARTED)],
  ],
  [
    'a rejected task that has started',
    ['effects'],
    ({ fault, endAs }) => [(fault.stopped = 'teller'), endAs({ state: 'rejected' })],
  ],
  ['a loss with no kill', ['lost'], ({ endAs }) => endAs(LOST)],
  ['a loss whose process lived on', ['lost'], ({ fault, endAs }) => [(fault.killed = 'teller'), endAs(LOST)]],
  [
    'a loss whose process was killed',
    [],
    ({ fault, entry, endAs }) => [
      (fault.killed = 'teller'),
      (entry.starts[0].process.endedAt = 125),
      endAs(LOST),
    ],
  ],
  ['a step that is failed early', ['cause'], ({ endAs }) => endAs({ state: 'failed' })],
  ['a cancellation that nobody asked for', ['cause'], ({ endAs }) => endAs({ state: 'canceled' })],
  [
    'a step that runs after its cancellation',
    ['stops'],
    (parts) => [cancel(parts), (parts.entry.lastAt = 201)],
  ],
  ['a completed sub-task that is named', [], (parts) => [cancel(parts, ['u']), another(parts)]],
  ['a completed sub-task that is not', ['stops'], (parts) => [cancel(parts), another(parts)]],
  [
    'a sub-task that starts too late',
    ['stops'],
    (parts) => [cancel(parts, ['u']), another(parts, { at: 300 })],
  ],
  ['two turns of a conversation in order', [], (parts) => another(parts, { sentAt: 105 })],
  ['two that overlap', ['order'], (parts) => another(parts, { sentAt: 105, at: 140 })],
  ['one that is overtaken', ['order'], (parts) => another(parts, { sentAt: 50 })],
  ['a lost change to memory', ['order'], (parts) => another(parts, { sentAt: 105, count: 0 })],
  ['a transfer that has gone well', [], (parts) => transfer(parts, ['debit', 'credit'])],
  ['a second debit', ['twice'], (parts) => transfer(parts, ['debit', 'debit', 'credit'])],
  ['a debit without its credit', ['books'], (parts) => transfer(parts, ['debit'])],
  ['a refunded transfer that says it has paid', ['books'], (parts) => transfer(parts, ['debit', 'refund'])],
  [
    "another's receipts",
    ['books'],
    (parts) => transfer(parts, ['debit', 'credit'], { text: 'debit 7, credit 8' }),
  ],
  ['a refused transfer that is refunded', [], (parts) => transfer(parts, ['debit', 'refund'], FAILED)],
  [
    'one that hides its refund',
    ['books'],
    (parts) => transfer(parts, ['debit', 'refund'], { state: 'failed' }),
  ],
  [
    'a cancel that is ignored at a question',
    ['ends'],
    ({ history, task, endAs }) => [
      (history.wasCanceled = task.order.ask = true),
      endAs({ state: 'input-required' }),
    ],
  ],
  ['a refused transfer that is not refunded', ['books'], (parts) => transfer(parts, ['debit'], FAILED)],
  ['a refund beside a credit', ['books'], (parts) => transfer(parts, ['debit', 'credit', 'refund'], FAILED)],
  ['a refund after the ending', ['stops'], (parts) => transfer(parts, ['debit', 'refund'], FAILED, 201)],
  [
    'a lost transfer',
    ['lost'],
    (parts) => [(parts.fault.killed = 'payer'), transfer(parts, ['debit', 'refund'], { ...FAILED, ...LOST })],
  ],
  ['an internal error', ['errors'], ({ history }) => (history.error = '500')],
  ['a crash', ['errors'], ({ evidence }) => evidence.crashes.push('fatal')],
  ['a slow recovery', ['recovery'], ({ burst }) => burst.recoveryMs++],
  ['a slow one of transfers', ['recovery'], ({ burst }) => burst.transfersRecoveryMs++],
  [
    'a fault that could not be carried through',
    ['errors'],
    ({ fault }) => (fault.error = 'A deployment is failed'),
  ],
  ['a client that is never answered', ['ends'], ({ history }) => delete history.endedAt],
  [
    'a takeover in 5 s',
    [],
    ({ burst, fault }) => [(fault.name = 'kill a worker'), (burst.recoveryMs = 5000)],
  ],
  [
    'a slower one',
    ['takeover'],
    ({ burst, fault }) => [(fault.name = 'kill a worker'), (burst.recoveryMs = 5001)],
  ],
  [
    'a slower one beside another fault',
    [],
    (parts) => [(parts.fault.name = 'kill a worker'), withAnother(parts)],
  ],
  ['a 503 in 10 s', [], ({ fault }) => (fault.refusals = refusal(503, 10_000))],
  ['a later 503', ['refusal'], ({ fault }) => (fault.refusals = refusal(503, 10_001))],
  ['a 500 in its place', ['refusal'], ({ fault }) => (fault.refusals = refusal(500, 10))],
  ['a request that is drained', [], ({ fault }) => (fault.drained = { status: 200 })],
  ['one that is cut off', ['drain'], ({ fault }) => (fault.drained = {})],

  [
    'a payment with its approvals',
    [],
    (parts) => approval(parts, 'approved', ['kim approve', 'lee approve'], 2),
  ],
  ['a refusal that is kept to', [], (parts) => approval(parts, 'refused', ['kim approve', 'lee refuse'], 2)],
  [
    'a payment before its approval',
    ['approval'],
    (parts) => [approval(parts, 'approved', ['kim approve']), (parts.history.decisions[0].sentAt = 151)],
  ],
  [
    'a payment with one approval of two',
    ['approval', 'outcome'],
    (parts) => approval(parts, 'approved', ['kim approve'], 2),
  ],
  [
    'one person who counts twice',
    ['approval', 'outcome'],
    (parts) => approval(parts, 'approved', ['kim approve', 'kim approve'], 2),
  ],
  [
    'a payment after a refusal',
    ['approval', 'outcome'],
    (parts) => approval(parts, 'approved', ['lee refuse', 'kim approve']),
  ],
  [
    'a payment that a refused task hides',
    ['books', 'approval'],
    (parts) => [
      approval(parts, 'refused', ['lee refuse']),
      transfer(parts, ['debit', 'credit'], { text: 'refused' }),
    ],
  ],
  [
    'a decision after the last',
    ['outcome'],
    (parts) => approval(parts, 'refused', ['kim approve', 'lee refuse']),
  ],
  [
    'an outcome that changes',
    ['outcome'],
    (parts) => [
      approval(parts, 'refused', ['lee refuse']),
      (parts.history.decisions[0].outcome = 'approved'),
    ],
  ],
  [
    'a decision that nobody has sent',
    ['outcome'],
    (parts) => [approval(parts, 'refused', ['lee refuse']), (parts.history.decisions = [])],
  ],
  [
    'a decision that is lost',
    ['outcome'],
    (parts) => [
      approval(parts, 'refused', ['kim approve', 'lee refuse'], 2),
      parts.evidence.approvals[0].decisions.shift(),
    ],
  ],
  ['an expiry without a timeout', ['outcome'], (parts) => approval(parts, 'expired', [])],
  [
    'a step that is told another outcome',
    ['outcome'],
    (parts) => [approval(parts, 'refused', ['lee refuse']), parts.endAs({ text: 'expired' })],
  ],
  [
    'a second request',
    ['outcome'],
    (parts) => [
      approval(parts, 'refused', ['lee refuse']),
      parts.evidence.approvals.push(parts.evidence.approvals[0]),
    ],
  ],

  ['a file that comes back', [], (parts) => withDownloads(parts, 'abc', 'abc')],
  ['a file with other bytes', ['files'], (parts) => withDownloads(parts, 'abd')],
  ['a file that is gone at the end', ['files'], (parts) => withDownloads(parts, 'abc', null)],

  ["a customer's task", [], (parts) => forCustomer(parts)],
  ['a step that sees another customer', ['customer'], (parts) => forCustomer(parts, { seen: 'bob' })],
  ['a step that sees none', ['customer'], (parts) => forCustomer(parts, { seen: null })],
  [
    'a payment for a customer who has not sent it',
    ['customer'],
    (parts) => [
      transfer(parts, ['debit', 'credit']),
      (parts.evidence.postings.get('one')[1].customer = 'bob'),
    ],
  ],
  ["a task in another customer's list", ['privacy'], (parts) => forCustomer(parts, { listedFor: 'bob' })],
  [
    'a task that another has got',
    ['privacy'],
    ({ history }) => (history.leaks = ['its task was shown to bob']),
  ],

  ['a task that is erased', [], (parts) => erase(parts)],
  [
    'one that is back at the end',
    ['erasure'],
    (parts) => [erase(parts), parts.evidence.tasks.push(parts.task)],
  ],
  ['a sub-task that outlives an erasure', ['erasure'], (parts) => [another(parts), erase(parts)]],
  ['a file that does', ['erasure'], (parts) => erase(parts, { remains: ['a file'] })],
  ['an erasure that takes a second task', ['erasure'], (parts) => erase(parts, { counts: [2] })],
  [
    'an erased message that runs again',
    ['once'],
    (parts) => [erase(parts), parts.entry.starts.push(parts.entry.starts[0])],
  ],
  [
    'an erased transfer that is refunded',
    [],
    (parts) => [transfer(parts, ['debit', 'refund']), erase(parts)],
  ],
  ['one that keeps its debit', ['books'], (parts) => [transfer(parts, ['debit']), erase(parts)]],
])('%s breaks the rules %j', (_, rules, change) => {
  expect(rulesBrokenBy(change)).toEqual(rules);
});
