/** The services' memory over ten minutes of full load. */
import { ECHO } from '@moim/testing/steps';
import { judge, median, show } from './figures';
import { startMoim } from './hosts';
import { drive, echoing } from './load';
import { memoryOf } from './usage';

const MINUTES = 10;
const SERVICES = ['gateway', 'task-worker', 'admin-api'];

export async function measureEndurance(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(ECHO);
  const pids = SERVICES.map((name) => platform.pids(name)[0]);
  const eachSecond = pids.map((): number[] => []);
  const sampling = setInterval(
    () => pids.forEach((pid, at) => eachSecond[at].push(memoryOf(pid, 'now'))),
    1000,
  );
  stack.defer(() => clearInterval(sampling));
  const perSecond: number[] = [];
  while (perSecond.length < MINUTES) {
    const { latencies, milliseconds } = await drive(agent, echoing, 64, 60_000);
    perSecond.push((1000 * latencies.length) / milliseconds);
  }

  console.log('Ten minutes at 64 connections, all traced');
  show('Tasks a second, minute by minute', perSecond);
  SERVICES.forEach((name, at) => {
    // The first two minutes are the heap's growth to its working size.
    const [early, late] = [eachSecond[at].slice(120, 300), eachSecond[at].slice(-180)].map(median);
    judge(`${name}: peak memory in MiB`, [memoryOf(pids[at], 'peak')], 'at most', 400);
    judge(`${name}: minutes 8–10, to minutes 3–5`, [late / early], 'at most', 1.1);
  });
}
