/** What a node's drain does to sandboxes, and how their number follows the load. */
import { type Agent, kubectl, type Release, renderChart, stateOf, textOf, until } from '@moim/testing';
import { CONFIRM, HELD } from '@moim/testing/steps';
import { podNamed } from '../chart/rendered';
import { scaleUpAndDown } from '../deploying/scaling';

/** The label lets a drain take this release's pods and no other's. The image `hasty` is the usual one with a short drain. */
export async function maintenanceValues({ namespace }: Release) {
  const { image } = podNamed(await renderChart(), 'moim-sandbox').containers[0];
  const podLabels = { 'test-release': namespace };
  return { podLabels, sandbox: { podLabels, images: { hasty: { image, drainSeconds: 2 } } } };
}

const isReady = ({ metadata, status }) =>
  !metadata.deletionTimestamp &&
  status.conditions?.some((each) => each.type === 'Ready' && each.status === 'True');

export function describeMaintenance(moim: Release): void {
  const { ledger } = moim;
  const readyPods = async (agent: Agent) =>
    (await moim.podsOf(agent)).filter(isReady).map(({ metadata }) => metadata.name);

  test('a drain under traffic takes one replica at a time, is not held by an only one, and fails no task', async () => {
    const agents = await Promise.all(
      [2, 1].map((replicas) => moim.deploy(CONFIRM, { sandbox: { replicas } })),
    );
    const [pair, single] = agents;
    await until(async () => (await Promise.all(agents.map(readyPods))).flat().length === 3);
    const before = (await Promise.all(agents.map(readyPods))).flat();
    const node = (await moim.podsOf(pair))[0].spec.nodeName;

    const outcomes: string[] = [];
    let running = true;
    async function pay(agent: Agent) {
      const asked = await agent.send('pay');
      const paid = await agent.send('yes', { taskId: asked.id });
      return `${stateOf(asked)}, ${textOf(paid)}, ${ledger.count(asked.id)} time`;
    }
    const customers = [pair, pair, single].map(async (agent) => {
      while (running) outcomes.push(await pay(agent).catch((error) => `${error} ${error.cause}`));
    });
    const moreTasks = (done = outcomes.length) => until(() => outcomes.length > done + 10);

    const selector = `test-release=${moim.namespace},app.kubernetes.io/component in (sandbox,gateway,task-worker)`;
    const drain = kubectl([
      'drain',
      node,
      `--pod-selector=${selector}`,
      '--delete-emptydir-data',
      '--timeout=3m',
    ]);
    try {
      // There is no other node, so no successor starts until this one is uncordoned.
      await until(async () => (await readyPods(single)).length === 0 && (await readyPods(pair)).length < 2);
      await moreTasks();
      const left = await readyPods(pair);
      expect(left).toHaveLength(1);
      await expect(moim.evictOnce(left[0])).rejects.toThrow('disruption budget');
    } finally {
      await kubectl(['uncordon', node]);
      await drain.then(() => moreTasks()).finally(() => (running = false));
      await Promise.all(customers);
    }
    expect(await moim.inSandboxes(['get', 'pods'])).not.toMatch(new RegExp(before.join('|')));
    expect(new Set(outcomes)).toEqual(new Set(['input-required, paid after yes, 1 time']));
  });

  test("the operator's limit ends an evicted sandbox whose turn may take a day, and the task says so", async () => {
    const agent = await moim.deploy(HELD, { sandbox: { image: 'hasty', timeout: '24h' } });
    const { id } = await agent.start('all day');
    await ledger.reached('all day');
    const [{ metadata }] = await moim.podsOf(agent);
    await moim.evict(metadata.name);
    const task = await agent.settled(id);
    expect([task.metadata.error.reason, textOf(task)]).toEqual([
      'SANDBOX_LOST',
      expect.stringContaining('had to stop before the turn had finished'),
    ]);
  });

  test('sandboxes follow the waiting turns, and a spare one is removed only when it has finished its own', async () => {
    const { agent, finish } = await scaleUpAndDown(moim, { image: 'hasty' });
    expect((await moim.podsOf(agent)).map(({ metadata }) => metadata.deletionTimestamp)).toEqual([
      undefined,
      undefined,
    ]);
    await finish(async () => (await moim.podsOf(agent)).length);
  });
}
