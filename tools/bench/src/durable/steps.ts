/** Runs of three durable steps: Moim beside Restate and DBOS, in rounds that take turns. */
import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { firstText, type Platform, present, python } from '@moim/testing/harness';
import { Contestant } from '../contestant';
import { judge, median, ratios, show } from '../figures';
import { startMoim } from '../hosts';
import { check, messageOf, type Work } from '../load';
import { FEW_PARTITIONS, type Peer, startDbos, startRestate } from './peers';
import { deployDurable } from './workflows';

const ROUNDS = 5;

type Call = 'record' | 'effect';

const threeSteps = (call: Call) => python`
  import moim
  from work import append

  async def run(data):
      text = data["question"]
      for number in (1, 2, 3):
          text = await moim.${call}("append", append, text, number)
      return text
`;

const afterSteps = (text: string) => `${text} 1 2 3`;

const callingMoim: Work = async (connection) => {
  const text = randomUUID();
  const answer = await connection.call('SendMessage', { message: messageOf(text) });
  const task = answer.result?.task;
  const isCompleted = task?.status.state === 'TASK_STATE_COMPLETED';
  check(isCompleted && firstText(task.artifacts?.[0]) === afterSteps(text), answer);
};

const callingPeer: Work = async (connection) => {
  const text = randomUUID();
  const answer = await connection.post(text);
  check(answer === afterSteps(text), answer);
};

async function onMoim(platform: Platform, call: Call): Promise<Contestant> {
  const agent = await deployDurable(platform, threeSteps(call));
  return new Contestant(`Moim, three ${call}s`, agent, { platform, tracesAll: true, work: callingMoim });
}

const onPeer = (name: string, { url }: Peer) =>
  new Contestant(name, { url: `${url}/steps` }, { work: callingPeer });

/** An answer alone does not show that its steps were stored. */
async function checkJournals(platform: Platform): Promise<void> {
  const [counts] = await platform.sql<{ tasks: number; outcomes: number }>(
    `select (select count(*)::int from tasks) as tasks, (select count(*)::int from journal where event = 'done') as outcomes`,
  );
  const { tasks, outcomes } = present(counts, 'the counts of tasks and outcomes');
  check(outcomes === 3 * tasks, counts);
}

export async function measureSteps(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const [records, effects] = [await onMoim(platform, 'record'), await onMoim(platform, 'effect')];
  const byDefault = onPeer('Restate', await startRestate(stack));
  const tuned = onPeer(`Restate, ${FEW_PARTITIONS} partitions`, await startRestate(stack, FEW_PARTITIONS));
  const dbos = onPeer('DBOS', await startDbos(stack, platform, Math.min(4, availableParallelism())));
  const all = [records, tuned, effects, byDefault, dbos];

  for (const each of all) await each.warmUp();
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureThroughput();
  await checkJournals(platform);

  console.log('Runs of three steps a second, at 64 connections');
  for (const { name, perSecond } of all) show(name, perSecond);
  const faster = median(tuned.perSecond) > median(byDefault.perSecond) ? tuned : byDefault;
  judge(`Records, to ${faster.name}`, ratios(records.perSecond, faster.perSecond), 'at least', 1);
  judge(`Effects, to ${faster.name}`, ratios(effects.perSecond, faster.perSecond), 'at least', 0.6);
  for (const { name, perSecond } of [faster === tuned ? byDefault : tuned, dbos])
    show(`${name}, to ${faster.name}`, ratios(perSecond, faster.perSecond));

  for (const each of [records, effects]) each.showCpu();
}
