/** `sandbox.maxReplicas`. */
import { useSharedPlatform } from '@moim/testing';
import { PLACED, scaleUpAndDown } from './scaling';

const moim = useSharedPlatform('brisk');

test('sandboxes follow the waiting turns, and a spare one ends only when it has finished its own', async () => {
  const { agent, finish } = await scaleUpAndDown(moim);
  const count = async () => (await moim.sandboxesOf(agent)).length;
  expect(await count()).toBe(2);
  await finish(count);
  expect((await moim.workflowLogs(agent)).map(({ text }) => text.split('.')[0])).toEqual([
    'Scaling from 1 to 2 sandboxes',
    'Scaling from 2 to 1 sandboxes',
  ]);
});

test('turns that wait for their own conversation add no sandbox, and a deploy keeps the number that there is', async () => {
  const options = { name: 'busy', sandbox: { maxReplicas: 4, concurrency: 4 } };
  const agent = await moim.deploy(PLACED, options);
  for (let count = 0; count < 4; count++) await agent.start('in line', { contextId: 'one' });
  await agent.start('beside');
  await moim.ledger.reached('beside');
  expect((await moim.workflowLogs(agent)).map(({ text }) => text)).toEqual([
    'Scaling from 1 to 2 sandboxes. Turns that run or wait for a slot: 2',
  ]);

  expect(await moim.rollOut(`${PLACED}# changed`, options)).toMatchObject({ revision: 2, state: 'active' });
  expect((await moim.cli(['status', 'busy'])).stdout).toContain('2 of 4');
  for (const name of ['in line', 'beside']) moim.ledger.release(name);
});

test("a tenant's quota counts the most sandboxes that a workflow may have", async () => {
  await moim.admin('POST', 'tenants', { name: 'small' });
  await moim.json(['quotas', 'set', 'small', '--cpu', '1']);
  const asking = (maxReplicas: number) =>
    moim.submit(PLACED, { manifest: { tenant: 'small' }, sandbox: { maxReplicas } });
  await expect(asking(3)).rejects.toThrow(/quota of 1.* for sandbox CPU.*make it 1(\.5|500m)/);
  expect((await moim.follow(await asking(2))).state).toBe('active');
});

test.each([
  [{ replicas: 3, maxReplicas: 2 }, 'sandbox.maxReplicas: is less than sandbox.replicas, which is 3'],
  [{ concurrency: 2, maxReplicas: 3 }, 'sandbox.maxReplicas: is more than sandbox.concurrency, which is 2'],
  [{ maxReplicas: 9 }, 'sandbox.maxReplicas: 9 is more than the 8'],
])('a workflow that asks for %j is refused', async (sandbox, cause) => {
  await expect(moim.submit(PLACED, { sandbox })).rejects.toThrow(cause);
});
