/** How traffic moves between a workflow's revisions and sandboxes. */
import { python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { ECHO, HELD } from '@moim/testing/steps';
import { answerOf, saying } from './answers';

const moim = useSharedPlatform();
const { ledger } = moim;

test('rollback goes back over a failed revision, and takes the card along', async () => {
  const revision = (code, description) =>
    moim.rollOut(code, { name: 'rolling', manifest: { a2a: { description } } });
  await revision(saying('one'), 'first');
  await revision('broken(', 'second');
  await revision(saying('three'), 'third');

  const { revision: number, url } = await moim.json(['rollback', 'rolling']);
  const card = await (await fetch(`${url}.well-known/agent.json`)).json();
  expect([number, await answerOf(moim, 'rolling'), card.description]).toEqual([1, 'one', 'first']);
  expect((await moim.cli(['rollback', 'rolling'])).stderr).toContain('No earlier revision');
  expect((await moim.cli(['rollback', 'rolling', '9'])).stderr).toContain('no revision 9');
  await moim.json(['rollback', 'rolling', '3']);
  expect(await answerOf(moim, 'rolling')).toBe('three');
});

test('stop lets a running turn finish and rejects the others, and a deploy brings the same card back', async () => {
  const options = { name: 'stopping', sandbox: { concurrency: 1 } };
  const agent = await moim.deploy(HELD, options);
  const running = await agent.start('running');
  await ledger.reached('running');
  const waiting = await agent.start('waiting');
  const markOfCard = async () =>
    (await fetch(`${agent.url}.well-known/agent.json`)).headers.get('moim-active');
  expect(await markOfCard()).toBe('true');
  await moim.json(['stop', 'stopping']);
  await until(async () => (await markOfCard()) === 'false');

  expect([stateOf(await agent.get(waiting.id)), stateOf(await agent.send('waiting'))]).toEqual([
    'rejected',
    'rejected',
  ]);
  expect((await fetch(`${agent.url}.well-known/agent.json`)).status).toBe(200);
  ledger.release('running');
  expect(stateOf(await agent.settled(running.id))).toBe('completed');
  await until(async () => (await moim.sandboxesOf(agent)).length === 0);

  expect((await moim.deploy(HELD, options)).cardId).toBe(agent.cardId);
  expect([stateOf(await agent.send('running')), ledger.count('waiting')]).toEqual(['completed', 0]);
});

test('a redeploy takes new work at once, while the old sandbox finishes its turn and hears its answer', async () => {
  const code = (version) => python`
    import ledger
    _asked = set()
    async def run(data):
        if data["question"] == "ask":
            _asked.add(data["chatId"])
            return {"a2a_status": "input-required"}
        if data["question"] == "slow":
            await ledger.hold("redeploy")
        return f"${version} {data['chatId'] in _asked}"
  `;
  const agent = await moim.deploy(code('old'));
  const [asked, finished, slow] = [
    await agent.send('ask'),
    await agent.send('hi'),
    await agent.start('slow'),
  ];
  await ledger.reached('redeploy');
  await moim.rollOut(code('new'), { name: agent.name });

  expect(textOf(await agent.send('hi', { contextId: finished.contextId }))).toBe('new False');
  ledger.release('redeploy');
  expect(textOf(await agent.settled(slow.id))).toBe('old False');
  expect(textOf(await agent.send('yes', { taskId: asked.id }))).toBe('old True');
  await until(async () => (await moim.sandboxesOf(agent)).length === 1);
  expect(textOf(await agent.send('hi', { contextId: asked.contextId }))).toBe('new False');
});

test('conversations spread over replicas, and each stays with its own', async () => {
  const agent = await moim.deploy('import uuid\nME = uuid.uuid4().hex\ndef run(data):\n    return ME', {
    sandbox: { replicas: 2 },
  });
  const round = () =>
    Promise.all(
      Array.from({ length: 40 }, async (_, index) =>
        textOf(await agent.send('hi', { contextId: `c${index}` })),
      ),
    );
  const first = await round();
  expect(new Set(first).size).toBe(2);
  expect(await round()).toEqual(first);
});

test('a revision without a2a has no card, and tenants may use the same name', async () => {
  for (const name of ['red', 'blue']) await moim.admin('POST', 'tenants', { name });
  const [red] = await Promise.all(
    ['red', 'blue'].map((tenant) => moim.deploy(saying(tenant), { name: 'twin', manifest: { tenant } })),
  );
  expect((await moim.cli(['send', 'twin', 'hi'])).stderr).toContain('blue/twin, red/twin');
  expect((await moim.json(['send', 'blue/twin', 'hi'])).text).toBe('blue');

  await moim.rollOut(ECHO, { name: 'twin', manifest: { tenant: 'red', a2a: undefined } });
  await until(async () => (await red.genosSend('hi')).status === 404);
  expect((await moim.cli(['send', 'red/twin', 'hi'])).stderr).toContain('is not an agent');
});
