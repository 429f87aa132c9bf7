import { type Agent, stateOf, story, textOf, until, usePlatform } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

const moim = usePlatform({ env: { MOIM_SANDBOX_SCHEDULE_TIMEOUT: '10s' } });
const { ledger } = moim;

describe('quotas', () => {
  const manifest = { tenant: 'small' };
  const limit = async (quotas: object) => {
    const { version } = await moim.admin('GET', 'tenants/small/quotas');
    await moim.admin('PUT', 'tenants/small/quotas', { quotas, version });
  };
  let agent: Agent;

  beforeAll(async () => {
    await moim.admin('POST', 'tenants', { name: 'small' });
    agent = await moim.deploy(ECHO, { name: 'first', manifest, sandbox: { concurrency: 10 } });
  });

  const chapter = story();

  chapter('are set and lifted one by one, and shown beside their use', async () => {
    await moim.json(['quotas', 'set', 'small', '--cpu', '1.5', '--memory', '1Gi', '--workflows', '3']);
    await moim.json(['quotas', 'set', 'small', '--workflows', 'none']);
    expect((await moim.cli(['quotas', 'small'])).stdout).toMatch(
      /workflows +1 +none\ncpu +500m +1500m\nmemory +512 MiB +1 GiB\nturns +10 +none\nstorage +[1-9]/,
    );
    expect((await moim.admin('PUT', 'tenants/small/quotas', { quotas: {}, version: 1 })).status).toBe(409);
  });

  const REFUSALS: [quotas: object, words: string][] = [
    [{ workflows: 1 }, 'a quota of 1 for workflows, and uses 1. This would make it 2'],
    [{ cpu: 900 }, 'a quota of 900m for sandbox CPU, and uses 500m. This would make it 1'],
    [
      { memory: 2 ** 29 },
      'a quota of 512 MiB for sandbox memory, and uses 512 MiB. This would make it 1 GiB',
    ],
    [{ turns: 100 }, 'a quota of 100 for concurrent turns, and uses 10. This would make it 266'],
    [{ storage: 10 }, 'a quota of 10 B for stored bytes, and uses '],
  ];
  for (const [quotas, words] of REFUSALS) {
    chapter(
      `past ${JSON.stringify(quotas)} a deploy is refused with the quota and its use, and leaves nothing`,
      async () => {
        await limit(quotas);
        expect(
          await moim.admin('POST', 'deployments', moim.upload(ECHO, { name: 'second', manifest })),
        ).toEqual({
          status: 403,
          message: expect.stringContaining(words),
          code: `quota-${Object.keys(quotas)[0]}`,
          values: expect.objectContaining({ tenant: 'small' }),
        });
        expect((await moim.admin('GET', 'workflows?name=second')).workflows).toEqual([]);
      },
    );
  }

  chapter('of several that want the last place at once, one gets it', async () => {
    await limit({ workflows: 2 });
    const all = Array.from({ length: 5 }, () =>
      moim.admin('POST', 'revisions', moim.upload(ECHO, { manifest })),
    );
    expect((await Promise.all(all)).map(({ status }) => status).sort()).toEqual([201, 403, 403, 403, 403]);
  });

  chapter('a full tenant can still redeploy, but a test run counts', async () => {
    await limit({ cpu: 500 });
    const options = { name: 'first', manifest, sandbox: { concurrency: 10 } };
    expect((await moim.rollOut(`# again\n${ECHO}`, options)).state).toBe('active');
    expect((await moim.admin('PUT', `workflows/${agent.workflowId}/test-runs/1`)).message).toContain(
      'sandbox CPU',
    );
  });

  chapter('a test run that is idle makes room for the next', async () => {
    await limit({ cpu: 1000 });
    expect((await moim.json(['test', 'first', 'hi', '--revision', '1'])).text).toBe('hi');
    const { taskId } = await moim.json(['test', 'first', 'hi']);
    expect((await moim.describe(agent)).testRuns).toEqual([2]);
    expect((await moim.admin('GET', `tasks/${taskId}`)).state).toBe('completed');
  });

  chapter(
    'past its stored bytes an agent takes no new task but still answers a retry, until an erasure makes room',
    async () => {
      const text = Array.from({ length: 3000 }, () => crypto.randomUUID()).join('');
      const message = agent.message(text);
      const { task } = (await agent.rpc('SendMessage', { message })).result;
      await limit({ storage: 50_000 });
      const attempt = async () => (await moim.admin('GET', 'tenants/small/quotas'), agent.genosSend('hi'));
      const refused = await until(async () => [await attempt()].find(({ error }) => error));
      expect(refused).toMatchObject({
        status: 403,
        error: { data: { detail: expect.stringContaining('quota for stored bytes') } },
      });
      expect(refused.error.data.detail).not.toMatch(/\d/);
      expect((await agent.rpc('SendMessage', { message })).result.task.id).toBe(task.id);

      const toTest = await moim.admin('POST', `workflows/${agent.workflowId}/test-runs/2/messages`, {
        message: agent.message('hi'),
      });
      expect(toTest).toEqual({
        values: { cause: toTest.message },
        status: 403,
        code: 'quota-exceeded',
        message: expect.stringContaining('for stored bytes'),
      });
      // Ending the idle test run would make no room, so it is not ended.
      expect(await moim.admin('PUT', `workflows/${agent.workflowId}/test-runs/1`)).toEqual(
        expect.objectContaining({ status: 403, message: expect.stringContaining('for stored bytes') }),
      );
      expect((await moim.describe(agent)).testRuns).toEqual([2]);

      await moim.admin('POST', 'erasures', { task: task.id });
      await until(async () => (await attempt()).status === 200);
    },
  );
});

describe('under a quota of two sandboxes', () => {
  async function inNewTenant(tenant: string) {
    await moim.admin('POST', 'tenants', { name: tenant });
    const { version } = await moim.admin('GET', `tenants/${tenant}/quotas`);
    await moim.admin('PUT', `tenants/${tenant}/quotas`, { quotas: { cpu: 1000 }, version });
    return { name: tenant, manifest: { tenant } };
  }
  const isDownTo = (count: number, agent: Agent) =>
    until(async () => (await moim.sandboxesOf(agent)).length === count);
  const waitsForRoom = (rollout) => /^waiting, because .*quota.*sandbox CPU/.test(rollout.progress);
  const isSettled = (rollout) => waitsForRoom(rollout) || rollout.state === 'active';

  test.concurrent(
    'superseded ones wait for answers only in spare room, and no question is lost',
    async () => {
      const options = await inNewTenant('asking');
      const revision = (number: number) => CONFIRM.replace('paid after', `${number} paid after`);
      const agent = await moim.deploy(revision(1), options);
      const questions = [];
      for (const number of [2, 3, 4]) {
        questions.push(await agent.send('pay'));
        await moim.deploy(revision(number), options);
      }
      await isDownTo(2, agent);
      const answer = async ({ id }) => textOf(await agent.send('yes', { taskId: id }));
      expect(await Promise.all(questions.map(answer))).toEqual([4, 4, 3].map((by) => `${by} paid after yes`));

      const kept = await agent.send('pay');
      for (const number of [5, 6]) await moim.deploy(revision(number), options);
      expect(await answer(kept)).toBe('4 paid after yes');

      const last = await agent.send('pay');
      await moim.deploy(revision(7), options);
      await moim.deploy(ECHO, { ...options, name: 'newcomer' });
      await isDownTo(1, agent);
      expect(await answer(last)).toBe('7 paid after yes');
    },
  );

  test.concurrent('superseded ones that run turns make the next deploy wait', async () => {
    const options = await inNewTenant('working');
    const agent = await moim.deploy(HELD, options);
    const tasks = [];
    for (const turn of ['oldest', 'older']) {
      tasks.push(await agent.start(turn));
      await ledger.reached(turn);
      await moim.deploy(`# after ${turn}\n${HELD}`, options);
    }

    const next = await moim.submit(`# next\n${HELD}`, options);
    expect(await moim.follow(next, isSettled)).toMatchObject({ state: 'pending' });
    expect(await moim.sandboxesOf(agent)).toHaveLength(3);
    ledger.release('oldest');
    expect((await moim.follow(next)).state).toBe('active');
    ledger.release('older');
    for (const { id } of tasks) expect(stateOf(await agent.settled(id))).toBe('completed');
  });

  test.concurrent('a change of secrets waits for room for longer than a deploy does', async () => {
    async function crowd(tenant: string) {
      const options = { ...(await inNewTenant(tenant)), sandbox: { cpu: 1 } };
      const agent = await moim.deploy(HELD, options);
      await agent.start(tenant);
      await ledger.reached(tenant);
      await moim.deploy(`# again\n${HELD}`, options);
      return { agent, options };
    }
    const [patient, hasty] = await Promise.all([crowd('patient'), crowd('hasty')]);
    await moim.admin('PUT', `workflows/${patient.agent.workflowId}/secrets/KEY`, { value: 'new value' });
    const change = async () => (await moim.describe(patient.agent)).latestDeployment;
    await until(async () => waitsForRoom(await change()));

    expect((await moim.rollOut(`# third\n${HELD}`, hasty.options)).state).toBe('failed');
    for (const tenant of ['patient', 'hasty']) ledger.release(tenant);
    expect(await moim.follow(await change())).toMatchObject({ reason: 'secrets', state: 'active' });
  });

  test.concurrent('that of a deleted workflow keeps its room until its turn has ended', async () => {
    const options = await inNewTenant('deleting');
    const agent = await moim.deploy(HELD, { ...options, sandbox: { cpu: 1 } });
    await agent.start('deleted');
    await ledger.reached('deleted');
    await moim.admin('DELETE', `workflows/${agent.workflowId}`);

    const next = await moim.submit(ECHO, options);
    expect(await moim.follow(next, isSettled)).toMatchObject({ state: 'pending' });
    ledger.release('deleted');
    expect((await moim.follow(next)).state).toBe('active');
  });
});
