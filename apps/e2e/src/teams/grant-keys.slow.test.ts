import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();
const { ledger } = moim;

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
