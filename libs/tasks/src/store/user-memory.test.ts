/** The races and the expiry of a customer's memory, on a database that no worker touches. */
import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@moim/database';
import { useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { v7 as uuidV7 } from 'uuid';
import { deleteExpiredTasks, purgeTasks } from '../deletion/retention';
import { encodeEvent } from '../events';
import { measureTasks } from '../statistics';
import { acceptMessages } from './accept';
import { claimTurns } from './claim';
import { claimOf } from './claim-row';
import { commitTurns } from './commit';
import { findMemoryConflict } from './memory-changes';
import { routeQueue } from './queues';
import { openingInputOf, readTurnInputs } from './turn-input';

const moim = useSharedPlatform();
const DAY = 86_400_000;
const deploymentId = randomUUID();
const offer = {
  kind: 'sandbox' as const,
  deploymentId,
  superseded: [],
  sandboxes: [{ name: 's', deploymentId, bootId: 'b' }],
};
let url: string, database: Database;
let workflowId = 0;

const rows = async (text: string): Promise<any[]> => (await sql.raw(text).execute(database.queries)).rows;

beforeAll(async () => {
  url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
  await migrate(url);
  database = new Database(url, 4, () => undefined);
});
beforeEach(() =>
  routeQueue(database.queries, ++workflowId, {
    workflow: 'default/one',
    serving: { destination: offer, concurrency: 1000, queueTimeoutMs: DAY },
    superseded: [],
  }),
);
afterAll(() => database.close());

const newOwner = () => ({ workflowId, caller: 'key:a', customerId: randomUUID() });
const memories = async () =>
  (await rows(`select memory from user_memories where workflow_id = ${workflowId}`)).map(
    ({ memory }) => memory,
  );

const accept = (owner, taskId = uuidV7()) =>
  acceptMessages(database, workflowId, 1000, [
    {
      ...{ scope: { ...owner, tenantId: 1 }, taskId, afterSeq: 0, parentTaskId: undefined },
      ...{ conversationId: taskId, contextId: 'c', opensConversation: true, dialect: '1.0' },
      ...{ trace: {}, messageKey: randomUUID(), request: '{}', bytes: 1 },
      message: encodeEvent({
        kind: 'message',
        message: { messageId: 'm', contextId: 'c', role: 'ROLE_USER', parts: [] },
      }),
    },
  ]);
const claim = async () => (await claimTurns(database, workflowId, offer, DAY)).rows[0];
const started = async (owner, taskId?: string) => accept(owner, taskId).then(claim);

/** It sets keys that it has found missing. */
const setting = (patch: object) => ({
  patch,
  read: Object.fromEntries(Object.keys(patch).map((key) => [key, null])),
});
const changeOf = (row, ofUser: object, ofConversation = {}): any => ({
  ...setting(ofConversation),
  conversationId: row.conversationId,
  ofUser: { ...setting(ofUser), owner: { workflowId, caller: row.caller, customerId: row.customerId } },
  limitBytes: 1e6,
});

async function finish(row, memory, state: any = 'completed') {
  const events = [encodeEvent({ kind: 'status', state })];
  const next = { kind: 'end', state, runGoesOn: false } as const;
  const commit = { claim: claimOf(workflowId, row), outputs: 1, events, memory, run: undefined, next };
  return (await commitTurns(database, [commit], DAY))[0].obstacle;
}

test('a claim that has waited for its queue brings the memory as it is then, unless that is large', async () => {
  const owner = newOwner();
  const earlier = await started(owner);
  await accept(owner);
  const queue = await moim.lock('select from queues for update', [], url);
  const claiming = claim();
  await queue.waiters(1);
  await finish(earlier, changeOf(earlier, { '"a"': '1' }));
  await queue.release();
  const later = await claiming;
  expect(openingInputOf(later).memory).toEqual({ 'user:"a"': '1' });
  expect([openingInputOf(later)]).toEqual(await readTurnInputs(database, [later]));

  await finish(later, changeOf(later, { '"large"': `"${'x'.repeat(70_000)}"` }));
  const last = await started(owner);
  expect(openingInputOf(last)).toBeUndefined();
  expect(Object.keys((await readTurnInputs(database, [last]))[0].memory)).toHaveLength(2);
});

test.each([
  ['the same key, one is refused', '"a"', [null, 'user-memory-refused']],
  ['different keys, both are saved', '"b"', [null, null]],
])("of two commits that begin a customer's memory at once with %s", async (_, key, obstacles) => {
  const owner = newOwner();
  const [first, second] = [await started(owner), await started(owner)];
  // Both find no memory, and then wait here.
  const tasks = await moim.lock('select from tasks for update', [], url);
  const both = Promise.all([
    finish(first, changeOf(first, { '"a"': '1' })),
    finish(second, changeOf(second, { [key]: '1' })),
  ]);
  await tasks.waiters(2);
  await tasks.release();
  expect((await both).sort()).toEqual(obstacles);
  expect(await memories()).toEqual([{ '"a"': '1', [key]: '1' }]);
});

test("a commit whose conversation's memory is refused saves neither, and the customer's is what is left of it", async () => {
  const row = await started(newOwner());
  await rows(
    `insert into conversations values ('${row.conversationId}', ${workflowId}, '{"\\"a\\"": "2"}', 100)`,
  );
  const change = changeOf(row, { '"paid"': 'true' }, { '"a"': '1' });
  expect([await finish(row, change), await memories()]).toEqual(['memory-refused', []]);
  const { changedKeys, rest } = await findMemoryConflict(database, change, 'memory-refused');
  expect([changedKeys, await finish(row, rest), await memories()]).toEqual([
    ['"a"'],
    null,
    [{ '"paid"': 'true' }],
  ]);
});

test("it counts as stored, expires with the customer's last task at that workflow, and goes with the workflow", async () => {
  const [over, alive] = [newOwner(), newOwner()];
  const old = () => uuidV7({ msecs: Date.now() - 40 * DAY });
  for (const [owner, name] of [
    [over, 'over'],
    [alive, 'alive'],
  ] as const) {
    const row = await started(owner, old());
    await finish(row, changeOf(row, { '"of"': `"${name}"` }));
  }
  await finish(await started(alive, old()), undefined, 'input-required');
  await finish(await started({ ...over, caller: 'key:another' }, old()), undefined, 'input-required');
  const [{ bytes }] = await rows(
    `select sum(bytes)::int as bytes from tasks where workflow_id = ${workflowId}`,
  );
  expect(await measureTasks(database.queries, workflowId)).toBeGreaterThan(bytes);

  for (const table of ['tasks', 'user_memories'])
    await rows(`update ${table} set updated_at = now() - interval '31 days'`);
  await deleteExpiredTasks(database, 30 * DAY);
  expect(await memories()).toEqual([{ '"of"': '"alive"' }]);
  await purgeTasks(database, workflowId);
  expect(await memories()).toEqual([]);
});
