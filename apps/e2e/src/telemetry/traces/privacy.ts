/** What spans must not give away, and what a sandbox cannot put into them. */
import { python, stateOf, until } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { expectSum, newTrace, Scrape } from '../backend';
import { MARKER, sendMarkers } from '../markers';
import { backend, echo, moim } from './platform';
import { named, PSEUDONYM, sent } from './trees';

test("an id says nothing of another tenant's task, or of which agent a pseudonym stands for", async () => {
  await moim.admin('POST', 'tenants', { name: 'other' });
  const theirs = await (await moim.deploy(ECHO, { manifest: { tenant: 'other' } })).send('theirs');
  const [ours, trace] = [await echo.send('ours'), newTrace()];
  await echo.send('hi', { contextId: 'default/echo', referenceTaskIds: [ours.id, theirs.id] }, trace);
  const [{ attributes, links }] = await backend.expectTree(trace, sent());
  expect([attributes['a2a.message.reference_task_ids'], links.length]).toEqual([[ours.id, PSEUDONYM], 1]);
  expect(attributes['gen_ai.conversation.id']).not.toBe(attributes['moim.agent.id']);
});

test('what a sandbox says of its spans is bounded and stamped, and cannot fail its turn', async () => {
  const victim = await echo.send('mine');
  const agent = await moim.deploy(python`
    import moim
    from moim_runner.steps.context import turn_in_force

    def run(data):
        spans = turn_in_force().spans
        forged = {"kind": "tool", "name": "a\\nb", "parent": 7, "start": 0, "end": 1e15, "traceId": "f" * 32,
                  "taskId": "${victim.id}", "workflow": "default/echo", "attributes": {"moim.tenant": "other"}}
        if data["question"] == "flood":
            for _ in range(1000):
                with moim.tool("flood"):
                    pass
        else:
            spans.close = lambda: {"spans": [forged] * int(data["question"]), "dropped": 0}
        return "ok"
  `);
  const [forging, overflowing, flooding] = [newTrace(), newTrace(), newTrace()];
  const tasks = [
    await agent.send('1', {}, forging),
    await agent.send('9999', {}, overflowing),
    await agent.send('flood', {}, flooding),
  ];
  expect(tasks.map(stateOf)).toEqual(['completed', 'completed', 'completed']);

  const spans = await backend.expectTree(forging, sent().replace('run_step', 'execute_tool'));
  const [[turn], [forged]] = [named(spans, 'invoke_workflow'), named(spans, 'execute_tool')];
  expect([forged.start, forged.end]).toEqual([turn.start, turn.end]);
  expect(forged.attributes).toMatchObject({
    'a2a.task.id': tasks[0].id,
    'moim.tenant': 'default',
    'moim.workflow': `default/${agent.name}`,
    'gen_ai.tool.name': '_OTHER',
  });
  await backend.expectTree(overflowing, sent().replace('run_step', ''));
  await backend.expectTree(flooding, sent('SendMessage', Array(128).fill('execute_tool').join('\n')));
  await expectSum(moim, 872, 'moim_spans_dropped_total', 'turn_limit');
});

test('no marker is in a span, a metric, the span index or a log of the platform', async () => {
  const trace = newTrace();
  const { id } = await sendMarkers(moim, trace);
  await until(() =>
    ['execute_tool', 'push', 'tools/call', 'HTTP'].every((name) => named(backend.of(trace), name).length > 0),
  );
  await until(async () =>
    (await moim.admin('GET', `tasks/${id}/timeline`)).spans.some(({ name }) => name === 'execute_tool'),
  );
  const metrics = () =>
    backend.bodies.filter((body) => body.includes('a2a.server.operation.duration')).length;
  const before = metrics();
  await until(() => metrics() > before);

  for (const text of [
    backend.bodies.join(),
    (await Scrape.of(moim)).text,
    moim.logs,
    JSON.stringify(await moim.sql('select * from spans')),
  ])
    expect(text.match(new RegExp(`.{0,80}${MARKER}`, 'i'))).toBeNull();
});
