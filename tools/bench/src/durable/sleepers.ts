/** Many runs that sleep: what they hold, what they cost a neighbour, and how late they wake. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, firstText, type Platform, present, python, until } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import { Connection } from '../connection';
import { judge, median, percentile, ratios, show } from '../figures';
import { startMoim } from '../hosts';
import { check, drive, echoing, messageOf } from '../load';
import { deployDurable } from './workflows';

const SLEEPERS = 100_000;
const SPREAD_MS = 10 * 60_000;
const ROUNDS = 7;
/** These sleep on through it all. Their pace tells how far ahead the others' timers must be. */
const PACERS = 5000;
const DAY_MS = 24 * 3_600_000;
/** For the sandbox to stop, and for the neighbour's rounds. */
const QUIET_MS = 60_000;
const SENT_AT_ONCE = 1000;

const SLEEP_UNTIL = python`
  import time, moim

  async def run(data):
      due = int(data["question"]) / 1000
      await moim.sleep(due - moim.now().timestamp())
      return str(1000 * (time.time() - due))
`;

async function callForEach<Item, Result>(
  agent: Agent,
  items: Item[],
  call: (connection: Connection, item: Item) => Promise<Result>,
): Promise<Result[]> {
  const [left, results] = [items.values(), [] as Result[]];
  async function keepCalling(connection: Connection) {
    for (const item of left) results.push(await call(connection, item));
    connection.close();
  }
  await Promise.all(Array.from({ length: 64 }, () => keepCalling(new Connection(agent))));
  return results;
}

async function startSleeper(connection: Connection, due: number): Promise<string> {
  const params = { message: messageOf(String(due)), configuration: { returnImmediately: true } };
  const answer = await connection.call('SendMessage', params);
  return present(answer.result?.task.id, `a task in ${JSON.stringify(answer)}`);
}

async function readLateness(connection: Connection, id: string): Promise<number> {
  const answer = await connection.call('GetTask', { id });
  const lateMs = Number(firstText(answer.result?.artifacts?.[0]));
  check(answer.result?.status.state === 'TASK_STATE_COMPLETED' && lateMs >= 0, answer);
  return lateMs;
}

const awakeFallTo = (most: number, platform: Platform, agent: Agent) =>
  until(async () => {
    const { waiting, running } = (await platform.describe(agent)).backlog;
    return waiting + running <= most;
  });

/** Resolves to the tasks' ids, once all are suspended. */
async function putToSleep(platform: Platform, agent: Agent, dueTimes: number[]): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < dueTimes.length) {
    const next = dueTimes.slice(ids.length, ids.length + SENT_AT_ONCE);
    ids.push(...(await callForEach(agent, next, startSleeper)));
    await awakeFallTo(SENT_AT_ONCE, platform, agent);
  }
  await awakeFallTo(0, platform, agent);
  return ids;
}

async function countSuspended(platform: Platform): Promise<number> {
  const [row] = await platform.sql<{ count: number }>('select count(*)::int from turns where is_suspended');
  return present(row, 'the count of suspended turns').count;
}

async function compareNeighbours(beside: Agent, alone: Agent): Promise<void> {
  const p50 = async (agent: Agent) => median((await drive(agent, echoing, 1, 2000)).latencies);
  const [withSleepers, without]: [number[], number[]] = [[], []];
  await Promise.all([p50(beside), p50(alone)]);
  while (without.length < ROUNDS) {
    withSleepers.push(await p50(beside));
    without.push(await p50(alone));
  }
  show("Another workflow's p50 in ms, beside them", withSleepers);
  show('The same on a platform without them', without);
  judge('Their ratio', ratios(withSleepers, without), 'at most', 1.2);
}

export async function measureSleepers(stack: AsyncDisposableStack): Promise<void> {
  const [platform, empty] = await Promise.all([startMoim(stack), startMoim(stack)]);
  const [beside, alone] = await Promise.all([platform.deploy(ECHO), empty.deploy(ECHO)]);
  const agent = await deployDurable(platform, SLEEP_UNTIL, { idleAfter: '5s' });
  // Otherwise only the platform with the sleepers would have compiled its hot code.
  for (const each of [alone, beside]) await drive(each, echoing, 64, 10_000);

  const pacedFrom = Date.now();
  await putToSleep(platform, agent, Array<number>(PACERS).fill(pacedFrom + DAY_MS));
  const startedAt = Date.now();
  const firstDue = startedAt + (1.2 * (startedAt - pacedFrom) * SLEEPERS) / PACERS + QUIET_MS;
  const dueTimes = Array.from({ length: SLEEPERS }, (_, at) => firstDue + (at * SPREAD_MS) / SLEEPERS);
  const ids = await putToSleep(platform, agent, dueTimes.map(Math.round));
  console.log(`${SLEEPERS.toLocaleString('en')} sleeping runs`);
  show('Started and suspended a second', [(1000 * SLEEPERS) / (Date.now() - startedAt)]);

  const sandboxes = async () => (await platform.sandboxesOf(agent)).length;
  // If one stays, that is a result and not an error.
  await until(async () => (await sandboxes()) === 0, QUIET_MS / 3).catch(() => undefined);
  await compareNeighbours(beside, alone);
  if (Date.now() > firstDue) throw new Error('The first timers came due before all was measured.');
  const suspended = await countSuspended(platform);
  check(suspended === SLEEPERS + PACERS, { suspended });
  judge('Their sandboxes that are awake', [await sandboxes()], 'at most', 0);

  await sleep(firstDue + SPREAD_MS - Date.now());
  await until(async () => (await countSuspended(platform)) === PACERS, SPREAD_MS);
  await awakeFallTo(0, platform, agent);
  const lateness = await callForEach(agent, ids, readLateness);
  show('Timers late in ms, p50', [median(lateness)]);
  judge('Timers late in ms, p99', [percentile(lateness, 0.99)], 'at most', 1000);
  show('The latest of all', [percentile(lateness, 1)]);
}
