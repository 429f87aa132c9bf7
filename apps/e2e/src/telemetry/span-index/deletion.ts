/** How spans leave the index: by erasure, with their workflow, and past its limits. */
import { until } from '@moim/testing';
import { CONFIRM } from '@moim/testing/steps';
import { newTrace } from '../backend';
import { otlpBody, plantedSpan } from '../planted';
import { master, moim, post, storedIn, traced } from './platform';

test('an erasure takes the spans of a task and its sub-tasks and no others, and a late one does not bring any back', async () => {
  const trace = newTrace();
  const [erased, kept] = [await master.send('balance', {}, trace), await master.send('hello', {}, trace)];
  const [, { spans }] = [await traced(erased.id), await traced(kept.id)];
  await moim.json(['erase', '--task', erased.id, '--yes']);
  await post(
    otlpBody([
      plantedSpan({ name: 'run_step', traceId: trace.traceId, attributes: { 'a2a.task.id': erased.id } }),
    ]),
  );
  expect((await storedIn(trace)).map(({ spanId }) => spanId).sort()).toEqual(
    spans.map(({ spanId }) => spanId).sort(),
  );
});

test('an erasure takes what an external agent has reported below a span that shares its row', async () => {
  const trace = newTrace();
  const { id } = await master.send('hello', {}, trace);
  await traced(id);
  const query = 'select unnest(packed_ids) as id from spans where task_id = $1';
  const packed = await moim.sql(query, [id]);
  const below = packed.map((row) => plantedSpan({ traceId: trace.traceId, parentSpanId: row.id }));
  await post(otlpBody(below, { 'service.name': 'theirs' }));
  expect((await storedIn(trace)).filter(({ isForeign }) => isForeign)).toHaveLength(
    Math.max(1, packed.length),
  );
  await moim.json(['erase', '--task', id, '--yes']);
  expect(await storedIn(trace)).toEqual([]);
});

test('a span that no erasure could find keeps no id of a customer', async () => {
  const trace = newTrace();
  await master.rpc(
    'SendMessage',
    { message: master.message('hi', { taskId: 'none', contextId: 'theirs' }) },
    trace,
  );
  const { attributes } = await until(async () => (await storedIn(trace)).find(({ isError }) => isError));
  expect(Object.keys(attributes).filter((name) => name.endsWith('.id'))).toEqual(['moim.agent.id']);
});

test("a deleted workflow's spans go with its tasks", async () => {
  const [agent, trace] = [await moim.deploy(CONFIRM), newTrace()];
  await traced((await agent.send('pay', {}, trace)).id);
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
  await until(async () => (await storedIn(trace)).length === 0);
});

test('spans that share a row each count against the size', async () => {
  const { id } = await master.send('hello');
  await traced(id);
  const [{ traceId }, attributes] = [newTrace(), { 'a2a.task.id': id }];
  const flood = Array.from({ length: 3500 }, () => plantedSpan({ name: 'queue_wait', traceId, attributes }));
  await post(otlpBody(flood));
  await until(async () => (await storedIn({ traceId })).length <= 3000);
  const kept = await storedIn({ traceId });
  expect([kept.length > 2900, kept.at(-1).spanId]).toEqual([true, flood.at(-1).spanId]);
  expect((await moim.sql('select from spans')).length).toBeLessThan(100);
});

test('past its size the oldest spans go, and past their age whole days and single spans', async () => {
  const flood = Array.from({ length: 3500 }, () => plantedSpan({ name: 'GetAgentCard' }));
  await post(otlpBody(flood));
  await until(async () => (await moim.sql('select from spans')).length <= 3000);
  expect([(await storedIn(flood[0])).length, (await storedIn(flood.at(-1))).length]).toEqual([0, 1]);

  // The clock is read once, and the span that stays has a whole day left, so midnight may pass during the test.
  const now = Date.now();
  const timeOf = (ago: number) => new Date(now - ago * 86_400_000).toISOString();
  const dayOf = (ago: number) => timeOf(ago).slice(0, 10);
  const tableOf = (ago: number) => `spans_${dayOf(ago).replaceAll('-', '')}`;
  const days = [9, 7, 6].map(
    (ago, index) => `
      create table ${tableOf(ago)} partition of spans for values from ('${dayOf(ago)}T00:00Z') to ('${dayOf(ago - 1)}T00:00Z');
      update spans set received_at = '${timeOf(ago)}' where trace_id = '${flood[1000 + index].traceId}';`,
  );
  await moim.sql(days.join(''));
  await until(async () => (await storedIn(flood[1001])).length === 0);
  // A round of housekeeping that began before that commit saw no old day, though its deletion waited and saw the rows.
  await until(async () => (await moim.sql('select to_regclass($1) as old', [tableOf(9)]))[0].old === null);
  expect(await storedIn(flood[1002])).toHaveLength(1);
});
