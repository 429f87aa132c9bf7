/** From the kill of a sandbox until its run has been replayed and goes on. */
import { python, textOf } from '@moim/testing/harness';
import { judge } from '../figures';
import { startMoim } from '../hosts';
import { check } from '../load';
import { deployDurable } from './workflows';

const ROUNDS = 7;

const HELD_AFTER_AN_EFFECT = python`
  import ledger, moim

  async def run(data):
      name = data["question"]
      await moim.effect("pay", ledger.note, f"{name} paid")
      return f"attempt {await moim.record('wait', ledger.hold, name)}"
`;

export async function measureResumes(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const { ledger } = platform;
  const agent = await deployDurable(platform, HELD_AFTER_AN_EFFECT);
  const seconds: number[] = [];
  while (seconds.length < ROUNDS) {
    const name = `run ${seconds.length}`;
    const answer = agent.send(name);
    await ledger.reached(name);
    const killedAt = performance.now();
    await platform.killSandboxes(agent);
    await ledger.reached(name, 2);
    seconds.push((performance.now() - killedAt) / 1000);
    ledger.release(name);
    const task = await answer;
    check(textOf(task) === 'attempt 2' && ledger.count(`${name} paid`) === 1, task);
  }
  console.log('A run whose sandbox is killed');
  judge('Seconds until it goes on', seconds, 'at most', 5);
}
