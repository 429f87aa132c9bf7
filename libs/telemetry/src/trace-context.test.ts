import * as fc from 'fast-check';
import { isSampled, useInstallation } from './installation-key';
import { contextOf, readContext } from './trace-context';

const [TRACE, SPAN] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];
const GOOD = `00-${TRACE}-${SPAN}-01`;

test.each([
  [GOOD, undefined],
  [`cc-${TRACE}-${SPAN}-09-a-later-field`, undefined],
  [`${GOOD}-more`, 'malformed'],
  [`ff-${TRACE}-${SPAN}-01`, 'malformed'],
  [GOOD.toUpperCase(), 'malformed'],
  [`${GOOD}, ${GOOD}`, 'malformed'],
  [`${GOOD}\n`, 'malformed'],
  [7, 'malformed'],
  [`cc-${TRACE}-${SPAN}-01-${'a'.repeat(512)}`, 'oversized'],
  [`00-${TRACE}-${'0'.repeat(16)}-01`, 'all_zero'],
])('the traceparent %j has the fault %s', (traceparent, fault) => {
  expect(readContext({ traceparent })).toEqual(
    fault ? { fault } : { parent: { traceId: TRACE, spanId: SPAN } },
  );
});

test.each(['no equals sign', 'a=1\r\nb: 2', 'a=한', `a=${'1'.repeat(600)}`, 'a=1,'.repeat(33)])(
  'the tracestate %j is dropped, and the parent kept',
  (tracestate) => {
    expect(readContext({ traceparent: GOOD, tracestate })).toEqual({
      parent: { traceId: TRACE, spanId: SPAN },
      fault: 'tracestate',
    });
  },
);

test('whatever tracestate is kept can be sent on as a header', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (value) => {
      const { tracestate = '' } = contextOf(
        readContext({ traceparent: GOOD, tracestate: `a@b=${value}` }).parent,
      );
      expect(tracestate).toMatch(/^[\t -~]*$/);
    }),
    { seed: 6 },
  );
});

test('a ratio picks that share even of trace ids that were chosen alike, and another key picks others', () => {
  const ids = Array.from({ length: 4000 }, (_, index) => index.toString(16).padStart(32, '0'));
  const [ours, theirs] = ['ours', 'theirs'].map((key) => {
    useInstallation(key, 0.1);
    return new Set(ids.filter(isSampled));
  });
  expect(Math.abs(ours.size - 400)).toBeLessThan(60);
  expect(ours.intersection(theirs).size).toBeLessThan(80);
});
