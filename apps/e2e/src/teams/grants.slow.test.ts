import { python, stateOf, story, textOf, until, useSharedPlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();
const { ledger } = moim;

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

  const chapter = story();

  chapter('in a loop end at the depth limit, with an error that says so', async () => {
    await moim.deploy(FORWARD, callerOf('pong', 'ping'));
    await moim.admin('POST', 'revisions', moim.upload(FORWARD, callerOf('ping', 'pong')));
    await moim.decide('approve', 'default/ping', 'default/pong');
    const ping = await moim.deploy(FORWARD, callerOf('ping', 'pong'));
    await moim.decide('approve', 'default/pong', 'default/ping');

    const task = await ping.send('go');
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('depth limit of 8')]);
    expect(ledger.count('hop')).toBe(9);
  });

  chapter('get new keys by themselves after 30 days', async () => {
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

  chapter(
    'get a new key also while asleep, and lose theirs at once when deleted in the middle of a turn',
    async () => {
      const LEAKING = python`
      import ledger, os

      async def run(data):
          if data["question"] == "stay":
              await ledger.hold("stay")
          return next(key for name, key in os.environ.items() if name.startswith("A2A_AUTH_KEY_"))
    `;
      const shop = await moim.deploy(ECHO, { name: 'shop' });
      const options = { name: 'sleeper', manifest: { calls: ['shop'] }, sandbox: { idleAfter: '1s' } };
      await moim.admin('POST', 'revisions', moim.upload(LEAKING, options));
      await moim.decide('approve', 'default/sleeper', 'default/shop');
      const sleeper = await moim.deploy(LEAKING, options);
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
    },
  );

  chapter('must ask again for an agent that was deleted and made anew under its name', async () => {
    await moim.json(['delete', 'pong']);
    await moim.admin('POST', 'revisions', moim.upload(ECHO, { name: 'pong' }));
    const { grants } = await moim.admin('GET', 'grants');
    expect(grants).toMatchObject([{ caller: 'default/ping', state: 'requested' }]);
    expect((await moim.admin('POST', `grants/${grants[0].id}/approve`)).message).toContain(
      'is not an agent yet',
    );
  });
});
