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
        { starts: [{ turn: 1, taskId: 't', at: 110, process: {} }], effects: 1, lastAt: 150, count: 0 },
      ],
    ]),
    postings: new Map(),
    faults: [
      { name: 'a fault', startedAt: 120, endedAt: 130, recoveryMs: 15_000, transfersRecoveryMs: 25_000 },
    ],
    tasks: [{ ...ending, workflow: 'teller', order, response: '0,1,' }],
    crashes: [],
  };
}

function rulesBrokenBy(change: (parts) => unknown): string[] {
  const evidence = sound();
  const { histories, tasks, faults, ledger } = evidence;
  const [history, task, fault, entry] = [histories[0], tasks[0], faults[0], ledger.get('one')];
  const endAs = (ending: object, effects = 0) => {
    Object.assign(task, ending);
    Object.assign(history.observations[0], ending);
    entry.effects = effects;
  };
  change({ evidence, history, task, fault, entry, endAs });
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
  ['a slow recovery', ['recovery'], ({ fault }) => fault.recoveryMs++],
  ['a slow one of transfers', ['recovery'], ({ fault }) => fault.transfersRecoveryMs++],
])('%s breaks the rules %j', (_, rules, change) => {
  expect(rulesBrokenBy(change)).toEqual(rules);
});
