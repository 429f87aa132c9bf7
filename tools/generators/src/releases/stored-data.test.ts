import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, PASSWORD, Platform, stateOf, story, textOf, until, writeFolder } from '@moim/testing';
import { download } from '@moim/testing/files';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { postgresTool, readRecord, RECORDS, releases } from './records';
import { FOR_EVER } from './used-platform';

const COLUMNS = `select table_name as table, column_name as name from information_schema.columns where table_schema = 'public'`;

/** Puts the dump in the database's place while no service runs, as before an upgrade. Returns the dump's columns. */
async function startOnDump(moim: Platform, version: string) {
  mkdirSync(moim.dataDir);
  writeFileSync(join(moim.dataDir, 'keys.json'), JSON.stringify(readRecord(version, 'keys')));
  const { databaseUrl } = (await moim.start()).run;
  const psql = (url: string, ...args: string[]) =>
    execFileSync(postgresTool('psql'), ['--no-psqlrc', '--set=ON_ERROR_STOP=1', ...args, url]);

  const services = ['gateway', 'admin-api', 'task-worker'];
  for (const name of services) moim.signal(name, 'SIGSTOP');
  const anew = ['--command=drop database postgres with (force)', '--command=create database postgres'];
  psql(databaseUrl.replace('/postgres?', '/template1?'), ...anew);
  psql(databaseUrl, `--file=${join(RECORDS, version, 'database.sql')}`);
  // FOR_EVER lifts every other deadline, but no setting lifts a workflow's queueTimeout. A suspended turn is never due.
  psql(databaseUrl, '--command=update turns set queued_at = now(), due_at = now() where isfinite(due_at)');
  const columns = await moim.sql(COLUMNS);
  // An upgrade keeps its database. Loaded from a dump, this one would count as restored.
  if (columns.some(({ table }) => table === 'lineage'))
    psql(databaseUrl, '--command=update lineage set home = null, timeline = null, id = default');
  await Promise.all(services.map((name) => moim.restart(name)));
  return columns;
}

/** By release: the permissions that roles have gained since, for what it could not do yet. */
const NEW_PERMISSIONS = { '0.1.0': ['doubt:resolve', 'webhook:write'] };
const withoutNewPermissions = (answers: object, version: string) =>
  JSON.parse(JSON.stringify(answers), (key, value) =>
    key === 'permissions' ? value.filter((each) => !NEW_PERMISSIONS[version]?.includes(each)) : value,
  );

describe.each(releases())('a database that %s has used', (version) => {
  const moim = new Platform({ env: { ...FOR_EVER, MOIM_HOUSEKEEPING_INTERVAL: '500ms' } });
  const facts = readRecord(version, 'facts');
  const { answers, member, diary, transferId, queuedId, doomedIds } = facts;
  const chapter = story();
  let agent: Agent;
  let oldColumns: { table: string; name: string }[];

  beforeAll(async () => {
    oldColumns = await startOnDump(moim, version);
    agent = new Agent(moim.run.gatewayUrls, 'diary', diary.workflowId, diary.cardId, diary.token);
  });
  afterAll(() => moim.dispose());

  chapter('gives all the answers that it gave then', async () => {
    const now = {};
    for (const path of Object.keys(answers)) now[path] = await moim.admin('GET', path);
    expect(withoutNewPermissions(now, version)).toMatchObject(answers);
    expect(await agent.get(diary.completed.id)).toMatchObject(diary.completed);
  });

  chapter(
    'gets no column whose name would make a join of that release ambiguous during the upgrade',
    async () => {
      const reused = (await moim.sql(COLUMNS)).filter(({ table, name }) => {
        const own = oldColumns.filter((old) => old.table === table).map((old) => old.name);
        return own.length > 0 && !own.includes(name) && oldColumns.some((old) => old.name === name);
      });
      expect(reused).toEqual([]);
    },
  );

  chapter('lets its members sign in, and keeps their quotas and external agents', async () => {
    const { token } = await moim.as(null)('POST', 'login', member);
    expect(await moim.as(token)('GET', 'tenants/team-a/quotas')).toMatchObject({ quotas: { workflows: 9 } });
    expect((await moim.json(['status', 'elsewhere'])).external).toBeTruthy();
  });

  chapter('finishes the erasure that was under way, and runs the turn that waited', async () => {
    for (const id of doomedIds)
      await until(async () => (await moim.admin('GET', `tasks/${id}`)).status === 404);
    await moim.json(['resume', 'paused']);
    await until(async () => (await moim.admin('GET', `tasks/${queuedId}`)).state === 'completed');
  });

  chapter('runs neither a stored nor an erased message again', async () => {
    const count = async () => (await moim.admin('GET', 'tasks')).tasks.length;
    const before = await count();
    const { parts } = diary.completed.history[0];
    expect((await agent.send('', { messageId: 'once', parts })).id).toBe(diary.completed.id);
    const { error } = await agent.rpc('SendMessage', {
      message: agent.message('again', { messageId: 'erased' }),
    });
    expect([error !== undefined, await count()]).toEqual([true, before]);
  });

  chapter('takes the answer to an open question, with the memory and the secret of then', async () => {
    const task = await agent.send('yes', { taskId: diary.waitingId });
    const first = diary.completed.history[0].parts[0].text;
    expect([stateOf(task), textOf(task)]).toEqual(['completed', 'second']);
    expect(task.artifacts.at(-1).parts[0].data).toEqual({ said: [first, 'ask', 'yes'], secret: 'secret' });
  });

  chapter("finishes a transfer that waited in a sub-task, by the master's grant", async () => {
    const { state, artifacts } = await moim.json(['send', 'master', 'yes', '--task', transferId]);
    expect([state, artifacts.map(({ name }) => name).sort()]).toEqual(['completed', ['receipt', 'response']]);
  });

  chapter('opens its webhooks, and rolls back to an older revision', async () => {
    const { result } = await agent.rpc('ListTaskPushNotificationConfigs', { taskId: diary.completed.id });
    expect(result.configs).toMatchObject([{ url: expect.stringContaining('127.0.0.1') }]);
    await moim.json(['rollback', 'diary', '1']);
    expect(textOf(await agent.send('hello'))).toBe('first');
  });

  // Release 0.1.0 had none of the data that follows.
  if (version === '0.1.0') return;
  const { files, runs, customers, declarations, heldId } = facts;
  const payments = () =>
    new Agent(moim.run.gatewayUrls, 'payments', runs.workflowId, runs.cardId, runs.token);

  chapter("gives a task's files, and starts a workflow from its large file and its environment", async () => {
    const archive = new Agent(moim.run.gatewayUrls, 'archive', files.workflowId, files.cardId, files.token);
    for (const [path, text] of Object.entries(files.contents))
      expect(String((await download(moim.run.gatewayUrls[0] + path, files.token)).bytes)).toBe(text);
    expect(textOf(await archive.send('hello'))).toBe(files.answer);
  });

  chapter('replays a run that waited at a question, with the outcomes of then', async () => {
    const task = await payments().send('yes', { taskId: runs.asking.id });
    expect(textOf(task)).toBe(`${textOf(runs.asking)} yes Decimal('0.10')`);
  });

  chapter('takes the decision on a doubt', async () => {
    const [{ id }] = (await moim.admin('GET', `doubts?taskId=${runs.inDoubtId}`)).doubts;
    await moim.json(['doubts', 'resolve', String(id), '--done', '--result', '"found"']);
    expect(textOf(await payments().settled(runs.inDoubtId))).toBe('found');
  });

  chapter('undoes the effect of a sleeping run that is canceled', async () => {
    await payments().cancel(runs.sleepingId);
    const task = await payments().settled(runs.sleepingId);
    const { entries } = await moim.admin('GET', `tasks/${runs.sleepingId}/journal`);
    expect([stateOf(task), entries.at(-1)]).toMatchObject(['canceled', { kind: 'undo', state: 'done' }]);
  });

  chapter("makes a task at its schedule's next tick", async () => {
    await moim.sql('update schedules set next_at = now() where workflow_id = $1', [runs.workflowId]);
    const ticks = `tasks?workflowId=${runs.workflowId}&caller=schedule:report&state=completed`;
    expect(await until(async () => (await moim.admin('GET', ticks)).tasks.length)).toBe(1);
  });

  chapter('lets a task go on that a restore has held', async () => {
    await moim.json(['restore', 'release', heldId]);
    await until(async () => (await moim.admin('GET', `tasks/${heldId}`)).state === 'completed');
  });

  chapter('finds nothing to change in the declarations of then', async () => {
    const { stdout } = await moim.cli(declarations.command, { stdin: declarations.yaml });
    expect(stdout).toBe('Nothing to change.\n');
  });

  const loans = () => {
    const { workflowId, cardId, token, userToken } = customers;
    return new Agent(moim.run.gatewayUrls, 'loans', workflowId, cardId, token).forCustomer(userToken);
  };

  chapter('knows a customer again, with their tasks and memory, and signs a token for them', async () => {
    expect(stateOf(await loans().get(customers.approvedId))).toBe('completed');
    const [subject, visits, token] = textOf(await loans().send('visit')).split(' ');
    const { keys } = await moim.json(['signing-keys', 'export', 'tokens']);
    const { payload } = await jwtVerify(token, createLocalJWKSet({ keys }), { audience: 'ledger' });
    expect([subject, visits, payload.sub]).toEqual(['mina', '4', 'mina']);
  });

  chapter('takes the decision on an open request for approval', async () => {
    const kim = moim.as((await moim.as(null)('POST', 'login', { name: 'kim', password: PASSWORD })).token);
    const { id } = await until(async () => (await kim('GET', 'approvals?state=open')).approvals[0]);
    const { digest } = await kim('GET', `approvals/${id}`);
    await kim('POST', `approvals/${id}/decisions`, { decision: 'approve', digest });
    await until(async () => textOf(await loans().get(customers.waitingId)) === 'paid out');
  });

  chapter('verifies the evidence of then, and says the same of that task now', async () => {
    const keys = await moim.json(['signing-keys', 'export', 'evidence']);
    await writeFolder(moim.folder, {
      'keys.json': JSON.stringify(keys),
      'then.json': JSON.stringify(customers.evidence),
    });
    await moim.json(['evidence', 'verify', 'then.json', '--keys', 'keys.json']);
    const { evidence } = await moim.json(['tasks', 'evidence', customers.approvedId]);
    expect(evidence.tasks).toMatchObject(customers.evidence.evidence.tasks);
  });
});
