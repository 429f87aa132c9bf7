/** How a change of secrets reaches a workflow that serves. */
import { python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { saying, showing } from './answers';

const moim = useSharedPlatform();
const { ledger } = moim;

test('secrets are encrypted, never read back, and a change rolls the sandbox without a new revision', async () => {
  const agent = await moim.deploy(showing('os.environ.get("TOKEN")'), { secrets: { TOKEN: 'first-value' } });
  await moim.json(['secrets', 'set', agent.name, 'TOKEN'], 'second-value\n');
  expect(textOf(await agent.send('hi'))).toBe('"second-value"');
  expect(
    (await moim.rollOut('broken(', { name: agent.name, secrets: { TOKEN: 'never-served' } })).state,
  ).toBe('failed');

  await moim.json(['secrets', 'set', agent.name, 'OTHER'], 'other-value');
  expect(textOf(await agent.send('hi'))).toBe('"second-value"');
  const stored = await Promise.all([
    moim.sql('select * from secrets'),
    moim.sql('select * from deployments'),
    moim.json(['secrets', 'list', agent.name]),
  ]);
  expect(JSON.stringify(stored) + moim.logs).not.toMatch(/-value/);
  expect(stored[2].map(({ name }) => name)).toEqual(['OTHER', 'TOKEN']);

  await moim.json(['secrets', 'unset', agent.name, 'TOKEN']);
  expect([textOf(await agent.send('hi')), (await moim.describe(agent)).revision]).toEqual(['null', 1]);
});

test('a deploy with the secrets that serve undoes a change of them that could not start', async () => {
  const code = (word: string) => `import os\nassert os.environ["MODE"] == "good"\n${saying(word)}`;
  const { workflowId } = await moim.deploy(code('one'), { name: 'moody', secrets: { MODE: 'good' } });
  expect((await moim.cli(['secrets', 'set', 'moody', 'MODE'], { stdin: 'bad' })).status).toBe(1);
  await moim.rollOut(code('one'), { name: 'moody', secrets: { MODE: 'good' } });
  expect(await moim.rollOut(code('two'), { name: 'moody' })).toMatchObject({ workflowId, state: 'active' });
});

describe('a change of secrets', () => {
  /** It cannot start without TOKEN, and waits at the ledger as it starts with a GATE. */
  const TELLING = python`
    import ledger, os
    if "GATE" in os.environ:
        ledger.hold_blocking(os.environ["GATE"])
    TOKEN = os.environ["TOKEN"]
    assert TOKEN != "bad"

    def run(data):
        if data["question"] == "ask":
            return {"a2a_status": "input-required"}
        return TOKEN
  `;
  const deploy = () => moim.deploy(TELLING, { secrets: { TOKEN: 'old' } });
  const namesOf = async ({ workflowId }) =>
    (await moim.admin('GET', `workflows/${workflowId}/secrets`)).secrets.map(({ name }) => name);
  const put = async ({ workflowId }, name: string, value: string) =>
    (await moim.admin('PUT', `workflows/${workflowId}/secrets/${name}`, { value })).deployment;

  test('with which the steps cannot start is undone, for the list and for later deploys', async () => {
    const agent = await deploy();
    const removal = await moim.cli(['secrets', 'unset', agent.name, 'TOKEN']);
    expect(await namesOf(agent)).toEqual(['TOKEN']);
    expect([removal.status, removal.stderr]).toEqual([
      1,
      expect.stringMatching(/TOKEN was not removed.*KeyError/),
    ]);

    await put(agent, 'GATE', 'undone');
    const second = await put(agent, 'TOKEN', 'bad');
    ledger.release('undone');
    expect((await moim.follow(second)).problem.undoneSecrets).toEqual(['GATE', 'TOKEN']);
    expect(await namesOf(agent)).toEqual(['TOKEN']);
    expect((await moim.cli(['status', agent.name])).stdout).toContain('change of GATE, TOKEN was undone');
    await moim.deploy(`# again\n${TELLING}`, { name: agent.name });
    expect(textOf(await agent.send('hi'))).toBe('old');
  });

  test('takes effect though a deploy took the place of its rollout and then failed', async () => {
    const agent = await deploy();
    await put(agent, 'GATE', 'overtaken');
    await put(agent, 'TOKEN', 'new');
    expect((await moim.rollOut('broken(', { name: agent.name })).state).toBe('failed');
    ledger.release('overtaken');
    await until(async () => textOf(await agent.send('hi')) === 'new');
  });

  test('reaches conversations with an open question, also in the sandbox of an earlier revision', async () => {
    const agent = await deploy();
    const earlier = await agent.send('ask');
    await moim.deploy(`# again\n${TELLING}`, { name: agent.name });
    const later = await agent.send('ask');
    await moim.follow(await put(agent, 'TOKEN', 'new'));
    for (const { id, contextId } of [earlier, later]) {
      expect(textOf(await agent.send('hi', { contextId }))).toBe('new');
      expect(textOf(await agent.send('yes', { taskId: id }))).toBe('new');
    }

    const last = await agent.send('ask');
    await moim.deploy(TELLING, { name: agent.name, secrets: { TOKEN: 'deployed' } });
    expect(textOf(await agent.send('yes', { taskId: last.id }))).toBe('deployed');
  });

  test('that only adds one for a new revision leaves an open question with the code that asked it', async () => {
    const agent = await deploy();
    const { id } = await agent.send('ask');
    await moim.deploy(saying('new code'), { name: agent.name, secrets: { MORE: 'more' } });
    expect(textOf(await agent.send('yes', { taskId: id }))).toBe('old');
  });

  test('reaches a test run, and stops one that cannot start with it', async () => {
    const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(TELLING, { name: 'tried' }));
    const run = `workflows/${workflowId}/test-runs/1`;
    const message = () => ({ messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text: 'hi' }] });
    const send = async () => (await moim.admin('POST', `${run}/messages`, { message: message() })).task;
    await put({ workflowId }, 'TOKEN', 'old');
    expect((await moim.json(['test', 'tried', 'hi'])).text).toBe('old');
    await put({ workflowId }, 'TOKEN', 'new');
    await until(async () => textOf(await send()) === 'new');

    await moim.json(['secrets', 'unset', 'tried', 'TOKEN']);
    await until(async () => (await moim.admin('GET', run)).state === 'failed');
    expect([stateOf(await send()), await namesOf({ workflowId })]).toEqual(['rejected', []]);
  });
});
