/** Tasks that are erased: by their id, by their conversation or by their customer, and ended or not. */
import type { Answer } from '@moim/admin-client';
import { ISSUER, REGULARS } from './customers';
import type { Erasure, Observation, Order } from './evidence';
import { sendFile, withFile } from './file-scenarios';
import { blocking, start } from './scenarios';
import type { Scenario, Session } from './session';

/** An earlier call has erased it, and its answer was lost. */
const NOTHING_LEFT = ['no-erasable-task', 'no-conversation', 'no-customer'];

type Selector = (order: Order, taskId: string) => object;

const byTask: Selector = (_, task) => ({ task });
const byConversation: Selector = ({ conversation }) => ({ conversation });
const byCustomer: Selector = ({ customer }) => ({ customer: { issuer: ISSUER, subject: customer } });

async function* remainsOf(session: Session, taskId: string): AsyncGenerator<string> {
  const { caller, history } = session;
  if (await caller.hasTask(taskId)) yield 'its task';
  for (const { url } of history.files ?? []) if ((await caller.download(url)) !== null) yield 'a file';
  const { result } = await caller.call('SendMessage', session.params('first', { returnImmediately: true }));
  if (result) yield 'a task for its repeated message';
}

const erased =
  (selector: Selector, send: (session: Session) => Promise<Observation>) =>
  async (session: Session): Promise<void> => {
    const { testbed, history, random } = session;
    const { taskId } = await send(session);
    const erasure: Erasure = (history.erasure = { counts: [], remains: [] });
    const selection = selector(history.order, taskId);
    for (let isConfirmed = false; !isConfirmed;) {
      const { answer } = await testbed
        .admin(random)
        .attempt<Answer<'erase'>>('POST', 'erasures', selection, NOTHING_LEFT);
      if (answer) erasure.counts.push(answer.total.tasks);
      isConfirmed = answer?.finished ?? true;
    }
    erasure.remains = await Array.fromAsync(remainsOf(session, taskId));
  };

export const ERASURE_SCENARIOS = {
  "one of a customer's many tasks, with its files": {
    weight: 1,
    workflow: 'teller',
    order: (random) => ({ ...withFile(random), customer: random.pick(REGULARS) }),
    play: erased(byTask, sendFile),
  },
  'a customer, with a sub-task': {
    weight: 1,
    workflow: 'master',
    order: (_, name) => ({ pauseMs: 0, delegate: true, customer: name }),
    play: erased(byCustomer, blocking),
  },
  'a conversation whose turn is running': {
    weight: 1,
    workflow: 'teller',
    order: (random, name) => ({ pauseMs: random.pick([0, 50, 500]), conversation: name }),
    play: erased(byConversation, start),
  },
  'a transfer that waits after its debit': {
    weight: 1,
    workflow: 'payer',
    order: () => ({ pauseMs: 0, ask: true }),
    play: erased(byTask, blocking),
  },
} satisfies Record<string, Scenario>;
