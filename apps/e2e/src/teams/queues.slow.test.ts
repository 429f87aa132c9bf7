import { type Agent, stateOf, until, useSharedPlatform } from '@moim/testing';
import { HELD } from '@moim/testing/steps';

const moim = useSharedPlatform();
const { ledger } = moim;

describe('a paused queue', () => {
  let agent: Agent;
  beforeAll(async () => {
    agent = await moim.deploy(HELD);
  });

  test('lets the running turn finish, keeps others through a redeploy, and runs each once when it resumes', async () => {
    const running = await agent.start('running');
    await ledger.reached('running');
    await moim.json(['pause', agent.name]);
    const waiting = await agent.start('waiting');
    for (const name of ['running', 'waiting']) ledger.release(name);
    expect(stateOf(await agent.settled(running.id))).toBe('completed');

    await moim.rollOut(`# again\n${HELD}`, { name: agent.name });
    expect(await moim.describe(agent)).toMatchObject({ paused: true, backlog: { waiting: 1, running: 0 } });
    expect(ledger.count('waiting')).toBe(0);
    await moim.json(['resume', agent.name]);
    expect(stateOf(await agent.settled(waiting.id))).toBe('completed');
    expect(ledger.count('waiting')).toBe(1);
  });

  test('has its waiting tasks canceled in bulk: none of them runs, and the running one is left alone', async () => {
    const running = await agent.start('kept');
    await ledger.reached('kept');
    await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
    const blocked = agent.send('dropped');
    await Promise.all(Array.from({ length: 30 }, () => agent.start('dropped')));
    await until(async () => (await moim.describe(agent)).backlog.waiting === 31);

    expect(await moim.json(['tasks', 'cancel-waiting', agent.name])).toEqual({ canceled: 31 });
    expect(stateOf(await blocked)).toBe('canceled');
    await moim.admin('POST', `workflows/${agent.workflowId}/resume`);
    ledger.release('kept');
    expect(stateOf(await agent.settled(running.id))).toBe('completed');
    expect(ledger.count('dropped')).toBe(0);
    expect((await moim.admin('GET', 'audit?action=queue.cancel')).entries).toMatchObject([
      { details: { tasks: 31 } },
    ]);
  });
});
