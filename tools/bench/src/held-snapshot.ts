/** Sends while another connection holds a snapshot open, as a backup does. Vacuum can then remove no row. */
import { present } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import pg from 'pg';
import { judge, median, show } from './figures';
import { startMoim } from './hosts';
import { check, drive, echoing } from './load';

const MINUTES = 5;

export async function measureHeldSnapshot(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(ECHO);
  async function ratesOf(rounds: number, forMs: number): Promise<number[]> {
    const rates: number[] = [];
    while (rates.length < rounds) {
      const { latencies, milliseconds } = await drive(agent, echoing, 64, forMs);
      rates.push((1000 * latencies.length) / milliseconds);
    }
    return rates;
  }

  await ratesOf(1, 15_000);
  const before = await ratesOf(3, 10_000);
  const backup = new pg.Client(platform.run.databaseUrl);
  await backup.connect();
  stack.defer(() => backup.end());
  const countTasks = async () =>
    (await backup.query<{ count: string }>('select count(*) from tasks')).rows[0]?.count;
  await backup.query('begin isolation level repeatable read read only');
  const seen = await countTasks();
  const held = await ratesOf(MINUTES, 60_000);
  check((await countTasks()) === seen, 'The snapshot was not held.');
  await backup.query('commit');
  const usual = [...before, ...(await ratesOf(3, 10_000))];

  console.log(`Sends a second at 64 connections, while a snapshot is held for ${MINUTES} minutes`);
  show('Before and after', usual);
  show('While it is held, minute by minute', held);
  judge(
    'The last minute, to before and after',
    [present(held.at(-1), 'the last minute') / median(usual)],
    'at least',
    0.7,
  );
}
