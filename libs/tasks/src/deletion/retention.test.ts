import { randomUUID } from 'node:crypto';
import { v7 as uuidV7 } from 'uuid';
import { eraseBatch } from '../erasure/erase-batch';
import { addPendingErasure } from '../erasure/pending-erasures';
import { commitTurns } from '../store/commit';
import { change, claimed, commit, database, DAY, rows } from '../store/store.fixture';
import { deleteExpiredTasks, purgeTasks } from './retention';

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
