/** Sends while another connection holds a snapshot open, as a backup does. Vacuum can then remove no row. */
import { ECHO } from '@moim/testing/steps';
import pg from 'pg';
import { Contestant } from './contestant';
import { judge, ratios, show } from './figures';
import { startMoim } from './hosts';
import { check, drive, echoing } from './load';

const MINUTES = 5;
const ROUNDS = 7;

async function warmedUp(stack: AsyncDisposableStack, name: string) {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(ECHO);
  const contestant = new Contestant(name, agent, { platform, tracesAll: true });
  await contestant.warmUp();
  return { platform, agent, contestant };
}

export async function measureHeldSnapshot(stack: AsyncDisposableStack): Promise<void> {
  // A machine's speed can change by half within minutes, so the usual rate is a second platform's, taken in turns.
  const { contestant: usual } = await warmedUp(stack, 'Without a snapshot');
  const { contestant: held, platform, agent } = await warmedUp(stack, 'With the snapshot');

  const backup = new pg.Client(platform.run.databaseUrl);
  await backup.connect();
  stack.defer(() => backup.end());
  const countTasks = async () =>
    (await backup.query<{ count: string }>('select count(*) from tasks')).rows[0]?.count;
  await backup.query('begin isolation level repeatable read read only');
  const seen = await countTasks();
  const { latencies } = await drive(agent, echoing, 64, MINUTES * 60_000);
  for (let round = 0; round < ROUNDS; round++)
    for (const each of [held, usual]) await each.measureThroughput();
  check((await countTasks()) === seen, 'The snapshot was not held.');

  console.log(`Sends a second at 64 connections, after ${MINUTES} minutes of them under a held snapshot`);
  show('Tasks in those minutes', [latencies.length]);
  for (const { name, perSecond } of [usual, held]) show(name, perSecond);
  judge('With the snapshot, to without', ratios(held.perSecond, usual.perSecond), 'at least', 0.7);
  for (const each of [usual, held]) each.showCpu();
}
