/** `npm run bench [-- NAME…]` runs the named measures, or all. It fails if an answer is wrong or an aim is missed. */
import { availableParallelism, cpus } from 'node:os';
import { measureCustomers } from './customers';
import { measureCrashes } from './durable/crashes';
import { measureReplays } from './durable/replays';
import { measureResumes } from './durable/resumes';
import { measureSleepers } from './durable/sleepers';
import { measureSteps } from './durable/steps';
import { measureEndurance } from './endurance';
import { measureEnvironments } from './environments';
import { measureFiles } from './files';
import { measureHeldSnapshot } from './held-snapshot';
import { measureIdle } from './idle';
import { measureLongTasks } from './long-tasks';
import { measureNeighbours } from './neighbours';
import { measureRedeploys } from './redeploys';
import { measureSends } from './sends';
import { measureStoredTasks } from './stored-tasks';
import { measureStreamingNeighbours } from './streaming-neighbours';
import { measureOpenStreams, measureYields } from './streams';

const MEASURES = new Map(
  Object.entries({
    sends: measureSends,
    customers: measureCustomers,
    yields: measureYields,
    streams: measureOpenStreams,
    neighbours: measureNeighbours,
    tokens: measureStreamingNeighbours,
    snapshot: measureHeldSnapshot,
    stored: measureStoredTasks,
    long: measureLongTasks,
    idle: measureIdle,
    redeploys: measureRedeploys,
    endurance: measureEndurance,
    files: measureFiles,
    environments: measureEnvironments,
    steps: measureSteps,
    crashes: measureCrashes,
    resumes: measureResumes,
    replays: measureReplays,
    sleepers: measureSleepers,
  }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()];
const chosen = names.map((name) => {
  const measure = MEASURES.get(name);
  if (measure) return measure;
  console.error(`There is no measure "${name}". Choose from: ${[...MEASURES.keys()].join(', ')}.`);
  process.exit(2);
});

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}. Medians, with their range in brackets.`);
for (const measure of chosen) {
  const stack = new AsyncDisposableStack();
  console.log();
  try {
    await measure(stack);
  } finally {
    await stack.disposeAsync();
  }
}
