/** How a replay's time grows with its journal. */
import { type Agent, python, textOf } from '@moim/testing/harness';
import { judge, ratios, show } from '../figures';
import { startMoim } from '../hosts';
import { check } from '../load';
import { deployDurable } from './workflows';

const ROUNDS = 9;

/** The question suspends it. Its sum is the same after the answer only if no record has run again. */
const MANY_RECORDS = python`
  import random, time, moim

  async def draw(position):
      return random.randrange(1_000_000)

  async def run(data):
      began_at, total = time.perf_counter(), 0
      for position in range(int(data["question"])):
          total += await moim.record("draw", draw, position)
      milliseconds = 1000 * (time.perf_counter() - began_at)
      await moim.ask(str(total))
      return f"{total} {milliseconds}"
`;

async function replay(agent: Agent, entries: number) {
  const asked = await agent.send(String(entries));
  const answeredAt = performance.now();
  const task = await agent.send('go on', { taskId: asked.id });
  const whole = performance.now() - answeredAt;
  const [total, inSteps] = (textOf(task) ?? '').split(' ').map(Number);
  check(total === Number(textOf(asked)), task);
  return { whole, inSteps: Number(inSteps) };
}

export async function measureReplays(stack: AsyncDisposableStack): Promise<void> {
  const agent = await deployDurable(await startMoim(stack), MANY_RECORDS);
  await replay(agent, 10_000);
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push({ short: await replay(agent, 1000), long: await replay(agent, 10_000) });

  const titles = { whole: 'from the answer to the result', inSteps: 'in the steps alone' };
  for (const part of ['whole', 'inSteps'] as const) {
    const [short, long] = [rounds.map((each) => each.short[part]), rounds.map((each) => each.long[part])];
    console.log(`A replay in ms, ${titles[part]}`);
    show('1,000 entries', short);
    show('10,000 entries', long);
    judge('Their ratio', ratios(long, short), 'at most', 12);
  }
}
