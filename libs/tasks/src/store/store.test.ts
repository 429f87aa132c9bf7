/** The statements that accept, claim and commit, and their races. */
import { randomUUID } from 'node:crypto';
import { Batcher, isDatabaseOutage } from '@moim/database';
import { until } from '@moim/testing';
import { sql } from 'kysely';
import { canceled } from '../final-statuses';
import { encodeEvent } from '../events';
import { acceptMessages } from './accept';
import { claimTurns } from './claim';
import { claimOf } from './claim-row';
import { endIdleTasks } from './end-idle';
import { renewLeases, requestCancel, requeueTurn, takeOverTurns } from './leases';
import { routeQueue } from './queues';
import {
  acceptance,
  claimed,
  commit,
  database,
  DAY,
  deploymentId,
  moim,
  offer,
  open,
  recordOf,
  rows,
  url,
} from './store.fixture';
import { openingInputOf, readTurnInputs } from './turn-input';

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

test.each([{ which: 'overdue' }, { which: 'servedBy', deploymentId }, { which: 'stopped' }] as const)(
  'a run that crashed before it was stored is not given up as $which, as a retry is',
  async (selection) => {
    const route = (serving) =>
      routeQueue(database.queries, 1, { workflow: 'default/one', serving, superseded: [] });
    const [crashed, failed] = await claimed(2);
    await requeueTurn(database, crashed, { why: 'crashed', delayMs: -2 * DAY, weight: 1 });
    await requeueTurn(database, failed, { why: 'failed', delayMs: -2 * DAY });
    if (selection.which === 'stopped') await route(null);
    expect(await endIdleTasks(database, 1, selection, canceled)).toMatchObject([{ taskId: failed.taskId }]);

    await route({ destination: offer, concurrency: 1, queueTimeoutMs: DAY });
    expect((await claimTurns(database, 1, offer, DAY)).rows).toMatchObject([{ taskId: crashed.taskId }]);
  },
);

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
