import { randomUUID } from 'node:crypto';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { webhook } from '@moim/testing/servers';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

/** Puts the message everywhere that a step can. One that begins with "hold" waits at the ledger, and outlasts a cancel. */
const step = (call: string) => python`
  import asyncio, ledger, moim

  async def run(data):
      text = data["question"]
      await ledger.note("ran " + text)
      if text == "recall":
          return " ".join(data["memory"])
      data["memory"][text] = text
      print("heard", text)
      if text.startswith("hold"):
          try:
              await ledger.hold(text)
          except asyncio.CancelledError:
              await ledger.hold("canceled " + text)
      ${call}
      print("finished", text)
      await ledger.note("left " + text)
      return {"text": text, "a2a_artifacts": [{"name": text, "parts": [{"data": {"text": text}}]}]}
`;
const callOf = (name: string) =>
  `await asyncio.gather(moim.call("${name}", "sub " + text), return_exceptions=True)`;

let front: Agent;
let owner: string;
const newMarker = () => `marker-${randomUUID()}`;
const erase = (selection: object) => moim.as(owner)('POST', 'erasures', selection);
const logged = (text: string) =>
  until(
    async () =>
      (await moim.sql('select from workflow_logs where text::text = $1', [JSON.stringify(text)])).length,
  );

/** Deploys `front`, which calls `middle` of another tenant, which calls `back`. Resolves to the first. */
async function deployChain(prefix = ''): Promise<Agent> {
  let agent = await moim.deploy(step(''), { name: `${prefix}back`, manifest: { tenant: 'vault' } });
  for (const [tenant, name] of [
    ['vault', `${prefix}middle`],
    ['desk', `${prefix}front`],
  ]) {
    const callee = `vault/${agent.name}`;
    const options = { name, manifest: { tenant, calls: [callee] } };
    await moim.admin('POST', 'revisions', moim.upload(step(callOf(callee)), options));
    await moim.decide('approve', `${tenant}/${name}`, callee);
    agent = await moim.deploy(step(callOf(callee)), options);
  }
  return agent;
}

beforeAll(async () => {
  for (const name of ['desk', 'vault']) await moim.admin('POST', 'tenants', { name });
  owner = await moim.member('owner', { desk: 'owner' });
  front = await deployChain();
});

test('after erasing a conversation, its marker is in no table and no Redis key, and only an audit entry is left', async () => {
  const [marker, other] = [newMarker(), newMarker()];
  const [hook, began] = [await webhook(() => 500), new Date().toISOString()];
  const { result } = await front.rpc('SendMessage', {
    message: front.message(marker, { messageId: marker, contextId: marker, metadata: { marker } }),
    configuration: {
      taskPushNotificationConfig: { id: marker, url: `${hook.url}/${marker}`, token: marker },
    },
  });
  await front.send(`${marker} again`, { contextId: marker });
  const kept = await front.send(other);
  await logged(`finished ${other}`);
  await until(async () => (await moim.sql('select from push_attempts')).length);
  expect(await moim.placesOf(marker)).toEqual(
    expect.arrayContaining(['conversations', 'task_events', 'tasks', 'workflow_logs']),
  );

  const asOwner = { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: owner };
  expect(await moim.json(['erase', '--conversation', marker], '', asOwner)).toMatchObject({
    erased: false,
    total: { tasks: 6, memories: 3, webhooks: 1, unfinished: 0 },
    workflows: expect.arrayContaining([
      expect.objectContaining({ workflow: 'desk/front', tasks: 2, messages: 4, logLines: 4 }),
      expect.objectContaining({ workflow: null, tasks: 4 }),
    ]),
  });
  expect(stateOf(await front.get(result.task.id))).toBe('completed');
  expect(await moim.json(['erase', '--conversation', marker, '--yes'], '', asOwner)).toMatchObject({
    erased: true,
    finished: true,
  });

  expect(await moim.placesOf(marker)).toEqual([]);
  expect(await moim.placesOf(result.task.id)).toEqual([]);
  expect(await front.get(kept.id)).toEqual(kept);
  expect(await moim.placesOf(`sub sub ${other}`)).toEqual(['conversations', 'task_events', 'workflow_logs']);
  const { entries } = await moim.admin('GET', `audit?action=conversation.erase&since=${began}`);
  expect(
    entries.map(({ tenant, target, details }) => [tenant, target.split(':')[0], details.tasks]).sort(),
  ).toEqual([
    ['desk', 'conversation', 2],
    ['vault', 'sub-tasks', 4],
  ]);
});

test('a turn that is still running writes nothing back, starts no sub-task, and its caller is told', async () => {
  const marker = `hold ${newMarker()}`;
  const blocked = front.rpc('SendMessage', { message: front.message(marker, { contextId: 'running' }) });
  await ledger.reached(marker);
  expect((await erase({ conversation: 'running' })).total).toMatchObject({ tasks: 1, unfinished: 1 });
  expect((await blocked).error.code).toBe(-32001);

  await ledger.reached(`canceled ${marker}`);
  ledger.release(`canceled ${marker}`);
  await ledger.reached(`left ${marker}`);
  const later = newMarker();
  await front.send(later);
  await logged(`finished ${later}`);
  expect(ledger.count(`ran sub ${marker}`)).toBe(0);
  expect(await moim.placesOf(marker)).toEqual([]);
});

test("erasing one task keeps the conversation's others, and one of them that has read its memory cannot restore it", async () => {
  const [marker, held] = [newMarker(), `hold ${newMarker()}`];
  const { id, contextId } = await front.send(marker);
  const running = await front.start(held, { contextId });
  await ledger.reached(held);
  await erase({ task: id });
  ledger.release(held);
  expect(stateOf(await front.settled(running.id))).toBe('completed');
  expect(await moim.placesOf(marker)).toEqual([]);
  expect(textOf(await front.send('recall', { contextId })) ?? '').toBe('');
});

test.concurrent('a late retry of an erased message does not run again', async () => {
  const message = front.message(newMarker());
  await erase({ task: (await front.rpc('SendMessage', { message })).result.task.id });
  expect((await front.rpc('SendMessage', { message })).error.message).toContain('erased');
  expect(ledger.count(`ran ${message.parts[0].text}`)).toBe(1);
});

test("two callers' conversations of one name are told apart, and a caller goes with its waiting tasks", async () => {
  const [ann, bob] = await Promise.all(
    ['ann', 'bob'].map((caller) => moim.agent(front.workflowId, { caller })),
  );
  const marker = newMarker();
  await ann.send(marker, { contextId: 'shared' });
  const kept = await bob.send('hi', { contextId: 'shared' });
  expect(await erase({ conversation: 'shared' })).toMatchObject({
    status: 409,
    message: expect.stringContaining('Name the caller too'),
  });

  await moim.admin('POST', `workflows/${front.workflowId}/pause`);
  await Promise.all(Array.from({ length: 250 }, () => ann.start(`waiting ${marker}`)));
  expect((await erase({ caller: 'ann' })).total).toMatchObject({ tasks: 253, unfinished: 250 });
  await moim.admin('POST', `workflows/${front.workflowId}/resume`);
  expect(textOf(await bob.send('recall', { contextId: kept.contextId }))).toBe('hi');
  expect(ledger.count(`ran waiting ${marker}`)).toBe(0);
  expect(await moim.placesOf(marker)).toEqual([]);
});

test('an erasure that admin-api does not live to finish is finished by a worker', async () => {
  const marker = newMarker();
  const { id } = await front.send(marker);
  const lock = await moim.lock(`select pg_advisory_xact_lock(hashtext('moim erasure'))`);
  const cutOff = erase({ task: id }).catch(() => 'cut off');
  await until(async () => (await moim.sql('select from doomed_tasks')).length);
  await moim.restart('admin-api');
  expect(await cutOff).toBe('cut off');
  expect(await moim.placesOf(marker)).not.toEqual([]);
  await lock.release();
  await until(async () => (await moim.placesOf(marker)).length === 0);
});

test.concurrent("a background task's work is no longer put down to the turn that started it", async () => {
  const agent = await moim.deploy(python`
    import asyncio

    async def tick():
        while True:
            print("tick")
            await asyncio.sleep(0.2)

    async def run(data):
        global ticking
        ticking = asyncio.create_task(tick())
        return "started"
  `);
  const { id } = await agent.send('hi');
  const owners = async () => [...new Set((await moim.workflowLogs(agent)).map(({ taskId }) => taskId))];
  await until(async () => (await owners()).length === 2);
  expect(await owners()).toEqual([id, null]);
  await moim.admin('POST', `workflows/${agent.workflowId}/stop`);
});

test.concurrent('an erasure finds its way through a workflow that has been deleted since', async () => {
  const marker = newMarker();
  const { id } = await (await deployChain('passing-')).send(marker);
  const [middle] = (await moim.admin('GET', 'workflows?name=passing-middle')).workflows;
  await moim.admin('DELETE', `workflows/${middle.id}`);
  await until(async () => (await moim.sql('select from workflows where id = $1', [middle.id])).length === 0);
  expect((await erase({ task: id })).total.tasks).toBe(2);
  expect(await moim.placesOf(marker)).toEqual([]);
});

test.each([
  [{}, 400, 'Name a task'],
  [{ task: randomUUID(), caller: 'ann' }, 400, 'Name a task'],
  [{ conversation: 'never\0said' }, 404, 'no such conversation'],
  [{ caller: 'nobody' }, 404, 'no such caller'],
])('%j is refused', async (selection, status, cause) => {
  expect(await erase(selection)).toEqual({
    status,
    message: expect.stringContaining(cause),
    code: expect.any(String),
    values: expect.any(Object),
  });
});

test.concurrent(
  'an erasure that keeps failing says so, holds up no other, and is finished once it can be',
  async () => {
    const agent = await moim.deploy(step(''));
    const [stuck, next] = [await agent.send(newMarker()), await agent.send(newMarker())];
    const exists = async ({ id }) => (await moim.sql('select from tasks where id = $1', [id])).length > 0;
    await moim.sql(`create trigger stuck before delete on tasks for each row when (old.id = '${stuck.id}')
                  execute function refuse_change()`);
    expect(await moim.admin('POST', 'erasures', { task: stuck.id })).toMatchObject({ finished: false });

    // As if admin-api had died after recording it. Its id sorts after the other's.
    await moim.sql(`insert into doomed_tasks values ('ffffffff-ffff-4fff-bfff-ffffffffffff', $1)`, [next.id]);
    await until(async () => !(await exists(next)));
    expect(await exists(stuck)).toBe(true);
    await moim.sql('drop trigger stuck on tasks');
    await until(async () => !(await exists(stuck)));
  },
);
