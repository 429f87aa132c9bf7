/** What each binding makes of a request, as it is on the wire. */
import { randomUUID } from 'node:crypto';
import { Client, credentials, Metadata, type ServiceError, status } from '@grpc/grpc-js';
import { type Agent, python, stateOf, textOf, usePlatform } from '@moim/testing';
import * as fc from 'fast-check';
import { request } from 'undici';
import { webhook } from '@moim/testing/servers';
import { exactly, NUMBERS, NUMBERS_TEXT, NUMBERS_WITHIN_DOUBLES } from './numbers';
import { officialClient } from './official-client';
import { partsOf, VERSATILE } from './versatile';

const moim = usePlatform();
let agent: Agent;
let strict: Agent;
let calculator: Agent;

beforeAll(async () => {
  const a2a = { inputModes: ['text/plain', 'image/*'], extensions: [{ uri: 'urn:x:pay', required: true }] };
  [agent, strict] = await Promise.all([
    moim.deploy(VERSATILE),
    moim.deploy(VERSATILE, { manifest: { a2a } }),
  ]);
});

async function rest(
  method: string,
  path: string,
  body?: unknown,
  headers?: object,
  to = agent,
): Promise<any> {
  const response = await request(to.url + path, {
    method,
    headers: {
      authorization: `Bearer ${to.token}`,
      'a2a-version': '1.0',
      'content-type': 'application/a2a+json',
      ...headers,
    },
    body: JSON.stringify(body),
  });
  return {
    http: response.statusCode,
    headers: response.headers,
    ...((await response.body.json()) as object),
  };
}

const stored = async () => (await moim.sql('select count(*) from task_events'))[0].count;
const fieldOf = (details: any[]) => details.find((each) => each.fieldViolations)?.fieldViolations[0].field;

describe('a bad request names its field, and stores nothing', () => {
  test.each([
    [{ parts: [] }, 'message.parts'],
    [{ parts: [{}] }, 'message.parts[0]'],
    [{ parts: [{ text: { a: 1 } }] }, 'message.parts[0].text'],
    [{ parts: [{ raw: 'a b' }] }, 'message.parts[0].raw'],
    [{ role: 'ROLE_BOSS' }, 'message.role'],
    [{ contextId: 'another' }, 'message.contextId'],
  ])('a message with %j', async (fields, field) => {
    const message = agent.message('a', { taskId: (await agent.send('input-required')).id, ...fields });
    const before = await stored();
    const [{ error }, answer] = [
      await agent.rpc('SendMessage', { message }),
      await rest('POST', 'message:stream', { message }),
    ];
    expect([error.code, fieldOf(error.data)]).toEqual([-32602, field]);
    expect([answer.http, answer.error.status, fieldOf(answer.error.details)]).toEqual([
      400,
      'INVALID_ARGUMENT',
      field,
    ]);
    expect(await stored()).toBe(before);
  });

  test.each([
    ['http://127.0.0.1', undefined, 'MOIM_OUTBOUND_ALLOW'],
    ['http://0x7f000001', undefined, 'MOIM_OUTBOUND_ALLOW'],
    ['ftp://127.0.0.1', undefined, 'url: expected an http or https URL'],
    ['http://a:b@127.0.0.1', undefined, 'url: must not hold credentials'],
    ['http://127.0.0.1', 'a\r\nb: c', 'token: must be printable'],
  ])('a message with a webhook at %s and the token %j', async (host, token, cause) => {
    const [{ port }, before] = [new URL((await webhook()).url), await stored()];
    const configuration = { taskPushNotificationConfig: { url: `${host}:${port}/`, token } };
    const { error } = await agent.rpc('SendMessage', { message: agent.message('a'), configuration });
    expect(error).toMatchObject({ code: -32602, message: expect.stringContaining(cause) });
    expect(await stored()).toBe(before);
  });

  test.each([
    'pageToken=nonsense',
    'pageSize=0',
    'pageSize=101',
    'status=DONE',
    'statusTimestampAfter=today',
    'historyLength=-1',
  ])('a list with %s', async (query) => {
    const { http, error } = await rest('GET', `tasks?${query}`);
    expect([http, fieldOf(error.details)]).toEqual([400, query.split('=')[0]]);
  });

  test.each([
    [{ 'a2a-version': '2.0' }, 'VERSION_NOT_SUPPORTED', -32009, 'A2A-Version'],
    [{ 'content-type': 'application/xml' }, 'CONTENT_TYPE_NOT_SUPPORTED', -32005, 'Content-Type'],
  ])('a call with %j', async (headers, reason, code, field) => {
    const [params, before] = [{ message: agent.message('a') }, await stored()];
    const { http, error } = await rest('POST', 'message:send', params, headers);
    expect([http, error.details[0].reason, fieldOf(error.details)]).toEqual([400, reason, field]);
    expect((await agent.rpc('SendMessage', params, { headers })).error.code).toBe(code);
    expect(await stored()).toBe(before);
  });
});

test('an agent that names its input modes and a required extension holds callers to both', async () => {
  const send = (parts: object[], headers: object = { 'a2a-extensions': 'urn:x:other,urn:x:pay' }) =>
    rest('POST', 'message:send', { message: strict.message('', { parts }) }, headers, strict);
  expect((await send([{ text: 'a' }], {})).error.details[0].reason).toBe('EXTENSION_SUPPORT_REQUIRED');
  const { details } = (await send([{ text: 'a' }, { raw: 'AA==', mediaType: 'audio/ogg' }])).error;
  expect([details[0].reason, fieldOf(details)]).toEqual([
    'CONTENT_TYPE_NOT_SUPPORTED',
    'message.parts[1].mediaType',
  ]);
  expect(await send([{ text: 'a' }, { raw: 'AA==', mediaType: 'image/png' }])).toMatchObject({
    http: 200,
    headers: {
      'a2a-extensions': 'urn:x:pay',
      'content-type': expect.stringContaining('application/a2a+json'),
    },
  });
});

test('URL-safe base64 without padding reaches a step in the standard form', async () => {
  expect(partsOf(await agent.send('', { parts: [{ raw: '-_-_YQ' }] }), 'parts')).toEqual([
    { raw: '+/+/YQ==' },
  ]);
});

test('REST takes the version in the query, and a subscription by GET or POST', async () => {
  const { id } = await agent.send('anything');
  expect(
    (await rest('GET', `tasks/${id}?A2A-Version=1.0.1`, undefined, { 'a2a-version': undefined })).id,
  ).toBe(id);
  for (const verb of ['GET', 'POST'])
    expect((await rest(verb, `tasks/${id}:subscribe`)).error.details[0].reason).toBe('UNSUPPORTED_OPERATION');
  expect(await rest('GET', 'tasks', undefined, { authorization: undefined })).toMatchObject({
    http: 401,
    headers: { 'www-authenticate': 'Bearer' },
    error: { code: 401, status: 'UNAUTHENTICATED' },
  });
  expect((await rest('GET', 'extendedAgentCard')).error.details[0].reason).toBe('UNSUPPORTED_OPERATION');
});

describe('ListTasks', () => {
  const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

  test("shows only the caller's tasks, latest status first, and filters by state, time and context", async () => {
    const caller = await moim.agent(agent.workflowId);
    const list = async (params: object) => (await caller.rpc('ListTasks', params)).result;
    expect(await list({})).toEqual({ tasks: [], nextPageToken: '', pageSize: 50, totalSize: 0 });

    const [answered, asking, rejected] = [
      await caller.send('input-required'),
      await caller.send('auth-required'),
      await caller.send('rejected'),
    ];
    const name = `hold ${randomUUID()}`;
    const running = await caller.start(name);
    await moim.ledger.reached(name);
    await caller.send('here', { taskId: answered.id });

    expect(idsOf(await list({}))).toEqual([answered.id, running.id, rejected.id, asking.id]);
    expect(idsOf(await list({ status: 'TASK_STATE_WORKING' }))).toEqual([running.id]);
    expect(idsOf(await list({ contextId: asking.contextId }))).toEqual([asking.id]);
    const since = await list({ statusTimestampAfter: rejected.status.timestamp, historyLength: 1 });
    expect([idsOf(since), since.totalSize]).toEqual([[answered.id, running.id, rejected.id], 3]);
    expect(since.tasks[0].history).toMatchObject([{ parts: [{ text: 'done' }] }]);
    moim.ledger.release(name);
  });

  test('neither skips nor repeats a task while tasks are made and answered between its pages', async () => {
    const caller = await moim.agent(agent.workflowId);
    const made = [];
    for (let count = 0; count < 7; count++) made.unshift((await caller.send('input-required')).id);
    const seen = [];
    for (let pageToken, page = 0; pageToken !== ''; page++) {
      const { result } = await caller.rpc('ListTasks', { pageSize: 2, pageToken });
      seen.push(...idsOf(result));
      pageToken = result.nextPageToken;
      await caller.send('new');
      for (const taskId of [made[page], made[6 - page]]) await caller.send('input-required', { taskId });
    }
    expect(seen).toEqual(made);
  });
});

describe('whatever is sent', () => {
  const text = fc.string({ unit: 'binary' });
  const json = fc
    .jsonValue({ maxDepth: 3, stringUnit: 'binary' })
    .map((value) => JSON.parse(JSON.stringify(value)));
  const object = fc.dictionary(text, json, { maxKeys: 3, noNullPrototype: true });

  /** A valid request with one value, anywhere in it, replaced. */
  const damaged = (valid: any): fc.Arbitrary<any> =>
    typeof valid !== 'object'
      ? fc.oneof(json, fc.constantFrom('\0', '\ud800', '', -1, 1e300, 2 ** 31, '0001-01-01T00:00:00Z'))
      : fc.oneof(
          json,
          ...Object.keys(valid).map((key) =>
            damaged(valid[key]).map((value) => Object.assign(structuredClone(valid), { [key]: value })),
          ),
        );

  test('no JSON value gives a 500, in any dialect or on REST', async () => {
    const { id } = await agent.send('anything');
    const part = {
      type: 'text',
      kind: 'text',
      text: 'a',
      metadata: {},
      filename: 'a',
      mediaType: 'text/plain',
    };
    const message = (role) => ({
      messageId: 'm',
      role,
      parts: [part],
      contextId: 'c',
      taskId: null,
      referenceTaskIds: ['a'],
    });
    const list = {
      contextId: 'c',
      status: 3,
      pageSize: 1,
      pageToken: '',
      historyLength: 1,
      statusTimestampAfter: '2026-01-01T00:00:00Z',
    };
    const configuration = { historyLength: 1, acceptedOutputModes: ['a'] };
    const calls: [method: string, params: object][] = [
      ['SendMessage', { message: { ...message('ROLE_USER'), taskId: '' }, configuration, metadata: {} }],
      ['message/send', { message: { ...message('user'), taskId: '' }, configuration }],
      ['tasks/send', { message: { parts: [part] }, sessionId: 's' }],
      ['ListTasks', list],
      ...['GetTask', 'CancelTask', 'SubscribeToTask', 'tasks/get'].map((name): any => [
        name,
        { id, historyLength: 1 },
      ]),
      ...['Get', 'Delete'].map((verb): any => [`${verb}TaskPushNotificationConfig`, { taskId: id, id: 'a' }]),
      ['ListTaskPushNotificationConfigs', { taskId: id, pageSize: 1, pageToken: '' }],
      ['tasks/pushNotificationConfig/get', { id, pushNotificationConfigId: 'a' }],
    ];
    for (const [method, params] of calls) {
      const headers = method.includes('/') ? {} : { 'a2a-version': '1.0' };
      const bodies = fc.oneof(
        {
          arbitrary: damaged(params).map((each) => ({ jsonrpc: '2.0', id: 1, method, params: each })),
          weight: 5,
        },
        { arbitrary: damaged({ jsonrpc: '2.0', id: 1, method }), weight: 1 },
      );
      const property = fc.asyncProperty(bodies, async (body) => {
        if (body?.params?.message?.messageId === 'm') body.params.message.messageId = randomUUID();
        expect((await agent.post(JSON.stringify(body), { headers })).status).toBe(200);
        if (method === 'SendMessage')
          expect((await rest('POST', 'message:send', body?.params)).http).toBeLessThan(500);
      });
      await fc.assert(property, {
        seed: 4,
        numRuns: method.toLowerCase().includes('send') || method === 'ListTasks' ? 120 : 30,
      });
    }
  });

  test('no bytes give an internal error on gRPC', async () => {
    const card = await (await fetch(agent.url)).json();
    const { url, tenant } = card.supportedInterfaces.find(
      ({ protocolBinding }) => protocolBinding === 'GRPC',
    );
    const client = new Client(url, credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
    const metadata = Metadata.fromHttp2Headers({
      authorization: `Bearer ${agent.token}`,
      'a2a-version': '1.0',
    });
    const same = (bytes: Buffer) => bytes;
    const property = fc.asyncProperty(
      fc.constantFrom('SendMessage', 'GetTask', 'ListTasks'),
      fc.uint8Array(),
      async (method, bytes) => {
        const sent = Buffer.concat([Buffer.of(0x0a, tenant.length), Buffer.from(tenant), bytes]);
        const error = await new Promise<ServiceError>((resolve) =>
          client.makeUnaryRequest(`/lf.a2a.v1.A2AService/${method}`, same, same, sent, metadata, resolve),
        );
        expect([status.OK, status.INVALID_ARGUMENT, status.NOT_FOUND]).toContain(error?.code ?? status.OK);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 200 }).finally(() => client.close());
  });

  test('every valid message round-trips through each dialect that can express it', async () => {
    const optional = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined });
    const about = { filename: optional(text), mediaType: optional(text), metadata: optional(object) };
    const part = fc.oneof(
      fc.record({ text: text.map((each) => `.${each}`), metadata: optional(object) }),
      fc.record({ data: fc.oneof(object, json), metadata: optional(object) }),
      fc.record({ raw: fc.base64String(), ...about }),
      fc.record({ url: text.map((each) => `urn:${each}`), ...about }),
    );
    const tagged =
      (tag: string) =>
      ({ raw, url, filename, mediaType, ...rest }: any) =>
        'text' in rest || 'data' in rest
          ? { [tag]: 'text' in rest ? 'text' : 'data', ...rest }
          : { [tag]: 'file', file: { bytes: raw, uri: url, name: filename, mimeType: mediaType }, ...rest };

    const property = fc.asyncProperty(
      fc.array(part, { minLength: 1, maxLength: 4 }),
      async (parts: any[]) => {
        const message = () => agent.message('', { parts });
        const tasks = [
          await agent.send('', { parts }),
          (await rest('POST', 'message:send', { message: message() })).task,
        ];
        if (parts.every((each) => !('data' in each) || each.data?.constructor === Object)) {
          const [older, genos] = [parts.map(tagged('kind')), parts.map(tagged('type'))];
          const inOlder = (
            await agent.call('message/send', { message: { ...message(), role: 'user', parts: older } })
          ).result;
          const inGenos = (await agent.call('tasks/send', { message: { parts: genos } })).result;
          expect([partsOf(inOlder, 'parts'), partsOf(inGenos, 'parts')]).toEqual([older, genos]);
          expect(partsOf((await agent.call('tasks/get', { id: tasks[0].id })).result, 'parts')).toEqual(
            older,
          );
          tasks.push(await agent.get(inOlder.id), await agent.get(inGenos.id));
        }
        for (const task of tasks)
          expect([task.history[0].parts, partsOf(task, 'parts')]).toEqual([parts, parts]);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });
});

beforeAll(async () => {
  const a2a = { capabilities: { streaming: false } };
  // Its answer is a bare message, after which moim.call reads the task itself.
  const replies = python`
    from decimal import Decimal

    def run(data):
        return {"text": "Here", "a2a_reply": "message", "a2a_artifacts": [{"parts": [{"data": Decimal("1e-400")}]}]}
  `;
  const replier = await moim.deploy(replies, { manifest: { a2a } });
  const code = python`
    from decimal import Decimal
    import moim

    async def run(data):
        word, a2a, memory = data["question"], data["a2a"], data["memory"]
        if word == "types":
            memory["n"] = a2a["metadata"]["n"]
            return " ".join(type(each).__name__ for each in memory["n"])
        if word == "call":
            sent = [1234567890123456789, Decimal("0.1234567890123456789012")]
            echoed = await moim.call("${agent.name}", parts=[{"data": sent}])
            replied = await moim.call("${replier.name}", "any")
            return repr([each.artifacts[-1]["parts"][0]["data"] for each in (echoed, replied)])
        value = {"recall": memory.get("n"), "nan": Decimal("NaN"), "vast": Decimal("1e5000")}[word]
        return {"n": value}
  `;
  calculator = await moim.deploy(code, { manifest: { a2a, calls: [agent.name, replier.name] } });
  for (const { name } of [agent, replier])
    await moim.decide('approve', `default/${calculator.name}`, `default/${name}`);
});

describe('a number that a double would change', () => {
  const V1 = { headers: { 'a2a-version': '1.0' } };
  const data = { n: NUMBERS };
  const sending = () => ({ message: agent.message('', { parts: [{ data }] }) });
  const rpcText = async (method: string, params: object, options?: object, id: unknown = 1) =>
    (await agent.fetch({ jsonrpc: '2.0', id, method, params }, options)).text();
  const inArtifact = expect.stringMatching(
    new RegExp(`"name":"parts".*${(RegExp as any).escape(NUMBERS_TEXT)}`),
  );

  test.each([
    ['SendMessage', 'SendStreamingMessage', V1, sending],
    [
      'message/send',
      'message/stream',
      {},
      () => ({ message: agent.message('', { role: 'user', parts: [{ kind: 'data', data }] }) }),
    ],
    ['tasks/send', 'tasks/sendSubscribe', {}, () => ({ message: { parts: [{ type: 'data', data }] } })],
  ])('goes through the step and back with %s and %s', async (send, stream, options, params) => {
    expect(await rpcText(send, params(), options)).toEqual(inArtifact);
    expect(await rpcText(stream, params(), options)).toEqual(inArtifact);
  });

  test('is the same over REST, in a stored task, in a list, and for its owner', async () => {
    const headers = { ...V1.headers, 'content-type': 'application/json' };
    const path = `/a2a/${agent.cardId}/message:send`;
    const sent = await (await agent.fetch(sending(), { headers, path })).text();
    const { id, contextId } = JSON.parse(sent).task;
    expect(sent).toEqual(inArtifact);
    expect(await rpcText('GetTask', { id }, V1)).toEqual(inArtifact);
    expect(await rpcText('ListTasks', { contextId, includeArtifacts: true }, V1)).toEqual(inArtifact);
    for (const flags of [[], ['--json']])
      expect((await moim.cli(['tasks', 'get', id, ...flags])).stdout).toContain(NUMBERS_TEXT);
  });

  test.each(['1234567890123456789', '1e400'])('is echoed as the JSON-RPC id %s', async (id) => {
    for (const method of ['SendMessage', 'SendStreamingMessage', 'GetTask'])
      expect(await rpcText(method, sending(), V1, exactly(id))).toContain(`"id":${id},`);
  });

  test('reaches a step as an int or a Decimal, and stays in its memory', async () => {
    const contextId = randomUUID();
    expect(textOf(await calculator.send('types', { contextId, metadata: data }))).toBe(
      'int int int Decimal Decimal Decimal float dict',
    );
    const params = { message: calculator.message('recall', { contextId }) };
    const recalled = await calculator.fetch({ jsonrpc: '2.0', id: 1, method: 'SendMessage', params }, V1);
    expect(await recalled.text()).toContain(NUMBERS_TEXT);
  });

  test('goes to a sub-agent and comes from one', async () => {
    expect(textOf(await calculator.send('call'))).toBe(
      "[[1234567890123456789, Decimal('0.1234567890123456789012')], Decimal('1E-400')]",
    );
  });

  test('is printed by moim send', async () => {
    for (const flags of [[], ['--json']]) {
      const { stdout } = await moim.cli(['send', agent.name, 'numbers', ...flags]);
      expect(stdout).toContain('[1234567890123456789,0.1234567890123456789012]');
    }
  });

  test('is shown as its digits over gRPC, which has only doubles', async () => {
    const { id } = (await agent.rpc('SendMessage', sending())).result.task;
    const task = await (await officialClient(agent, 'GRPC')).get({ id });
    expect(partsOf(task, 'parts')).toEqual([{ data: { n: NUMBERS_WITHIN_DOUBLES } }]);
  });

  test('a large double from gRPC stays that double, and what JSON lacks is refused', async () => {
    const client = await officialClient(agent, 'GRPC');
    const send = (n: unknown) => client.send({ message: agent.message('', { parts: [{ data: { n } }] }) });
    const doubles = [1e18, 2 ** 60, 2 ** 70, 6.02e23, Number.MAX_VALUE, Number.MIN_VALUE, 0.1 + 0.2];
    expect(partsOf(await send(doubles), 'parts')).toEqual([{ data: { n: doubles } }]);
    for (const n of [NaN, Infinity, -Infinity])
      await expect(send([n])).rejects.toThrow(`${n} is not a number`);
  });

  test.each([
    [{ metadata: exactly('1e400') }, 'metadata: expected an object'],
    [{ configuration: { historyLength: exactly('1e400') } }, 'historyLength: is too large or too precise'],
    [{ metadata: exactly('{"n":1e1000}') }, 'limit of 1000 digits'],
    [{ metadata: exactly('{"n":1e-1001}') }, 'limit of 1000 digits'],
    [{ metadata: exactly(`{"n":${'7'.repeat(100_000)}}`) }, 'limit of 1000 digits'],
    [{ configuration: exactly('1e400') }, 'configuration: expected object'],
  ])('is refused where it does not fit (%#)', async (params, cause) => {
    const { error } = await agent.rpc('SendMessage', { message: agent.message('a'), ...params });
    expect(error?.message).toContain(cause);
  });

  test.each([
    ['nan', 'JSON cannot carry'],
    ['vast', 'limit of 1000 digits'],
  ])("a step's output that is %s fails its task", async (word, cause) => {
    const task = await calculator.send(word);
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining(cause)]);
  });
});

test.each([
  ['streams', () => [agent.name, 'answer'], '{"approved":true}\n'],
  ['does not stream', () => [calculator.name, 'recall'], '{"n":null}\n'],
])('moim send and moim chat print the data in the response of an agent that %s', async (_, call, shown) => {
  const [name, word] = call();
  expect((await moim.cli(['send', name, word])).stdout).toBe(shown);
  expect((await moim.cli(['chat', name], { stdin: word })).stdout).toBe(shown);
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
