/** The services' memory over ten minutes of full load. */
import { ECHO } from '@moim/testing/steps';
import { judge, median, show } from './figures';
import { startMoim } from './hosts';
import { drive, echoing } from './load';
import { memoryOf, pidOf } from './usage';

const MINUTES = 10;
const SERVICES = ['gateway', 'task-worker', 'admin-api'];

export async function measureEndurance(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const agent = await platform.deploy(ECHO);
  const services = SERVICES.map((name) => ({
    name,
    pid: pidOf(platform, name),
    eachSecond: new Array<number>(),
  }));
  const sampling = setInterval(() => {
    for (const { pid, eachSecond } of services) eachSecond.push(memoryOf(pid, 'now'));
  }, 1000);
  stack.defer(() => clearInterval(sampling));
  const perSecond: number[] = [];
  while (perSecond.length < MINUTES) {
    const { latencies, milliseconds } = await drive(agent, echoing, 64, 60_000);
    perSecond.push((1000 * latencies.length) / milliseconds);
  }

  console.log('Ten minutes at 64 connections, all traced');
  show('Tasks a second, minute by minute', perSecond);
  for (const { name, pid, eachSecond } of services) {
    // The first two minutes are the heap's growth to its working size.
    const [early, late] = [median(eachSecond.slice(120, 300)), median(eachSecond.slice(-180))];
    judge(`${name}: peak memory in MiB`, [memoryOf(pid, 'peak')], 'at most', 400);
    judge(`${name}: minutes 8–10, to minutes 3–5`, [late / early], 'at most', 1.1);
  }
}
