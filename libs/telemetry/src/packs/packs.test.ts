import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import { SPAN_KINDS } from '../contract/spans';
import { spanPack } from './format';
import { packSpans } from './packer';
import { unpackSpans } from './unpacker';
import { COMMON_WORDS } from './words';

const id = (bytes: number) =>
  fc
    .uint8Array({ minLength: bytes, maxLength: bytes, min: 1 })
    .map((each) => Buffer.from(each).toString('hex'));
const word = fc.oneof(fc.constantFrom(...COMMON_WORDS, '12', 'true'), fc.string({ unit: 'binary' }));
const time = fc.integer({ min: 1.7e15, max: 1.9e15 }).map((microseconds) => microseconds / 1000);
const attributes = fc.dictionary(
  word.filter((name) => name !== '__proto__'),
  fc.oneof(word, fc.maxSafeInteger(), fc.boolean(), fc.array(word)),
  { noNullPrototype: true },
);
const span = fc.record({
  traceId: id(16),
  spanId: id(8),
  parentSpanId: fc.option(id(8)),
  name: word,
  kind: fc.constantFrom(...SPAN_KINDS),
  service: word,
  startedAt: time,
  endedAt: time,
  isError: fc.boolean(),
  attributes,
  events: fc.array(fc.record({ name: word, at: time, attributes }), { maxLength: 3 }),
  links: fc.array(fc.record({ traceId: id(16), spanId: id(8) }), { maxLength: 3 }),
});

const read = (text: string) => spanPack.parse(JSON.parse(text));

test('spans come out of a pack as they went in, to the microsecond', async () => {
  const comesBack = (spans) => expect(unpackSpans(read(packSpans(spans)))).toEqual(spans);
  await fc.assert(fc.property(fc.array(span, { maxLength: 5 }), comesBack), { seed: 1 });
});

test('a span without its ids, its times or its form costs no other', async () => {
  const [good] = await fc.sample(span, { seed: 1, numRuns: 1 });
  const changes = [
    { traceId: '0'.repeat(32) },
    { spanId: 'short' },
    { parentSpanId: '' },
    { startedAt: NaN },
    { endedAt: 1e15 },
    { links: [{ traceId: 'none', spanId: good.spanId }] },
  ];
  const pack = read(packSpans([good, ...changes.map((change) => ({ ...good, ...change }))]));
  expect(unpackSpans({ ...pack, spans: [null, [1, 2], ...pack.spans] })).toEqual([good]);
});

test('the common words, which stored packs name by their places, have not changed', () => {
  expect(new Set(COMMON_WORDS).size).toBe(COMMON_WORDS.length);
  expect(hash('sha256', COMMON_WORDS.join()).slice(0, 16)).toBe('c14038b8690ae3f8');
});
