/** The same calls on two platforms that differ only in how many tasks they have stored. */
import { randomInt } from 'node:crypto';
import { plantTasks, present } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import { judge, median, ratios, show } from './figures';
import { startMoim } from './hosts';
import { check, drive, echoing, type Work } from './load';

const ROUNDS = 7;
const PAGE_SIZE = 50;

async function filled(stack: AsyncDisposableStack, count: number) {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(ECHO);
  await plantTasks(platform, agent, count, { withEvents: true });
  // As a database is that has grown over days.
  await platform.sql('vacuum analyze');
  await platform.sql('checkpoint');
  const some = await platform.sql<{ id: string }>(
    `select id from tasks where state = 'completed' order by random() limit 50000`,
  );

  const getting: Work = async (connection) => {
    const { id } = present(some[randomInt(some.length)], 'a stored task');
    const answer = await connection.call('GetTask', { id });
    check(answer.result?.id === id && answer.result.artifacts?.length === 1, answer);
  };
  const listing: Work = async (connection) => {
    const answer = await connection.call('ListTasks', { pageSize: PAGE_SIZE });
    check(answer.result?.tasks.length === PAGE_SIZE, answer);
  };
  const works = { Send: echoing, 'Get of any task': getting, 'List of the latest 50': listing };
  return (name: keyof typeof works) =>
    drive(agent, works[name], 1, 2000).then(({ latencies }) => median(latencies));
}

export async function measureStoredTasks(stack: AsyncDisposableStack): Promise<void> {
  const [ofFewer, ofMore] = await Promise.all([filled(stack, 100_000), filled(stack, 1_000_000)]);
  console.log('p50 in ms at one connection, by the number of stored tasks');
  for (const name of ['Send', 'Get of any task', 'List of the latest 50'] as const) {
    for (let round = 0; round < 3; round++) await Promise.all([ofFewer(name), ofMore(name)]);
    const fewer: number[] = [];
    const more: number[] = [];
    while (more.length < ROUNDS) {
      fewer.push(await ofFewer(name));
      more.push(await ofMore(name));
    }
    show(`${name}, at 100,000`, fewer);
    show(`${name}, at 1,000,000`, more);
    judge('Their ratio', ratios(more, fewer), 'at most', 1.2);
  }
}
