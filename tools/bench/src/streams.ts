/** Streams: how soon a chunk arrives, and what many open ones cost. */
import { type Agent, present, python } from '@moim/testing/harness';
import { streamedText } from '@moim/testing/steps';
import { judge, median, percentile, show } from './figures';
import { startMoim } from './hosts';
import { check, messageOf } from './load';
import { memoryOf, pidOf } from './usage';

const ROUNDS = 5;
const CHUNKS = 200;

/** Both sides read the machine's monotonic clock. */
const CLOCK = python`
  import asyncio, time

  async def run(data):
      for _ in range(${CHUNKS}):
          await asyncio.sleep(0.02)
          yield f"<{time.monotonic_ns()}>"
`;

async function delaysOfOneStream(agent: Agent): Promise<number[]> {
  const body = {
    jsonrpc: '2.0',
    id: 1,
    method: 'SendStreamingMessage',
    params: { message: messageOf('now') },
  };
  const response = await agent.fetch(body, { headers: { 'a2a-version': '1.0' } });
  const delays = new Map<string, number>();
  const chunks: AsyncIterable<Uint8Array> = present(response.body, "the stream's body");
  for await (const bytes of chunks) {
    const now = process.hrtime.bigint();
    // The last status repeats them all.
    for (const [at] of Buffer.from(bytes)
      .toString()
      .matchAll(/(?<=<)\d+(?=>)/g))
      if (!delays.has(at)) delays.set(at, Number(now - BigInt(at)) / 1e6);
  }
  check(delays.size === CHUNKS, `${delays.size} chunks`);
  return [...delays.values()];
}

export async function measureYields(stack: AsyncDisposableStack): Promise<void> {
  const agent = await (await startMoim(stack)).deploy(CLOCK);
  await delaysOfOneStream(agent);
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await delaysOfOneStream(agent));
  console.log("From a step's yield to the client, in ms, at 50 chunks a second");
  judge('p50', rounds.map(median), 'at most', 5);
  show(
    'p99',
    rounds.map((delays) => percentile(delays, 0.99)),
  );
}

const STREAMS = 5000;

/** A chunk every five seconds, for a minute. */
const TICKER = python`
  import asyncio

  async def run(data):
      for number in range(12):
          yield f"{number},"
          await asyncio.sleep(5)
`;
const TICKS = '0,1,2,3,4,5,6,7,8,9,10,11,';

export async function measureOpenStreams(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(TICKER, { sandbox: { concurrency: STREAMS } });
  const outcomes: Promise<boolean>[] = [];
  let [open, mostOpen] = [0, 0];
  async function keepOpening() {
    while (outcomes.length < STREAMS) {
      const opening = agent.stream('SendStreamingMessage', { message: messageOf('tick') });
      outcomes.push(
        opening.then(async ({ done }) => {
          mostOpen = Math.max(mostOpen, ++open);
          const events = await done.finally(() => open--);
          const state = events.at(-1)?.data.result?.statusUpdate?.status.state;
          return state === 'TASK_STATE_COMPLETED' && streamedText(events) === TICKS;
        }),
      );
      await opening;
    }
  }
  await Promise.all(Array.from({ length: 32 }, keepOpening));
  const broken = (await Promise.all(outcomes)).filter((isWhole) => !isWhole);

  console.log('Streams of as many running tasks, on one gateway');
  judge('Open at once', [mostOpen], 'at least', STREAMS);
  judge('Dropped, or with a wrong chunk', [broken.length], 'at most', 0);
  judge("The gateway's peak memory, in MiB", [memoryOf(pidOf(platform, 'gateway'), 'peak')], 'at most', 500);
  show("The worker's", [memoryOf(pidOf(platform, 'task-worker'), 'peak')]);
}
