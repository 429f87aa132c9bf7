/** What the clients of the durable workflows do. A transfer asks and sleeps between its debit and its credit. */
import type { Order } from './evidence';
import { blocking, canceled, confirmedTwice, polled, sentTwice } from './scenarios';
import type { SeededRandom } from './seeded-random';
import type { Scenario } from './session';

/** Longer than a run stays in its sandbox. */
const SUSPENDING_MS = 3500;

const plain = (random: SeededRandom) => ({ pauseMs: 0, isRefused: random.below(8) === 0 });
const asking = (random: SeededRandom) => ({ ...plain(random), ask: true });
const hangUp = (random: SeededRandom) => random.pick<Order['hangsUp']>(['before posting', 'after posting']);

export const ofPayer = (weight: number, order: Scenario['order'], play: Scenario['play']): Scenario => ({
  weight,
  workflow: 'payer',
  order,
  play,
});

const ofDesk = (weight: number, order: Scenario['order'], play: Scenario['play']): Scenario => ({
  weight,
  workflow: 'desk',
  order: (random, name) => ({ ...order(random, name), delegate: true }),
  play,
});

export const TRANSFER_SCENARIOS = {
  blocking: ofPayer(50, plain, blocking),
  polled: ofPayer(6, plain, polled),
  'sent to both gateways at once': ofPayer(8, plain, sentTwice),
  watched: ofPayer(
    60,
    (random) => ({ pauseMs: 0, isWatched: true, isRefused: random.below(2) === 0 }),
    blocking,
  ),
  'without a check': ofPayer(10, (random) => ({ ...plain(random), lacksCheck: true }), blocking),
  canceled: ofPayer(30, (random) => ({ ...plain(random), pauseMs: random.pick([0, 0, 50]) }), canceled),
  'confirmed twice': ofPayer(14, asking, confirmedTwice),
  'canceled at its question': ofPayer(6, asking, async (session) => session.cancel(await blocking(session))),
  relayed: ofDesk(4, plain, blocking),
  'relayed, and confirmed twice': ofDesk(4, asking, confirmedTwice),
  'handed over in an effect': ofDesk(6, () => ({ pauseMs: 0, inEffect: true }), blocking),
  'canceled above its relay': ofDesk(4, plain, canceled),
} satisfies Record<string, Scenario>;

/** They wait for seconds on purpose, so like the long scenarios, they are no part of a recovery. */
export const WAITING_TRANSFERS = [
  ofPayer(1, (random) => ({ ...plain(random), pauseMs: SUSPENDING_MS }), blocking),
  ofPayer(
    1,
    (random) => ({ ...plain(random), hangsUp: hangUp(random), lacksCheck: random.below(3) === 0 }),
    blocking,
  ),
];
