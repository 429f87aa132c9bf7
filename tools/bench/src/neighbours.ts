/** What one workflow's backlog does to another's latency. */
import { type Agent, type Platform, python, until } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import { Connection } from './connection';
import { judge, median, ratios, show } from './figures';
import { startMoim } from './hosts';
import { drive, echoing } from './load';

const ROUNDS = 5;
const BACKLOG = 10_000;
/** With a step of 50 ms, they let the busy workflow finish about 250 tasks a second, however many wait. */
const SLOTS = 16;

const SLOW_ECHO = python`
  import asyncio

  async def run(data):
      await asyncio.sleep(0.05)
      return data["question"]
`;

/** Each caller sends again when it has its answer. So all but `SLOTS` of them are always waiting. */
async function beside(platform: Platform, busy: Agent, waiting: number, quiet: Agent) {
  let [finished, isOver] = [0, false];
  async function keepSending() {
    const connection = new Connection(busy);
    for (; !isOver; finished++) await echoing(connection);
    connection.close();
  }
  const backlog = async () => (await platform.describe(busy)).backlog.waiting;
  const callers: Promise<void>[] = [];
  while (callers.length < SLOTS + waiting) {
    callers.push(keepSending());
    // No more connections at once than the gateway's socket queues.
    if (callers.length % 1000 === 0) await until(async () => (await backlog()) > callers.length - 500);
  }
  await drive(quiet, echoing, 1, 5000);

  const p50: number[] = [];
  const rates: number[] = [];
  const backlogs: number[] = [];
  while (p50.length < ROUNDS) {
    const before = finished;
    const { latencies, milliseconds } = await drive(quiet, echoing, 1, 3000);
    p50.push(median(latencies));
    rates.push((1000 * (finished - before)) / milliseconds);
    backlogs.push(await backlog());
  }
  isOver = true;
  await Promise.all(callers);
  return { p50, rates, backlogs };
}

export async function measureNeighbours(stack: AsyncDisposableStack): Promise<void> {
  // Callers come and go, so the backlog wavers around the default limit.
  const platform = await startMoim(stack, { MOIM_MAX_BACKLOG: String(2 * BACKLOG) });
  const quiet = await platform.deploy(ECHO);
  const busy = await platform.deploy(SLOW_ECHO, { sandbox: { concurrency: SLOTS } });
  await drive(quiet, echoing, 8, 10_000);
  const without = await beside(platform, busy, 0, quiet);
  const behind = await beside(platform, busy, BACKLOG + SLOTS, quiet);

  console.log('A quiet workflow at one connection, beside a busy one');
  for (const [name, { p50, rates, backlogs }] of Object.entries({ 'No backlog': without, Backlog: behind })) {
    show(`${name}: the busy one's waiting turns`, backlogs);
    show(`${name}: its tasks a second`, rates);
    show(`${name}: the quiet one's p50, in ms`, p50);
  }
  judge('With the backlog, to without', ratios(behind.p50, without.p50), 'at most', 2);
}
