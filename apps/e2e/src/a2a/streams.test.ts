/** Streams under the conditions in which people have seen other servers fail. */
import { hash, randomBytes, randomUUID } from 'node:crypto';
import { type Agent, python, SHARED_HEARTBEAT_MS, stateOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { BINDINGS, officialClient } from './official-client';
import { proxy } from '@moim/testing/servers';
import { partsOf, VERSATILE } from './versatile';

const moim = useSharedPlatform();
let versatile: Agent;
let counter: Agent;

beforeAll(async () => {
  const twenty = python`
    import ledger

    async def run(data):
        for number in range(1, 21):
            yield f"{number} "
            if number in (5, 12):
                await ledger.hold(f"{data['question']} {number}")
  `;
  [versatile, counter] = await Promise.all([moim.deploy(VERSATILE), moim.deploy(twenty)]);
});

const ONE_TO_TWENTY = Array.from({ length: 20 }, (_, index) => `${index + 1} `).join('');

async function cutAtFive() {
  const [name, cut] = [randomUUID(), new AbortController()];
  const params = { message: counter.message(name) };
  const { events, done } = await counter.stream('SendStreamingMessage', params, { signal: cut.signal });
  await until(() => streamedText(events).endsWith('5 '));
  cut.abort();
  await done;
  moim.ledger.release(`${name} 5`);
  await moim.ledger.reached(`${name} 12`);
  const id = events[0].data.result.task.id;
  const resuming = { gateway: 1, headers: { 'last-event-id': events.at(-1).id } };
  return { id, params, events, resuming, finish: () => moim.ledger.release(`${name} 12`) };
}

test('a long stream is read from a snapshot, resumes at any event, and is erased whole', async () => {
  const agent = await moim.deploy(
    'def run(data):\n    for number in range(300):\n        yield f"{data[\'question\']}{number} "',
  );
  const marker = randomUUID().slice(0, 8);
  const whole = Array.from({ length: 300 }, (_, number) => `${marker}${number} `).join('');
  const task = await agent.send(marker);
  await until(
    async () => (await moim.sql('select from task_snapshots where task_id = $1', [task.id])).length,
  );

  for (const lastId of ['2', '150', '302']) {
    const resuming = { headers: { 'last-event-id': lastId } };
    const events = await (await agent.stream('SubscribeToTask', { id: task.id }, resuming)).done;
    expect([streamedText(events), events.length]).toEqual([whole, 305 - Number(lastId)]);
  }

  // A read that folded the chunks would miss them now.
  await moim.sql('delete from task_events where task_id = $1 and state is null', [task.id]);
  const { result } = await agent.rpc('ListTasks', { includeArtifacts: true });
  expect([await agent.get(task.id), result.tasks[0].artifacts]).toEqual([task, task.artifacts]);

  await moim.admin('POST', 'erasures', { task: task.id });
  expect(await moim.placesOf(marker)).toEqual([]);
});

test('a task of many turns keeps its whole history, for its step and for any reader', async () => {
  const agent = await moim.deploy(python`
    def run(data):
        said = [each["parts"][0]["text"] for each in data["a2a"]["history"][::2]]
        is_whole = said == [str(turn) for turn in range(data["a2a"]["turn"] - 1)]
        return {"text": f"{data['question']} {is_whole}", "a2a_status": "input-required"}
  `);
  const { id } = await agent.send('0');
  for (let turn = 1; turn < 40; turn++) {
    const message = agent.message(String(turn), { taskId: id });
    await agent.rpc('SendMessage', {
      message,
      configuration: { historyLength: [0, 0, undefined][turn % 3] },
    });
  }
  const expected = Array.from({ length: 40 }, (_, turn) => [String(turn), `${turn} True`]).flat();
  const textsOf = ({ history }) => history.map(({ parts }) => parts[0].text);
  for (const historyLength of [undefined, 20, 21]) {
    const [got, listed] = await Promise.all([
      agent.rpc('GetTask', { id, historyLength }),
      agent.rpc('ListTasks', { historyLength }),
    ]);
    const latest = expected.slice(-(historyLength ?? 80));
    expect([got.result, listed.result.tasks[0]].map(textsOf)).toEqual([latest, latest]);
  }
  expect(
    await moim.sql(`select from task_snapshots where task_id = $1 and earlier_history <> ''`, [id]),
  ).toHaveLength(1);
});

describe('a stream that is cut at chunk 5 of 20, on another gateway', () => {
  const idsOf = (events) => events.flatMap(({ id }) => (id ? [Number(id)] : []));

  test.each(['SubscribeToTask', 'SendStreamingMessage'])(
    'resumes by %s with Last-Event-ID: the text is whole, with nothing twice',
    async (method) => {
      const { id, params, events, resuming, finish } = await cutAtFive();
      const resumed = await counter.stream(method, { id, ...params }, resuming);
      finish();
      const [snapshot, ...rest] = await resumed.done;
      expect(streamedText([snapshot])).toBe('1 2 3 4 5 ');
      expect(streamedText([...events, ...rest])).toBe(ONE_TO_TWENTY);
      const ids = idsOf([...events, snapshot, ...rest]);
      expect(ids).toEqual(ids.map((_, index) => index + 1));
    },
  );

  test('resumes although the task has ended since', async () => {
    const { id, events, resuming, finish } = await cutAtFive();
    finish();
    await counter.settled(id);
    const [, ...rest] = await (await counter.stream('SubscribeToTask', { id }, resuming)).done;
    expect(streamedText([...events, ...rest])).toBe(ONE_TO_TWENTY);
  });

  test('is joined without an id at a snapshot of all so far', async () => {
    const { id, finish } = await cutAtFive();
    const joined = await counter.stream('SubscribeToTask', { id }, { gateway: 1 });
    finish();
    expect(streamedText(await joined.done)).toBe(ONE_TO_TWENTY);
  });

  test.each(['x', '-1', '9999'])('refuses the Last-Event-ID %s', async (lastId) => {
    const { id } = await versatile.send('input-required');
    const { error } = await versatile.rpc(
      'SubscribeToTask',
      { id },
      { headers: { 'last-event-id': lastId } },
    );
    expect(error).toMatchObject({ code: -32602, message: expect.stringContaining('Last-Event-ID') });
  });
});

test.each(BINDINGS)('a client on %s hangs up in mid-stream, and the task completes', async (binding) => {
  const [client, name] = [await officialClient(versatile, binding), `hold ${randomUUID()}`];
  let id: string;
  for await (const event of client.stream({ message: versatile.message(name) })) {
    id ??= event.task.id;
    if (event.artifactUpdate) break;
  }
  moim.ledger.release(name);
  await versatile.settled(id);
  const task = await client.get({ id });
  expect([stateOf(task), partsOf(task, 'response')]).toEqual(['completed', [{ text: 'before after' }]]);
});

test('two turns through different gateways each add an artifact, and both remain', async () => {
  const agent = await moim.deploy(python`
    def run(data):
        state = "input-required" if data["a2a"]["turn"] == 1 else "completed"
        return {"a2a_status": state, "a2a_artifacts": [{"name": "note", "parts": [{"text": data["question"]}]}]}
  `);
  const { id } = await agent.send('first', {}, { gateway: 0 });
  await agent.send('second', { taskId: id }, { gateway: 1 });
  const { artifacts } = await agent.get(id);
  expect(artifacts.map(({ parts }) => parts[0].text)).toEqual(['first', 'second']);
});

test('안녕 👋🏽 arrives exactly, though each character is a chunk and each byte a packet', async () => {
  const agent = await moim.deploy(python`
    def run(data):
        yield from data["question"]
  `);
  const trickling = agent.through(await proxy(() => moim.run.gatewayUrls[0], { trickle: true }));
  const { done } = await trickling.stream('SendStreamingMessage', { message: agent.message('안녕 👋🏽') });
  const events = await done;
  expect(events.filter(({ data }) => data.result.artifactUpdate?.artifact.parts[0].text)).toHaveLength(5);
  expect(streamedText(events)).toBe('안녕 👋🏽');
  expect(partsOf(await agent.get(events[0].data.result.task.id), 'response')).toEqual([{ text: '안녕 👋🏽' }]);
});

describe('a file part of 10 MiB', () => {
  const file = randomBytes(10 * 1024 * 1024);
  const request = () => ({ message: versatile.message('', { parts: [{ raw: file.toString('base64') }] }) });
  const digestOf = (parts: any[]) =>
    hash('sha256', Buffer.concat(parts.map(({ raw }) => Buffer.from(raw, 'base64'))));

  test('comes back exactly, as one part', async () => {
    const parts = partsOf(await (await officialClient(versatile, 'JSONRPC')).send(request()), 'parts');
    expect([parts.length, digestOf(parts)]).toEqual([1, hash('sha256', file)]);
  });

  test.each(BINDINGS)('is streamed on %s in pieces that the official client takes', async (binding) => {
    const events = await Array.fromAsync((await officialClient(versatile, binding)).stream(request()));
    const chunks = events
      .flatMap((each) => each.artifactUpdate ?? [])
      .filter(({ artifact }) => artifact.name === 'parts');
    expect(digestOf(chunks.flatMap(({ artifact }) => artifact.parts))).toBe(hash('sha256', file));
    expect(chunks.findIndex(({ lastChunk }) => lastChunk)).toBe(chunks.length - 1);
    expect(stateOf(events.at(-1).statusUpdate)).toBe('completed');
  });
});

test("a stream that is silent for longer than a proxy's idle limit stays open, and its first event is not held back", async () => {
  const [idleMs, name] = [2000, `hold ${randomUUID()}`];
  const behind = versatile.through(await proxy(() => moim.run.gatewayUrls[0], { idleMs }));
  const stream = await behind.stream('SendStreamingMessage', { message: versatile.message(name) });
  await until(() => streamedText(stream.events) === 'before ');
  expect(stream.headers.get('x-accel-buffering')).toBe('no');
  stream.comments.length = 0;
  await until(() => stream.comments.length > (1.5 * idleMs) / SHARED_HEARTBEAT_MS);
  moim.ledger.release(name);
  expect(streamedText(await stream.done)).toBe('before after');
});

test('revoking a key ends its gRPC stream', async () => {
  const { id, token } = await moim.admin('POST', `workflows/${versatile.workflowId}/keys`, {});
  const client = await officialClient(versatile.withToken(token), 'GRPC');
  const events = client.subscribe({
    id: (await client.send({ message: versatile.message('input-required') })).id,
  });
  await events.next();
  await moim.admin('DELETE', `workflows/${versatile.workflowId}/keys/${id}`);
  await expect(events.next()).rejects.toThrow(/Auth Key/);
});
