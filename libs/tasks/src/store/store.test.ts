/** The statements themselves, on a database that no worker touches. */
import { randomUUID } from 'node:crypto';
import { Batcher, Database, isDatabaseOutage, migrate } from '@moim/database';
import { until, useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { v7 as uuidV7 } from 'uuid';
import { canceled } from '../final-statuses';
import { eraseBatch } from '../erasure/erase-batch';
import { addPendingErasure } from '../erasure/pending-erasures';
import { encodeEvent } from '../events';
import { NO_CUSTOMER } from '../scope';
import { acceptMessages } from './accept';
import { claimTurns } from './claim';
import { claimOf } from './claim-row';
import { commitTurns } from './commit';
import { endIdleTasks } from './end-idle';
import { renewLeases, requestCancel, requeueTurn, takeOverTurns } from './leases';
import { routeQueue } from './queues';
import { readTask } from './read';
import { deleteExpiredTasks, purgeTasks } from '../deletion/retention';
import { openingInputOf, readTurnInputs } from './turn-input';

const moim = useSharedPlatform();
const DAY = 86_400_000;
const scope = { tenantId: 1, workflowId: 1, caller: 'key:a', customerId: NO_CUSTOMER };
const deploymentId = randomUUID();
const offer = {
  kind: 'sandbox' as const,
  deploymentId,
  superseded: [],
  sandboxes: [{ name: 's', deploymentId, bootId: 'b' }],
};
let url: string, database: Database;

const open = () => new Database(url, 4, () => undefined);
const rows = async (text: string): Promise<any[]> => (await sql.raw(text).execute(database.queries)).rows;

beforeEach(async () => {
  url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
  await Promise.all(Array.from({ length: 6 }, () => migrate(url)));
  database = open();
  await routeQueue(database.queries, 1, {
    workflow: 'default/one',
    serving: { destination: offer, concurrency: 1000, queueTimeoutMs: DAY },
    superseded: [],
  });
});
afterEach(() => database.close());

const acceptance = (fields = {}) => ({
  scope,
  taskId: uuidV7(),
  afterSeq: 0,
  conversationId: randomUUID(),
  contextId: 'c',
  opensConversation: false,
  dialect: '1.0' as const,
  parentTaskId: undefined,
  trace: {},
  messageKey: randomUUID(),
  message: encodeEvent({
    kind: 'message',
    message: { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'hi' }] },
  }),
  request: '{}',
  bytes: 1,
  ...fields,
});

async function claimed(count = 1, leaseMs = DAY, fields = () => ({})) {
  await acceptMessages(
    database,
    1,
    100_000,
    Array.from({ length: count }, () => acceptance(fields())),
  );
  return (await claimTurns(database, 1, offer, leaseMs)).rows.map((row) => claimOf(1, row));
}

const change = (claim, state?, memory?) => ({
  claim,
  outputs: 1,
  events: [encodeEvent({ kind: 'status', state: state ?? 'working' })],
  next: state ? { kind: 'end', state } : { kind: 'continue' },
  memory,
});
const commit = async (...args: Parameters<typeof change>) =>
  (await commitTurns(database, [change(...args)], DAY))[0];
const recordOf = async ({ taskId }) => (await readTask(database, scope, taskId)).record;

test('replicas that start together apply each migration once', async () => {
  expect(await rows('select name from kysely_migration order by name')).toEqual([
    { name: '0001-teams' },
    { name: '0002-registry' },
    { name: '0003-tasks' },
    { name: '0004-pushes' },
    { name: '0005-telemetry' },
    { name: '0006-endings-and-order' },
    { name: '0007-deleted-tenants' },
    { name: '0008-durable-runs' },
    { name: '0009-schedules' },
    { name: '0010-blobs' },
    { name: '0011-declarations' },
    { name: '0012-device-codes' },
    { name: '0013-scaling' },
    { name: '0014-holds' },
    { name: '0015-key-holders' },
    { name: '0016-egress-keys' },
    { name: '0017-customers' },
    { name: '0018-approvals' },
    { name: '0019-audiences' },
    { name: '0020-customer-memory' },
    { name: '0021-agent-state' },
    { name: '0022-token-usage' },
    { name: '0023-span-packs' },
    { name: '0024-workers' },
    { name: '0025-turn-floors' },
    { name: '0026-stopping-guard' },
  ]);
});

test('a statement that comes after the pools have closed meets an outage, and no internal error', async () => {
  const closed = open();
  await sql`select`.execute(closed.queries);
  await closed.close();
  const errors = [closed.ping(), sql`select`.execute(closed.queries)].map((asked) =>
    asked.catch((error) => error),
  );
  expect((await Promise.all(errors)).map(isDatabaseOutage)).toEqual([true, true]);
});

test('after a takeover the old fence can neither commit, renew, requeue nor read the input', async () => {
  const [old] = await claimed(1, -1);
  const [taken] = await takeOverTurns(database, 1, DAY);
  expect(await takeOverTurns(database, 1, DAY)).toEqual([]);
  expect([
    await commit(old, 'completed'),
    await requeueTurn(database, old, { why: 'failed', delayMs: 0 }),
  ]).toEqual([undefined, undefined]);
  expect([await renewLeases(database, [old], DAY), await readTurnInputs(database, [old])]).toEqual([[], []]);

  await commit(taken, 'failed');
  expect(await commit(taken, 'completed')).toBeUndefined();
  expect(await recordOf(old)).toMatchObject({ seq: 3, task: { status: { state: 'failed' } } });
});

test('the input that comes with a claim is the one that would be read, and comes only where there is no past', async () => {
  const message = {
    messageId: 'm',
    contextId: 'c',
    role: 'ROLE_USER' as const,
    parts: [{ text: '"한\\글"\0\ud800' }],
  };
  const opening = {
    opensConversation: true,
    message: encodeEvent({ kind: 'message', message }),
    request: '{"depth":1}',
  };
  await acceptMessages(database, 1, 100, [
    acceptance(opening),
    acceptance(),
    acceptance({ ...opening, bytes: 1e6 }),
  ]);
  const [first, ...others] = (await claimTurns(database, 1, offer, DAY)).rows;
  expect([openingInputOf(first)]).toEqual(await readTurnInputs(database, [first]));
  expect(others.map(openingInputOf)).toEqual([undefined, undefined]);

  await requeueTurn(database, claimOf(1, first), { why: 'declined' });
  expect((await claimTurns(database, 1, offer, DAY)).rows.map(openingInputOf)).toEqual([undefined]);
});

test('a commit that is sent twice at once is written once', async () => {
  const [claim] = await claimed();
  const row = await moim.lock('select from turns for update', [], url);
  const both = Promise.all([commit(claim), commit(claim)]);
  await row.waiters(2);
  await row.release();
  expect([(await both).filter(Boolean).length, (await recordOf(claim)).seq]).toEqual([1, 3]);
});

test('a requested cancellation stops a question and a retry, but not an ending', async () => {
  const [claim] = await claimed();
  expect(await endIdleTasks(database, 1, { which: 'queuedTask', taskId: claim.taskId }, canceled)).toEqual(
    [],
  );
  await requestCancel(database, claim.taskId);
  expect(await commit(claim, 'input-required')).toMatchObject({ obstacle: 'cancel-requested' });
  expect(await requeueTurn(database, claim, { why: 'failed', delayMs: 0 })).toEqual({
    cancelRequested: true,
  });
  expect(await commit(claim, 'completed')).toMatchObject({ afterSeq: 2 });
});

test('a worker that has not seen a change of route claims nothing', async () => {
  await routeQueue(database.queries, 1, {
    workflow: 'default/one',
    serving: {
      destination: { kind: 'sandbox', deploymentId: randomUUID() },
      concurrency: 9,
      queueTimeoutMs: DAY,
    },
    superseded: [deploymentId],
  });
  expect(await claimed()).toEqual([]);
});

test('what arrives during a write shares the next statement, and a poisoned row fails alone', async () => {
  const sizes = [];
  const batcher = new Batcher<any, any>({
    write: (group, batch) => (sizes.push(batch.length), acceptMessages(database, group, 1000, batch)),
    keys: ({ taskId }) => [taskId],
    bytes: () => 1,
  });
  const table = await moim.lock('lock table turns in share mode', [], url);
  const first = batcher.add(1, acceptance());
  await table.waiters(1);
  const rest = Array.from({ length: 40 }, (_, index) =>
    batcher.add(1, acceptance(index === 17 ? { request: 'not json' } : {})),
  );
  const settling = Promise.allSettled([first, ...rest]);
  await table.release();

  expect((await settling).flatMap(({ status }, index) => (status === 'rejected' ? index : []))).toEqual([18]);
  expect([sizes.slice(0, 2), await rows('select count(*)::int from turns')]).toEqual([
    [1, 40],
    [{ count: 40 }],
  ]);
});

test('two workers that claim at once start one turn of a conversation', async () => {
  const conversationId = randomUUID();
  await acceptMessages(database, 1, 100, [acceptance({ conversationId }), acceptance({ conversationId })]);
  const queue = await moim.lock('select from queues for update', [], url);
  const other = open();
  const both = Promise.all([database, other].map((each) => claimTurns(each, 1, offer, DAY)));
  await queue.waiters(2);
  await queue.release();
  expect((await both).flatMap(({ rows }) => rows)).toHaveLength(1);
  await other.close();
});

test('a turn that waits for its retry keeps its conversation', async () => {
  const conversationId = randomUUID();
  const [first] = await claimed(2, DAY, () => ({ conversationId }));
  await requeueTurn(database, first, { why: 'failed', delayMs: DAY });
  expect((await claimTurns(database, 1, offer, DAY)).rows).toEqual([]);
});

test('calls that are made side by side stay parallel one level further down', async () => {
  const [top] = await claimed();
  const [middle, bottom] = [randomUUID(), randomUUID()];
  const parents = await claimed(2, DAY, () => ({ conversationId: middle, parentTaskId: top.taskId }));
  expect(
    await claimed(2, DAY, () => ({ conversationId: bottom, parentTaskId: parents.pop().taskId })),
  ).toHaveLength(2);
});

test('a call back into the conversation of a task above it does not wait for that task', async () => {
  const conversationId = randomUUID();
  const [top] = await claimed(1, DAY, () => ({ conversationId }));
  const [middle] = await claimed(1, DAY, () => ({ parentTaskId: top.taskId }));
  expect(await claimed(1, DAY, () => ({ conversationId, parentTaskId: middle.taskId }))).toHaveLength(1);
});

test.each(['the message', 'the failure'])(
  'a sub-task that arrives as its parent fails is either refused or seen, when %s comes first',
  async (first) => {
    const [parent] = await claimed();
    const row = await moim.lock('select from tasks for update', [], url);
    const accept = () => acceptMessages(database, 1, 100, [acceptance({ parentTaskId: parent.taskId })]);
    const fail = () => commit(parent, 'failed');
    const calls = [];
    for (const call of first === 'the message' ? [accept, fail] : [fail, accept]) {
      calls.push(call());
      await row.waiters(calls.length);
    }
    await row.release();
    const outcomes = (await Promise.all(calls)).flat();
    expect(outcomes.map((each) => each.parentIs ?? each.obstacle).filter(Boolean)).toEqual([
      expect.stringMatching(/^(ended|has-work-to-stop)$/),
    ]);
  },
);

test('retention takes old finished tasks, and memory only with the last of its conversation', async () => {
  const [over, alive] = [randomUUID(), randomUUID()];
  const conversations = [over, over, alive, alive];
  const claims = [];
  for (const [index, conversationId] of conversations.entries()) {
    const taskId = uuidV7({ msecs: Date.now() - 40 * DAY + index });
    const [claim] = await claimed(1, DAY, () => ({ taskId, conversationId }));
    claims.push(claim);
    await commit(claim, index === 3 ? 'input-required' : 'completed', {
      conversationId,
      patch: { '"a"': '1' },
      read: {},
      limitBytes: 1000,
    });
  }
  await deleteExpiredTasks(database, 30 * DAY);
  expect(await rows('select from tasks')).toHaveLength(4);

  for (const table of ['tasks', 'conversations'])
    await rows(`update ${table} set updated_at = now() - interval '31 days'`);
  await deleteExpiredTasks(database, 30 * DAY);
  expect(await rows('select distinct task_id from task_events')).toEqual([{ task_id: claims[3].taskId }]);
  expect(await rows('select id from conversations')).toEqual([{ id: alive }]);
});

describe('expiry', () => {
  const old = () => ({ taskId: uuidV7({ msecs: Date.now() - 40 * DAY }) });
  async function finish(count: number, fields: () => object) {
    const claims = await claimed(count, DAY, fields);
    await commitTurns(
      database,
      claims.map((claim) => change(claim, 'completed')),
      DAY,
    );
    await rows(`update tasks set updated_at = now() - interval '31 days'`);
    return claims;
  }

  test('deletes at most 500 tasks in one transaction', async () => {
    for (let round = 0; round < 6; round++) await finish(100, old);
    await rows(`
      create table deleted (transaction xid8 default pg_current_xact_id());
      create function note() returns trigger language plpgsql as 'begin insert into deleted default values; return old; end';
      create trigger noted after delete on tasks for each row execute function note()`);
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select count(*)::int from deleted group by transaction order by transaction')).toEqual(
      [{ count: 500 }, { count: 100 }],
    );
  });

  test('keeps a task for as long as its sub-task, which an erasure can find only through it', async () => {
    const [parent] = await finish(1, old);
    const [child] = await claimed(1, DAY, () => ({ ...old(), parentTaskId: parent.taskId }));
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select from tasks')).toHaveLength(2);

    await commit(child, 'completed');
    await rows(`update tasks set updated_at = now() - interval '31 days'`);
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select from tasks')).toEqual([]);
  });

  test("takes the link through a deleted workflow's task only after the sub-task that it leads to", async () => {
    const [top] = await claimed();
    const [middle] = await finish(1, () => ({ ...old(), parentTaskId: top.taskId }));
    await rows(`update tasks set workflow_id = 2 where id = '${middle.taskId}'`);
    const [child] = await claimed(1, DAY, () => ({ ...old(), parentTaskId: middle.taskId }));
    await purgeTasks(database, 2);
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select task_id from later_parents')).toEqual([{ task_id: middle.taskId }]);

    await commit(child, 'completed');
    await rows(`update tasks set updated_at = now() - interval '31 days'`);
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select from later_parents')).toEqual([]);
  });

  test('takes the key of an erased message only once that is as old as a task may be', async () => {
    const [{ taskId }] = await finish(1, () => ({}));
    await database.transaction(async (transaction) => {
      const erasure = randomUUID();
      await addPendingErasure(transaction, erasure, { taskId });
      await eraseBatch(transaction, erasure);
    });
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select event from task_events')).toEqual([{ event: null }]);
    await rows(`update task_events set at = now() - interval '31 days'`);
    await deleteExpiredTasks(database, 30 * DAY);
    expect(await rows('select from task_events')).toEqual([]);
  });
});

test.each(['never analysed', 'analysed while empty'])(
  "a turn's statements, planned on tables %s, read a bounded number of rows among 20,000",
  async (when) => {
    async function oneTurn() {
      const [claim] = await claimed();
      await readTurnInputs(database, [claim]);
      await renewLeases(database, [claim], DAY);
      await commit(claim);
      await commit({ ...claim, outputs: 1 }, 'completed', {
        conversationId: '',
        patch: { '"a"': '1' },
        read: {},
        limitBytes: 1000,
      });
      await recordOf(claim);
    }
    if (when === 'analysed while empty') await rows('vacuum analyze');
    await oneTurn();
    // Another workflow's, written on other connections, so that these keep their plans.
    const other = open();
    for (let batch = 0; batch < 40; batch++)
      await acceptMessages(
        other,
        2,
        100_000,
        Array.from({ length: 500 }, () => acceptance({ conversationId: randomUUID() })),
      );
    await other.close();

    const read = `select sum(seq_tup_read + idx_tup_fetch)::int as count from pg_stat_user_tables`;
    const flush = { name: 'flush', text: 'select pg_stat_force_next_flush()', parameters: [] };
    await until(
      async () => (await rows(`select from pg_stat_user_tables where n_tup_ins >= 20000`)).length === 3,
    );
    await database.run(flush, {});
    const [before] = await rows(read);
    await oneTurn();
    await database.run(flush, {});
    const { count } = await until(async () => (await rows(read)).find((after) => after.count > before.count));
    expect(count - before.count).toBeLessThan(100);
  },
);
