/** From typing `moim deploy` to the changed step's first answer. */
import { join } from 'node:path';
import { textOf, writeFolder } from '@moim/testing/harness';
import { z } from 'zod';
import { judge } from './figures';
import { startMoim } from './hosts';
import { check } from './load';

const ROUNDS = 7;

const deployed = z.object({ workflowId: z.number() });

export async function measureRedeploys(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const saved = (answer: string) =>
    writeFolder(join(platform.folder, 'changing'), {
      'moim.yaml': 'name: changing\na2a: {}\n',
      'main.py': `async def run(data):\n    return "${answer}"\n`,
    });
  const { workflowId } = deployed.parse(await platform.json(['deploy', await saved('first')]));
  const agent = await platform.agent(workflowId);
  const seconds: number[] = [];
  while (seconds.length < ROUNDS) {
    const answer = `change ${seconds.length}`;
    const folder = await saved(answer);
    const startedAt = performance.now();
    await platform.json(['deploy', folder]);
    const task = await agent.send('which?');
    seconds.push((performance.now() - startedAt) / 1000);
    check(textOf(task) === answer, task);
  }
  console.log('Redeploy of a changed step');
  judge('Seconds from the command to the new answer', seconds, 'at most', 2);
}
