import { join } from 'node:path';
import { type Agent, python, stateOf, textOf, until, usePlatform, writeFolder } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

const moim = usePlatform({ env: { MOIM_SANDBOX_SCHEDULE_TIMEOUT: '10s' } });
const { ledger } = moim;

describe('a saved revision', () => {
  const LIVE = 'def run(data):\n    return f"live {data[\'memory\']}"\n';
  const DRAFT = python`
    import os

    def run(data):
        print("draft has run")
        data["memory"]["draft"] = True
        if data["a2a"]["turn"] == 1:
            return {"text": "Sure?", "a2a_status": "input-required"}
        return "draft " + os.environ["COLOUR"]
  `;
  const save = async (code: string, description: string, ...flags: string[]) => {
    const files = { 'moim.yaml': `name: shop\na2a:\n  description: ${description}\n`, 'main.py': code };
    return moim.cli(['save', await writeFolder(join(moim.folder, 'shop'), files), ...flags]);
  };
  const card = async () => (await fetch(`${shop.url}.well-known/agent-card.json`)).text();
  let shop: Agent;

  beforeAll(async () => {
    shop = await moim.deploy(LIVE, { name: 'shop', secrets: { COLOUR: 'green' } });
  });

  test('runs as a test over several turns, and traffic, memory, logs, tasks and the card notice nothing', async () => {
    const before = await card();
    await save(DRAFT, 'A draft');
    const asked = await moim.json(['test', 'shop', 'hi', '--context', 'same']);
    expect(asked).toMatchObject({ revision: 2, state: 'input-required', text: 'Sure?' });
    expect((await moim.json(['test', 'shop', 'yes', '--task', asked.taskId])).text).toBe('draft green');
    await until(async () =>
      (await moim.cli(['logs', 'shop', '--test', '2'])).stdout.includes('draft has run'),
    );

    expect((await moim.json(['send', 'shop', 'hi', '--context', 'same'])).text).toBe('live {}');
    expect(await card()).toBe(before);
    expect(await moim.workflowLogs(shop)).toEqual([]);
    expect((await moim.admin('GET', `tasks?workflowId=${shop.workflowId}`)).tasks).toHaveLength(1);
    expect((await moim.admin('GET', 'workflows')).workflows).toMatchObject([{ name: 'shop', revision: 1 }]);
  });

  test('a test that has been left alone goes, with its sandbox', async () => {
    const [{ id }] = await moim.sql(
      'update workflows set test_until = now() where test_of is not null returning id',
    );
    await until(
      async () => (await moim.admin('GET', `workflows/${shop.workflowId}/test-runs/2`)).status === 404,
    );
    await until(async () => (await moim.sandboxesOf({ workflowId: id } as Agent)).length === 0);
  });

  test('that does not import is reported with file and line, and the workflow shows no failure', async () => {
    await save('import os\nimport nothing_like_this\n', 'Broken');
    const { status, stderr } = await moim.cli(['test', 'shop', 'hi']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Revision 3 did not start: main.py:2')]);
    expect((await moim.describe(shop)).latestDeployment).toMatchObject({ revision: 1, state: 'active' });
    expect(await moim.json(['test', 'shop', '--end'])).toEqual({ revisions: [3] });
  });

  test('is compared with another, and by default with the one that serves', async () => {
    const { from, to, files } = await moim.json(['diff', 'shop']);
    expect([from, to, ...files.map(({ path, change }) => `${path} ${change}`)]).toEqual([
      1,
      3,
      'ledger.py removed',
      'main.py changed',
      'moim.yaml changed',
    ]);
    expect((await moim.cli(['diff', 'shop', '2', '3'])).stdout).toContain(
      '-  description: A draft\n+  description: Broken',
    );
    expect((await moim.admin('GET', `workflows/${shop.workflowId}/diff?from=1&to=9`)).status).toBe(404);
  });

  test('of two that are based on the same one, the second gets a conflict', async () => {
    const edits = ['one', 'two'].map((text) =>
      moim.admin('POST', 'revisions', {
        ...moim.upload(`# ${text}\n${LIVE}`, { name: 'shop' }),
        baseRevision: 3,
      }),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await save(LIVE, 'Late', '--base', '3')).stderr).toContain(
      'based on revision 3, but the latest is 4',
    );
  });

  test('is the latest one also when it undoes an edit, so that a test runs what was saved', async () => {
    const saved = await moim.admin('POST', 'revisions', moim.upload(LIVE, { name: 'shop' }));
    expect([saved.revision, (await moim.describe(shop)).revision]).toEqual([5, 1]);
  });

  test('of two changes to a secret that has been seen, the second gets a conflict', async () => {
    const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(ECHO));
    const set = (updatedAt: string | null) =>
      moim.admin('PUT', `workflows/${workflowId}/secrets/A`, { value: crypto.randomUUID(), updatedAt });
    expect([(await set(null)).status, (await set(null)).status]).toEqual([200, 409]);
    const [{ updatedAt }] = (await moim.admin('GET', `workflows/${workflowId}/secrets`)).secrets;
    expect([(await set(updatedAt)).status, (await set(updatedAt)).status]).toEqual([200, 409]);
  });
});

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

  test('are set and lifted one by one, and shown beside their use', async () => {
    await moim.json(['quotas', 'set', 'small', '--cpu', '1.5', '--memory', '1Gi', '--workflows', '3']);
    await moim.json(['quotas', 'set', 'small', '--workflows', 'none']);
    expect((await moim.cli(['quotas', 'small'])).stdout).toMatch(
      /workflows +1 +none\ncpu +500m +1500m\nmemory +512 MiB +1 GiB\nturns +10 +none\nstorage +[1-9]/,
    );
    expect((await moim.admin('PUT', 'tenants/small/quotas', { quotas: {}, version: 1 })).status).toBe(409);
  });

  test.each([
    [{ workflows: 1 }, 'a quota of 1 for workflows, and uses 1. This would make it 2'],
    [{ cpu: 900 }, 'a quota of 900m for sandbox CPU, and uses 500m. This would make it 1'],
    [
      { memory: 2 ** 29 },
      'a quota of 512 MiB for sandbox memory, and uses 512 MiB. This would make it 1 GiB',
    ],
    [{ turns: 100 }, 'a quota of 100 for concurrent turns, and uses 10. This would make it 266'],
    [{ storage: 10 }, 'a quota of 10 B for stored bytes, and uses '],
  ])('past %j a deploy is refused with the quota and its use, and leaves nothing', async (quotas, words) => {
    await limit(quotas);
    expect(await moim.admin('POST', 'deployments', moim.upload(ECHO, { name: 'second', manifest }))).toEqual({
      status: 403,
      message: expect.stringContaining(words),
      code: `quota-${Object.keys(quotas)[0]}`,
      values: expect.objectContaining({ tenant: 'small' }),
    });
    expect((await moim.admin('GET', 'workflows?name=second')).workflows).toEqual([]);
  });

  test('of several that want the last place at once, one gets it', async () => {
    await limit({ workflows: 2 });
    const all = Array.from({ length: 5 }, () =>
      moim.admin('POST', 'revisions', moim.upload(ECHO, { manifest })),
    );
    expect((await Promise.all(all)).map(({ status }) => status).sort()).toEqual([201, 403, 403, 403, 403]);
  });

  test('a full tenant can still redeploy, but a test run counts', async () => {
    await limit({ cpu: 500 });
    const options = { name: 'first', manifest, sandbox: { concurrency: 10 } };
    expect((await moim.rollOut(`# again\n${ECHO}`, options)).state).toBe('active');
    expect((await moim.admin('PUT', `workflows/${agent.workflowId}/test-runs/1`)).message).toContain(
      'sandbox CPU',
    );
  });

  test('a test run that is idle makes room for the next', async () => {
    await limit({ cpu: 1000 });
    expect((await moim.json(['test', 'first', 'hi', '--revision', '1'])).text).toBe('hi');
    const { taskId } = await moim.json(['test', 'first', 'hi']);
    expect((await moim.describe(agent)).testRuns).toEqual([2]);
    expect((await moim.admin('GET', `tasks/${taskId}`)).state).toBe('completed');
  });

  test('past its stored bytes an agent takes no new task but still answers a retry, until an erasure makes room', async () => {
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
  });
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

  test('superseded ones wait for answers only in spare room, and no question is lost', async () => {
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
  });

  test('superseded ones that run turns make the next deploy wait', async () => {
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

  test('a change of secrets waits for room for longer than a deploy does', async () => {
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

  test('that of a deleted workflow keeps its room until its turn has ended', async () => {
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

describe('agents that call agents', () => {
  const FORWARD = python`
    import ledger, moim, os

    async def run(data):
        await ledger.note("hop")
        answer = await moim.call(os.environ["NEXT"], "go on")
        return {"text": answer.text, "a2a_status": answer.state}
  `;
  const callerOf = (name: string, next: string) => ({
    name,
    manifest: { calls: [next], env: { NEXT: next } },
  });

  test('in a loop end at the depth limit, with an error that says so', async () => {
    await moim.deploy(FORWARD, callerOf('pong', 'ping'));
    await moim.admin('POST', 'revisions', moim.upload(FORWARD, callerOf('ping', 'pong')));
    await moim.decide('approve', 'default/ping', 'default/pong');
    const ping = await moim.deploy(FORWARD, callerOf('ping', 'pong'));
    await moim.decide('approve', 'default/pong', 'default/ping');

    const task = await ping.send('go');
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('depth limit of 8')]);
    expect(ledger.count('hop')).toBe(9);
  });

  test('get new keys by themselves after 30 days', async () => {
    const keys = async () =>
      (await moim.sql('select token_hash from grant_keys')).map(({ token_hash }) => token_hash);
    const before = await keys();
    await moim.sql('update workflows set keys_changed_at = null');
    // In hours, because 30 calendar days are an hour short after the change to summer time.
    await moim.sql(`update deployments set created_at = created_at - interval '720 hours'`);
    await until(async () => (await keys()).filter((hash) => !before.includes(hash)).length === 2);
    const renewed = `select name from deployments join workflows on workflows.id = workflow_id
      where deployments.created_at > now() - interval '1 day' and state = 'active' order by name`;
    await until(async () => (await moim.sql(renewed)).length >= 2);
    expect(await moim.sql(renewed)).toEqual([{ name: 'ping' }, { name: 'pong' }]);
  });

  test('get a new key also while asleep, and lose theirs at once when deleted in the middle of a turn', async () => {
    const LEAKING = python`
      import ledger, os

      async def run(data):
          if data["question"] == "stay":
              await ledger.hold("stay")
          return next(key for name, key in os.environ.items() if name.startswith("A2A_AUTH_KEY_"))
    `;
    const options = { name: 'sleeper', manifest: { calls: ['shop'] }, sandbox: { idleAfter: '1s' } };
    await moim.admin('POST', 'revisions', moim.upload(LEAKING, options));
    await moim.decide('approve', 'default/sleeper', 'default/shop');
    const sleeper = await moim.deploy(LEAKING, options);
    const shop = await moim.agent((await moim.admin('GET', 'workflows?name=shop')).workflows[0].id);
    const opens = async (key: string) => (await shop.withToken(key).genosSend('hi')).status === 200;

    const old = textOf(await sleeper.send('key'));
    await until(async () => (await moim.describe(sleeper)).sandbox.health === 'asleep');
    await moim.decide('rotate', 'default/sleeper', 'default/shop');
    await until(async () => !(await opens(old)));

    const current = textOf(await sleeper.send('key'));
    await sleeper.start('stay');
    await ledger.reached('stay');
    expect(await opens(current)).toBe(true);
    await moim.admin('DELETE', `workflows/${sleeper.workflowId}`);
    await until(async () => !(await opens(current)));
    ledger.release('stay');
  });

  test('must ask again for an agent that was deleted and made anew under its name', async () => {
    await moim.json(['delete', 'pong']);
    await moim.admin('POST', 'revisions', moim.upload(ECHO, { name: 'pong' }));
    const { grants } = await moim.admin('GET', 'grants');
    expect(grants).toMatchObject([{ caller: 'default/ping', state: 'requested' }]);
    expect((await moim.admin('POST', `grants/${grants[0].id}/approve`)).message).toContain(
      'is not an agent yet',
    );
  });
});

describe('new grant keys', () => {
  const CALLING = python`
    import moim, os

    async def run(data):
        if data["question"] == "ask":
            return {"a2a_status": "input-required"}
        await moim.call("keyed", "hi")
        return next(key for name, key in os.environ.items() if name.startswith("A2A_AUTH_KEY_"))
  `;
  const decide = (verb: string) => moim.decide(verb, 'default/holder', 'default/keyed');
  let holder: Agent;

  beforeAll(async () => {
    await moim.deploy(ECHO, { name: 'keyed' });
    const options = { name: 'holder', manifest: { calls: ['keyed'] } };
    await moim.admin('POST', 'revisions', moim.upload(CALLING, options));
    await decide('approve');
    holder = await moim.deploy(CALLING, options);
  });

  test.each([[['rotate']], [['revoke', 'approve']]])(
    'after %j are used for the answer to an open question',
    async (verbs) => {
      const [old, asked] = [textOf(await holder.send('key')), await holder.send('ask')];
      for (const verb of verbs) await decide(verb);
      const answered = await holder.send('yes', { taskId: asked.id });
      expect([stateOf(answered), textOf(answered) === old]).toEqual(['completed', false]);
    },
  );

  test('reach a test run too', async () => {
    const old = (await moim.json(['test', 'holder', 'key'])).text;
    for (const verb of ['revoke', 'approve']) await decide(verb);
    const path = `workflows/${holder.workflowId}/test-runs/1/messages`;
    const task = await until(async () => {
      const { task } = await moim.admin('POST', path, { message: holder.message('key') });
      return stateOf(task) === 'completed' && task;
    });
    expect(textOf(task)).not.toBe(old);
  });

  test("do not wait for another tenant's, whose sandboxes are slow to start", async () => {
    const SLOW = python`
      import ledger, os
      if any(name.startswith("A2A_AUTH_KEY_") for name in os.environ):
          ledger.hold_blocking("slow start")
      run = lambda data: 'hi'
    `;
    await moim.admin('POST', 'tenants', { name: 'slow' });
    const manifest = { tenant: 'slow', calls: ['default/keyed'] };
    await Promise.all(Array.from({ length: 5 }, () => moim.deploy(SLOW, { manifest })));
    const { grants } = await moim.admin('GET', 'grants');
    const theirs = grants.filter(({ caller }) => caller.startsWith('slow/'));
    await Promise.all(theirs.map(({ id }) => moim.admin('POST', `grants/${id}/approve`)));
    await ledger.reached('slow start', 4);

    await decide('rotate');
    expect(
      await moim.sql(
        `select from deployments where state = 'pending' and reason = 'keys'
      and workflow_id in (select caller_id from grants where id = any($1))`,
        [theirs.map(({ id }) => id)],
      ),
    ).toHaveLength(4);
    ledger.release('slow start');
  });
});

test('the registry is searched by name, description, skill and tag, in Korean too', async () => {
  const skills = [{ id: 'fx', name: '환전', description: 'Currency exchange', tags: ['외환', 'Travel'] }];
  const a2a = { name: '해외송금-에이전트', description: '외국 계좌로 돈을 보냅니다', skills };
  const { cardId } = await moim.deploy(ECHO, { manifest: { a2a } });
  const found = async (query: Record<string, string>) =>
    (await moim.admin('GET', `agents?${new URLSearchParams(query)}`)).agents.map((each) => each.cardId);

  for (const q of ['송금', '계좌 돈', '환전'.normalize('NFD'), 'EXCHANGE', '외환'])
    expect([q, await found({ q })]).toEqual([q, [cardId]]);
  for (const tag of ['외환', 'travel']) expect(await found({ tag })).toEqual([cardId]);
  for (const query of [{ q: '대출' }, { tag: '외' }, { q: '%' }, { q: "'\0" }, { tag: '\0' }])
    expect(await found(query)).toEqual([]);
});
