/** What many streaming turns do to another workflow's latency. */
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { present, python } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import type { Target } from './connection';
import { judge, median, percentile, ratios, show } from './figures';
import { startMoim } from './hosts';
import { check, drive, echoing, messageOf } from './load';
import { cpuByPart } from './usage';

const ROUNDS = 5;
const TURNS = 300;
const TOKENS_A_SECOND = 30;
const TOKENS = 6 * TOKENS_A_SECOND;

/** Each token has its number, and the time at which it was due. So a step that falls behind counts as late too. */
const TALKER = python`
  import asyncio, time

  async def run(data):
      start = time.monotonic()
      for number in range(${TOKENS}):
          due = start + number / ${TOKENS_A_SECOND}
          await asyncio.sleep(due - time.monotonic())
          yield f"<{number} {int(due * 1e6)}>"
`;

/** Adds each token's delay in milliseconds, and throws unless all come in order. */
async function listen({ url, token }: Target, delays: number[]): Promise<void> {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'a2a-version': '1.0',
  };
  const body = {
    jsonrpc: '2.0',
    id: 1,
    method: 'SendStreamingMessage',
    params: { message: messageOf('talk') },
  };
  const asking = request(url, { method: 'POST', headers }).end(JSON.stringify(body));
  const [response] = (await once(asking, 'response')) as [IncomingMessage];
  let [next, rest, last] = [0, '', ''];
  response.setEncoding('latin1').on('data', (text: string) => {
    const now = Number(process.hrtime.bigint()) / 1e6;
    const events = (rest + text).split('\n\n');
    rest = events.pop() ?? '';
    for (last of events) {
      const [, number, due] = /<(\d+) (\d+)>/.exec(last) ?? [];
      if (Number(number) !== next) continue;
      next++;
      delays.push(now - Number(due) / 1000);
    }
  });
  await once(response, 'end');
  check(next === TOKENS && last.includes('TASK_STATE_COMPLETED'), { tokens: next, last });
}

export async function measureStreamingNeighbours(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const quiet = await platform.deploy(ECHO);
  const busy = await platform.deploy(TALKER, { sandbox: { concurrency: TURNS } });
  const p50 = async () => median((await drive(quiet, echoing, 1, 3000)).latencies);

  /** The turns begin within a second. */
  const talk = (delays: number[]) =>
    Promise.all(
      Array.from({ length: TURNS }, (_, turn) =>
        sleep((1000 * turn) / TURNS).then(() => listen(busy, delays)),
      ),
    );

  /** The quiet workflow is measured while all the turns stream. */
  async function round() {
    const alone = await p50();
    const delays: number[] = [];
    const [beside] = await Promise.all([sleep(2000).then(p50), talk(delays)]);
    await sleep(1000);
    return { alone, beside, delay: median(delays), longDelay: percentile(delays, 0.99) };
  }

  await drive(quiet, echoing, 8, 10_000);
  await round();
  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const each = (figure: keyof (typeof rounds)[number]) => rounds.map((figures) => figures[figure]);

  console.log(
    `A quiet workflow at one connection, beside ${TURNS} turns that stream ${TOKENS_A_SECOND} tokens a second`,
  );
  show('Its p50 alone, in ms', each('alone'));
  show('Its p50 beside them', each('beside'));
  judge('The second to the first', ratios(each('beside'), each('alone')), 'at most', 2);
  show("A token's delay, p50 in ms", each('delay'));
  show('p99', each('longDelay'));

  const before = await cpuByPart(platform);
  await talk([]);
  console.log('CPU in µs a token, without the quiet workflow');
  for (const [part, used] of Object.entries(await cpuByPart(platform)))
    show(part, [(1000 * (used - present(before[part], part))) / (TURNS * TOKENS)]);
}
