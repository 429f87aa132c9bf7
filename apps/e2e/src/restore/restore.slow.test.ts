/** A backup is made while tasks are open. They go on and pay. Then the backup is restored. */
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, python, stateOf, story, textOf, until, usePlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { durable, keyOf, post, runsOn } from '../durable/scripted';
import { scriptedAgent, taskIn } from '../external/scripted-agent';
import { expectSum } from '../telemetry/backend';

const moim = usePlatform({ env: { MOIM_OUTBOUND_ALLOW: '127.0.0.1' } });
const { doubtOf, suspended, callbackOf } = runsOn(moim);
const chapter = story();

const DURABLE = python`
  import ledger, moim

  async def pay(name):
      await ledger.note(name)
      return "paid"

  async def refund(name):
      await ledger.note(f"{name} refund")

  async def run(data):
      name = data["question"]
      if name == "undone":
          await moim.effect("debit", pay, name, undo=refund)
      if name == "called":
          callback = moim.callback("bank")
          yield {"event": "status", "data": callback.url}
          await callback.wait()
      elif name != "direct":
          await moim.ask("Pay?")
      yield await moim.effect("pay", pay, name, check=lambda _: moim.NOT_DONE)
`;

const PLAIN = python`
  import ledger, moim
  async def run(data):
      if data["question"] == "ask":
          return {"a2a_status": "input-required", "text": "Pay?"}
      if data["question"] == "busy":
          await ledger.hold("busy")
      else:
          await ledger.note(f"plain {data['question']}")
      return "done"
`;

const master = (callee: Agent) => python`
  import moim
  async def run(data):
      if data["question"] == "ask":
          return {"a2a_status": "input-required", "text": "Pay?"}
      return (await moim.call(${String(callee.cardId)}, "direct")).text
`;

const agents: Record<string, Agent> = {};
const tasks: Record<string, string> = {};
let callbackPath: string;
let far: Awaited<ReturnType<typeof scriptedAgent>>;

const at = (name: string) => agents[name].through(moim.run.gatewayUrls[0]);
const answer = (name: string, task: string) => at(name).send('yes', { taskId: tasks[task] });
const tryToAnswer = (name: string, task: string) =>
  at(name).rpc('SendMessage', { message: at(name).message('yes', { taskId: tasks[task] }) });
const callBack = () => post(moim.run.gatewayUrls[0] + callbackPath);
const paid = (...names: string[]) => names.map((name) => moim.ledger.count(name));
const held = async () =>
  Object.fromEntries((await moim.json(['restore', 'list'])).map(({ id, phase }) => [id, phase]));

chapter('the open tasks pay after the backup, and a plain restart holds nothing', async () => {
  agents.durable = await moim.deploy(DURABLE, durable());
  agents.plain = await moim.deploy(PLAIN, { sandbox: { concurrency: 1 } });
  agents.master = await moim.deploy(master(agents.durable), { secrets: keyOf(agents.durable) });
  const schedules = [{ name: 'rent', cron: '0 9 29 2 *', timezone: 'UTC', text: 'rent' }];
  agents.scheduled = await moim.deploy(ECHO, { manifest: { schedules } });
  for (const name of ['paid', 'unpaid', 'undone']) tasks[name] = (await agents.durable.send(name)).id;
  tasks.called = (await agents.durable.start('called')).id;
  callbackPath = new URL(await callbackOf(agents.durable, tasks.called)).pathname;
  await suspended(tasks.called);
  far = await scriptedAgent({ SendMessage: () => taskIn('INPUT_REQUIRED', 'Pay?') });
  agents.far = await moim.agent(
    (await moim.admin('PUT', 'tenants/default/external-agents/far', { cardUrl: far.url })).id,
  );
  tasks.far = (await agents.far.send('pay')).id;
  tasks.master = (await agents.master.send('ask')).id;
  tasks.asked = (await agents.plain.send('ask')).id;
  tasks.busy = (await agents.plain.start('busy')).id;
  await moim.ledger.reached('busy');
  await moim.admin('POST', `workflows/${agents.plain.workflowId}/pause`);
  tasks.queued = (await agents.plain.start('queued')).id;

  await moim.stop();
  execFileSync('cp', ['-a', moim.dataDir, join(moim.folder, 'backup')]);
  await moim.start();
  expect(await moim.json(['restore', 'status'])).toMatchObject({ isClosed: false, held: 0, sign: null });
  await moim.admin('POST', `workflows/${agents.plain.workflowId}/resume`);
  for (const name of ['paid', 'undone']) await answer('durable', name);
  await Promise.all([answer('plain', 'asked'), answer('master', 'master'), callBack()]);
  await at('durable').settled(tasks.called);
  expect(paid('paid', 'called', 'direct', 'plain yes', 'plain queued')).toEqual([1, 1, 1, 1, 1]);
});

chapter('the restored platform lets no caller in, and holds every open task', async () => {
  await moim.stop();
  rmSync(moim.dataDir, { recursive: true });
  execFileSync('cp', ['-a', join(moim.folder, 'backup'), moim.dataDir]);
  await moim.start();
  await moim.admin('POST', `workflows/${agents.plain.workflowId}/resume`);
  await moim.sql(`update schedules set next_at = '2000-02-29T09:00Z'`);
  tasks.tick = (
    await until(
      async () =>
        (await moim.admin('GET', `restore/tasks?workflowId=${agents.scheduled.workflowId}`)).tasks[0],
    )
  ).id;

  const refused = await at('plain').fetch({
    jsonrpc: '2.0',
    id: 1,
    method: 'GetTask',
    params: { id: tasks.asked },
  });
  expect([refused.status, await refused.text(), await callBack()]).toEqual([
    503,
    expect.stringContaining('restored'),
    503,
  ]);
  expect(await held()).toEqual({
    ...Object.fromEntries(
      ['paid', 'unpaid', 'undone', 'master', 'asked', 'far'].map((name) => [tasks[name], 'question']),
    ),
    [tasks.called]: 'suspended',
    [tasks.busy]: 'running',
    [tasks.queued]: 'waiting',
    [tasks.tick]: 'waiting',
  });
  await expectSum(moim, 1, 'moim_restore_closed');
  await expectSum(moim, 10, 'moim_restore_held');
});

chapter('once it is open, new tasks run, and held ones stay as they are', async () => {
  await moim.json(['restore', 'open']);
  await until(async () => (await callBack()) === 202);
  expect(textOf(await at('plain').send('new'))).toBe('done');
  const refusals = [await tryToAnswer('plain', 'asked'), await tryToAnswer('durable', 'paid')];
  for (const name of ['undone', 'called'])
    refusals.push(await at('durable').rpc('CancelTask', { id: tasks[name] }));
  for (const { error } of refusals) expect(error.message).toContain('holds this task');

  const listed = (await at('plain').rpc('ListTasks', {})).result.tasks.map(({ id }) => id);
  expect(listed).toEqual(expect.arrayContaining([tasks.busy, tasks.queued]));
  expect(await moim.admin('POST', 'erasures/preview', { caller: 'schedule:rent' })).toMatchObject({
    total: { tasks: 1 },
  });
  expect(paid('paid', 'called', 'undone refund', 'plain yes', 'plain queued')).toEqual([1, 1, 0, 1, 1]);
});

chapter('a discarded task fails, and a wrong id decides nothing', async () => {
  const mistaken = await moim.cli(['restore', 'discard', tasks.asked, crypto.randomUUID()]);
  expect([mistaken.stderr, (await held())[tasks.asked]]).toEqual([
    expect.stringContaining('is not held'),
    'question',
  ]);
  expect((await moim.cli(['restore', 'release'])).stderr).toContain('Name the tasks');

  expect(await moim.json(['restore', 'discard', tasks.asked, tasks.queued])).toEqual({ tasks: 2 });
  for (const name of ['asked', 'queued']) {
    const task = await at('plain').settled(tasks[name]);
    expect([stateOf(task), JSON.stringify(task.metadata)]).toEqual([
      'failed',
      expect.stringContaining('"restored"'),
    ]);
  }
});

chapter('a discarded task is not canceled at its external agent, where it may have gone on', async () => {
  await moim.json(['restore', 'discard', '--workflow', 'far']);
  expect([stateOf(await at('far').settled(tasks.far)), far.callsOf('CancelTask')]).toEqual(['failed', []]);
});

chapter('a task that is known to have done nothing goes on as usual', async () => {
  expect(await moim.json(['restore', 'release', tasks.unpaid, '--nothing-lost'])).toEqual({ tasks: 1 });
  expect(textOf(await answer('durable', 'unpaid'))).toBe('paid');
  expect(paid('unpaid')).toEqual([1]);
});

chapter(
  'any other waits for a person before an effect, an undo or a new sub-task, whatever its check says',
  async () => {
    expect(await moim.json(['restore', 'release', '--all'])).toEqual({ tasks: 6 });
    expect(stateOf(await at('plain').settled(tasks.busy))).toBe('failed');
    await until(async () => (await moim.admin('GET', `tasks/${tasks.tick}`)).state === 'completed');
    await at('durable').start('yes', { taskId: tasks.paid });
    await at('master').start('yes', { taskId: tasks.master });
    await moim.admin('POST', `tasks/${tasks.undone}/cancel`);
    const doubts = await Promise.all(['paid', 'called', 'undone'].map((name) => doubtOf(tasks[name])));
    const subTask = await until(async () => (await moim.admin('GET', 'restore/tasks')).tasks[0]);
    expect([subTask.parentTaskId, ...doubts.map(({ reason }) => reason)]).toEqual([
      tasks.master,
      'restored',
      'restored',
      'restored',
    ]);
    expect(paid('paid', 'called', 'undone refund', 'direct', 'busy')).toEqual([1, 1, 0, 1, 1]);

    await moim.json(['doubts', 'resolve', String(doubts[0].id), '--done', '--result', '"found"']);
    await moim.json(['doubts', 'resolve', String(doubts[2].id), '--not-done']);
    expect(textOf(await at('durable').settled(tasks.paid))).toBe('found');
    expect(stateOf(await at('durable').settled(tasks.undone))).toBe('canceled');
    expect(paid('paid', 'undone refund')).toEqual([1, 1]);
    tasks.sub = subTask.id;
  },
);

chapter('the audit log has the restore and each decision', async () => {
  const { entries } = await moim.admin('GET', 'audit?action=restore');
  expect([...new Set(entries.map(({ action }) => action))].reverse()).toEqual(
    ['detect', 'open', 'discard', 'release'].map((verb) => `restore.${verb}`),
  );
  expect(entries.at(-1).details).toMatchObject({ sign: 'declared', held: 9 });
  expect(entries.findLast(({ action }) => action === 'restore.discard')).toMatchObject({
    tenant: 'default',
    details: { tasks: [tasks.asked, tasks.queued] },
  });
});

chapter(
  'running services notice lost commits, and "nothing lost" keeps the suspicion of the earlier restore',
  async () => {
    const before = moim.pids('gateway');
    await moim.sql('update lineage set beat = beat - 60000');
    await until(() => moim.pids('gateway').every((pid) => !before.includes(pid)));
    await until(async () => {
      const { sign, held: count } = await moim.admin('GET', 'restore').catch(() => ({}));
      return sign === 'lost-commits' && count === 3;
    });
    await moim.json(['restore', 'release', '--all', '--nothing-lost']);
    expect((await doubtOf(tasks.sub)).reason).toBe('restored');
    expect(paid('direct')).toEqual([1]);
  },
);
