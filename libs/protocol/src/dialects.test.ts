import * as fc from 'fast-check';
import { Dialects } from './dialects';
import { ProtocolError } from './errors';
import { nestsDeeperThan } from './json';

const dialects = new Dialects({ maxParts: 4 });
const call = (method, params, version?) => ({
  version,
  bareStream: false,
  body: { jsonrpc: '2.0', method, params },
});

test.each([
  ['tasks/send', undefined, 'genos'],
  ['tasks/send', '0.3', '0.3'],
  ['message/send', undefined, '0.3'],
  ['SendMessage', undefined, '0.3'],
  ['SendMessage', '1.0.1', '1.0'],
])('%s with the version %s is answered in %s', (method, version, name) => {
  expect(dialects.of(call(method, {}, version)).name).toBe(name);
});

test('tasks/get answers in GenOS only for a task made in it, and only without a version', () => {
  const answeredIn = (version, createdIn) =>
    dialects.ofTask(call('tasks/get', { id: 'a' }, version), createdIn).name;
  expect([answeredIn(undefined, 'genos'), answeredIn(undefined, '1.0'), answeredIn('0.3', 'genos')]).toEqual([
    'genos',
    '0.3',
    '0.3',
  ]);
});

test.each([
  [{ parts: [] }, 'message.parts'],
  [{ parts: [{}] }, 'message.parts[0]'],
  [{ parts: [{ text: {} }] }, 'message.parts[0].text'],
  [{ parts: [{ text: 'a' }, { raw: 'not base64!' }] }, 'message.parts[1].raw'],
  [{ parts: [{ text: 'a', url: 'b' }] }, 'message.parts[0]'],
  [{ role: 'user' }, 'message.role'],
  [{ messageId: undefined }, 'message.messageId'],
])('a 1.0 message with %j is refused at %s', (fields, field) => {
  const message = { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'a' }], ...fields };
  expect(() => dialects.operation(call('SendMessage', { message }, '1.0'))).toThrow(
    expect.objectContaining({ details: { field } }),
  );
});

test('whatever the params, a call becomes an operation or a protocol error', () => {
  const method = fc.constantFrom('tasks/send', 'tasks/get', 'message/send', 'SendMessage', 'GetTask');
  const part = fc.dictionary(
    fc.constantFrom('type', 'kind', 'text', 'file', 'data', 'raw'),
    fc.oneof(fc.constantFrom('text', 'file', 'data'), fc.jsonValue()),
  );
  const params = fc.oneof(
    fc.jsonValue(),
    fc.record({
      message: fc.record({
        messageId: fc.string(),
        role: fc.constantFrom('user', 'ROLE_USER'),
        parts: fc.array(part, { maxLength: 2 }),
      }),
    }),
  );
  const property = fc.property(method, params, fc.constantFrom(undefined, '0.3', '1.0'), (...drawn) => {
    try {
      return typeof dialects.operation(call(...drawn)).name === 'string';
    } catch (error) {
      return error instanceof ProtocolError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('depth is counted by structure, whatever the strings hold', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const property = fc.property(
    fc.jsonValue({ stringUnit: fc.constantFrom(...'[]{}"\\a') }),
    fc.nat(3),
    (value, limit) => {
      expect(nestsDeeperThan(Buffer.from(JSON.stringify(value)), limit)).toBe(depthOf(value) > limit);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
