import * as fc from 'fast-check';
import { encodeFrame, FrameDecoder } from './frames';

test('frames come out as they went in, wherever the stream is cut', () => {
  const frames = fc.array(
    fc.record({
      header: fc.record({ key: fc.string() }, { noNullPrototype: true }),
      body: fc.string({ unit: 'grapheme' }),
    }),
  );
  const property = fc.property(frames, fc.integer({ min: 1, max: 40 }), (sent, step) => {
    const bytes = Buffer.concat(sent.map(({ header, body }) => encodeFrame(header, body)));
    const decoder = new FrameDecoder(4096);
    const received = [];
    for (let at = 0; at < bytes.length; at += step)
      received.push(...decoder.feed(bytes.subarray(at, at + step)));
    expect(received.map(({ header, body }) => ({ header, body: body.toString() }))).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

test('a frame past the limit is refused at its length, before its body is kept', () => {
  expect(() => [...new FrameDecoder(100).feed(encodeFrame({}, 'x'.repeat(100)).subarray(0, 8))]).toThrow(
    'limit',
  );
});
