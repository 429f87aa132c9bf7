/** Uses a platform in every way that stores something, and notes what a later version must still answer. */
import { adminApi, bodyOf, PASSWORD, type Platform, present, python, until } from '@moim/testing/harness';
import { CREDENTIAL, sdkAgent } from '@moim/testing/sdk-agent';
import { webhook } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import { z } from 'zod';
import { leaveAgentState } from './used-agents';
import { leaveCustomers } from './used-customers';
import { leaveDeclarations } from './used-declarations';
import { leaveFiles } from './used-files';
import { leaveRuns } from './used-runs';

/** So that nothing of the record expires, however late it is opened. */
export const FOR_EVER = {
  MOIM_PUBLIC_URL: 'https://agents.example.com',
  MOIM_TASK_RETENTION: '36500d',
  MOIM_INPUT_TIMEOUT: '36500d',
  MOIM_LOG_RETENTION: '36500d',
  MOIM_SPAN_RETENTION: '36500d',
  MOIM_GRANT_KEY_LIFETIME: '36500d',
};

/** The tables that a record has no row of. Any other that is empty is a kind of data which no later release would be tried on. */
const LEFT_EMPTY = [
  // These rows last only while a process runs or a transfer is under way.
  'controller_lease',
  'key_holders',
  'loose_blobs',
  // Only the controller on Kubernetes writes it.
  'namespace_bindings',
];

/** What is read here of the `--json` of "moim send" and "moim trace". */
const sent = z.object({ taskId: z.string() });
const traced = z.object({ spans: z.array(z.unknown()) });

const succeeded = z.object({ status: z.literal(200) });

const AWKWARD = 'nul \0, half \ud800, 한글 🙂';

const diary = (greeting: string) => python`
  import os

  def run(data):
      said = data["memory"].setdefault("said", [])
      said.append(data["question"])
      print("turn", data["a2a"]["turn"])
      if data["question"] == "fail":
          raise ValueError("as asked")
      if data["question"] == "ask":
          return {"text": "Sure?", "a2a_status": "input-required"}
      entry = {"said": said, "secret": os.environ["TOKEN"][::-1]}
      return {"text": "${greeting}", "a2a_artifacts": [{"name": "entry", "parts": [{"data": entry}, {"raw": "AP8="}]}]}
`;

const LONG_STREAM = python`
  async def run(data):
      for number in range(30):
          yield {"event": "status", "data": str(number)}
`;

async function setUpTeam(moim: Platform): Promise<void> {
  await moim.member('ada', { default: 'developer', 'team-a': 'owner' });
  await moim.admin('POST', 'members', { name: 'invited' });
  await moim.json(['tokens', 'create', 'ci']);
  await moim.as(null)('POST', 'login/device', { machine: 'laptop' });
  await moim.json(['quotas', 'set', 'team-a', '--workflows', '9']);
}

async function keepDiary(moim: Platform) {
  const options = { name: 'diary', secrets: { TOKEN: 'terces' }, files: { 'ledger.py': '' } };
  await moim.deploy(diary('first'), options);
  const agent = await moim.deploy(diary('second'), options);
  const inDiary = { contextId: 'diary' };
  const completed = await agent.send(AWKWARD, { ...inDiary, messageId: 'once' });
  const waiting = await agent.send('ask', inDiary);
  await agent.send('fail');
  await agent.cancel((await agent.send('ask')).id);
  await agent.genosSend('from GenOS');
  const erased = await agent.send('forget me', { messageId: 'erased' });
  await moim.json(['erase', '--task', erased.id, '--yes']);

  const hook = await webhook();
  await agent.rpc('CreateTaskPushNotificationConfig', {
    taskId: completed.id,
    url: hook.url,
    token: 'hook',
  });
  const params = { path: { taskId: completed.id } };
  await until(async () => {
    const { webhooks } = await bodyOf(adminApi(moim).GET('/api/admin/tasks/{taskId}/pushes', { params }));
    return webhooks[0]?.owed === 0;
  });
  return { agent, completed, waiting };
}

/** Leaves a task of which a sub-task has been erased. */
async function eraseSubTask(moim: Platform): Promise<void> {
  const { taskId } = sent.parse(await moim.json(['send', 'master', 'Send 1000 won to Mom']));
  await moim.json(['send', 'master', 'no', '--task', taskId]);
  const [subTask] = await moim.sql<{ id: string }>('select id from tasks where parent_task_id = $1', [
    taskId,
  ]);
  await moim.json(['erase', '--task', present(subTask, 'a sub-task').id, '--yes']);
}

/** A task with so many events that a read stores a snapshot of it. */
async function streamLong(moim: Platform): Promise<string> {
  const agent = await moim.deploy(LONG_STREAM, { name: 'long', files: { 'ledger.py': '' } });
  const { id } = await agent.send('go');
  await until(async () => (await agent.get(id), await moim.sql('select from task_snapshots')).length);
  return `tasks/${id}`;
}

/** A turn that waits behind a pause, one that a restore holds, a link to a deleted sub-task, and an erasure that no worker has got to. */
async function leaveWorkUndone(moim: Platform) {
  const paused = await moim.deploy(ECHO, {
    name: 'paused',
    sandbox: { queueTimeout: '24h' },
    files: { 'ledger.py': '' },
  });
  const [doomed, child] = [await paused.send('doomed'), await paused.send('its sub-task')];
  await moim.json(['pause', 'paused']);
  const [queued, held] = [await paused.start('queued'), await paused.start('held')];
  await moim.sql('insert into holds values ($1, $2)', [held.id, paused.workflowId]);
  await moim.sql(
    'with moved as (delete from turns where task_id = $1 returning *) insert into held_turns select * from moved',
    [held.id],
  );
  await moim.sql('insert into later_parents values ($1, $2)', [doomed.id, child.id]);
  // A worker does this only after hundreds of turns.
  await moim.sql('select raise_floor($1)', [paused.workflowId]);
  moim.signal('task-worker', 'SIGSTOP');
  await moim.sql('insert into doomed_tasks values (gen_random_uuid(), $1)', [doomed.id]);
  return { queuedId: queued.id, heldId: held.id, doomedIds: [doomed.id, child.id] };
}

/** Reads whose answers do not depend on the time or on what runs. */
async function lastingPaths(moim: Platform, workflowId: number): Promise<string[]> {
  const { tasks } = await bodyOf(adminApi(moim).GET('/api/admin/tasks'));
  const { entries } = await bodyOf(adminApi(moim).GET('/api/admin/audit'));
  const own = ['revisions', 'revisions/1', 'keys', 'secrets'].map(
    (path) => `workflows/${workflowId}/${path}`,
  );
  return [
    ...['tenants', 'members', 'grants', 'chat-apps', `tasks?workflowId=${workflowId}`],
    ...['tenants/team-a/roles', 'tenants/default/tokens'],
    ...own,
    ...tasks.flatMap(({ id, workflowId }) => [
      `tasks/${id}`,
      `tasks/${id}/pushes`,
      `workflows/${workflowId}/logs?taskId=${id}`,
    ]),
    `tasks/${present(tasks.at(-1), 'a task').id}/timeline`,
    `audit?before=${present(entries[0], 'an audit entry').id}`,
  ];
}

/** It leaves the workers paused. */
export async function usePlatformFully(moim: Platform) {
  await setUpTeam(moim);
  const { agent, completed, waiting } = await keepDiary(moim);
  const far = await sdkAgent({ protocol: 'JSONRPC 1.0', streams: true });
  await moim.json(['agents', 'register', 'elsewhere', far.url, '--credential'], CREDENTIAL);
  await moim.json(['send', 'elsewhere', 'Hello']);
  await eraseSubTask(moim);
  const transfer = sent.parse(await moim.json(['send', 'master', 'Send 50000 won to Mom']));
  await until(async () => traced.parse(await moim.json(['trace', transfer.taskId])).spans.length > 5);
  await until(async () => (await moim.sql('select from tallies')).length);

  // Before the runs, because one of those may have woken by the time that the record is opened.
  const paths = await lastingPaths(moim, agent.workflowId);
  const files = await leaveFiles(moim);
  const declarations = await leaveDeclarations(moim);
  const customers = await leaveCustomers(moim);
  paths.push(await streamLong(moim), ...customers.lastingPaths, ...(await leaveAgentState(moim)));
  const runs = await leaveRuns(moim);
  const answers: Record<string, unknown> = {};
  for (const path of [...paths, ...runs.lastingPaths]) {
    answers[path] = await moim.admin('GET', path);
    if (!succeeded.safeParse(answers[path]).success) throw new Error(`GET ${path} was refused`);
  }
  const { workflowId, cardId, token } = agent;
  return {
    answers,
    member: { name: 'ada', password: PASSWORD },
    diary: { workflowId, cardId, token, completed, waitingId: waiting.id },
    transferId: transfer.taskId,
    files,
    runs: runs.facts,
    customers: customers.facts,
    declarations,
    ...(await leaveWorkUndone(moim)),
  };
}

export async function checkEveryTableIsUsed(moim: Platform): Promise<void> {
  const tables = await moim.sql<{ name: string }>(
    `select relname as name from pg_class
     where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition order by 1`,
  );
  const unused = [];
  for (const { name } of tables.filter(({ name }) => !LEFT_EMPTY.includes(name)))
    if ((await moim.sql(`select from ${name} limit 1`)).length === 0) unused.push(name);
  if (unused.length > 0) throw new Error(`used-platform.ts leaves no row in ${unused.join(', ')}`);
}
