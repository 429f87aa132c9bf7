/** Generated requests, valid and damaged. */
import { randomUUID } from 'node:crypto';
import { Client, credentials, Metadata, type ServiceError, status } from '@grpc/grpc-js';
import { type Agent, useSharedPlatform } from '@moim/testing';
import * as fc from 'fast-check';
import { rest } from './rest';
import { partsOf, VERSATILE } from './versatile';
import { grpcCardUrlOf } from './official-client';

const moim = useSharedPlatform();
let agent: Agent;

beforeAll(async () => {
  agent = await moim.deploy(VERSATILE);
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
          expect((await rest(agent, 'POST', 'message:send', body?.params)).http).toBeLessThan(500);
      });
      await fc.assert(property, {
        seed: 4,
        numRuns: method.toLowerCase().includes('send') || method === 'ListTasks' ? 120 : 30,
      });
    }
  });

  test('no bytes give an internal error on gRPC', async () => {
    const card = await (await fetch(grpcCardUrlOf(agent))).json();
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
          (await rest(agent, 'POST', 'message:send', { message: message() })).task,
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

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
