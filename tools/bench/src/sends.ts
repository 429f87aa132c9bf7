/** Blocking sends to an echo agent: Moim beside the official SDK and Restate, in rounds that take turns. */
import { randomUUID } from 'node:crypto';
import { ECHO } from '@moim/testing/steps';
import pg from 'pg';
import { Contestant } from './contestant';
import { FEW_PARTITIONS, startRestate } from './durable/peers';
import { judge, ratios, show } from './figures';
import { A_TENTH_SAMPLED, startMoim, startSdk } from './hosts';
import { chatting, check, type Work } from './load';

const ROUNDS = 5;

const callingRestate: Work = async (connection) => {
  const text = randomUUID();
  const answer = await connection.post(text);
  check(answer === text, answer);
};

export async function measureSends(stack: AsyncDisposableStack): Promise<void> {
  const [sampling, tracing] = [await startMoim(stack, A_TENTH_SAMPLED), await startMoim(stack)];
  const agent = await sampling.deploy(ECHO);
  const sampled = new Contestant('Moim, a tenth sampled', agent, { platform: sampling });
  const conversing = new Contestant('Moim, a tenth sampled, in conversations', agent, { work: chatting() });
  const traced = new Contestant('Moim, all traced', await tracing.deploy(ECHO), {
    platform: tracing,
    tracesAll: true,
  });
  const sdkDatabase = await sampling.createDatabase('sdk');
  const stored = new Contestant('SDK on PostgreSQL', await startSdk(stack, sdkDatabase));
  const inMemory = new Contestant('SDK in memory', await startSdk(stack));
  const { url } = await startRestate(stack, FEW_PARTITIONS);
  const restate = new Contestant('Restate', { url: `${url}/echo` }, { work: callingRestate });
  const all = [sampled, stored, conversing, inMemory, traced, restate];

  for (const each of all) await each.warmUp();
  // Until its new table has statistics, the SDK finds a task by a poor index.
  const client = new pg.Client(sdkDatabase);
  await client.connect();
  await client.query('analyze').finally(() => client.end());
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureThroughput();
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureLatency();

  console.log('Blocking sends a second, at 64 connections');
  for (const { name, perSecond } of all) show(name, perSecond);
  judge('Sampled, to the SDK on PostgreSQL', ratios(sampled.perSecond, stored.perSecond), 'at least', 5);
  judge('All traced, to the SDK on PostgreSQL', ratios(traced.perSecond, stored.perSecond), 'at least', 3);
  show('In conversations, to the SDK on PostgreSQL', ratios(conversing.perSecond, stored.perSecond));
  judge('All traced, to the SDK in memory', ratios(traced.perSecond, inMemory.perSecond), 'at least', 0.9);
  judge('All traced, to Restate', ratios(traced.perSecond, restate.perSecond), 'at least', 1);

  console.log('p50 in ms, at one connection');
  for (const { name, p50 } of all) show(name, p50);
  judge('Sampled, to the SDK on PostgreSQL', ratios(sampled.p50, stored.p50), 'at most', 1);
  judge('All traced, to the SDK on PostgreSQL', ratios(traced.p50, stored.p50), 'at most', 0.8);
  show('In conversations, to the SDK on PostgreSQL', ratios(conversing.p50, stored.p50));

  for (const each of [sampled, traced]) each.showCpu();
}
