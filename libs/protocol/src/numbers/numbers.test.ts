import * as fc from 'fast-check';
import { atOneScale } from './decimals';
import { exactNumber, isExactNumber, withinDoubles, withNearestDoubles } from './exact';
import { withStandIns } from '../json-schema';
import { parseExactJson } from './parse';

const written = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,24})?([eE][+-]?\d{1,3})?$/);
const trickyText = fc.string({
  unit: fc.constantFrom('"', '\\', ',', ' ', '한', 'é', '1e400', '9'.repeat(20)),
});

test('a number is written back as the same number, whatever text stands around it', () => {
  const property = fc.property(trickyText, written, trickyText, (before, number, after) => {
    const json = `{${JSON.stringify(before)}: [${JSON.stringify(after)},${number},true,${JSON.stringify(before)}]}`;
    const read = parseExactJson(json);
    expect(JSON.stringify(withNearestDoubles(read))).toBe(JSON.stringify(JSON.parse(json)));

    const again = JSON.stringify(read[before][1]);
    expect(JSON.stringify(read)).toContain(`${JSON.stringify(after)},${again},true`);
    const [sent, got] = atOneScale(number, again);
    expect(got).toBe(sent);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a double up to 2^53 stays a plain number', () => {
  const double = fc.double({ min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, noNaN: true });
  const property = fc.property(double, (number) => parseExactJson(JSON.stringify(number)) === number);
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('of a repeated key the last counts, and __proto__ is a key like any other', () => {
  const read = parseExactJson('{"a":1e400,"a":"1e400","b":1,"b":1e400,"__proto__":{"n":1e-400}}');
  expect(JSON.stringify(read)).toBe('{"a":"1e400","b":1e400,"__proto__":{"n":1e-400}}');
  expect(JSON.stringify(withinDoubles(read))).toBe('{"a":"1e400","b":"1e400","__proto__":{"n":"1e-400"}}');
});

test.each(['{1e400:1}', '[01e400]', '["1e400'])('%s is no JSON', (text) => {
  expect(() => parseExactJson(text)).toThrow(/JSON/);
});

test.each([
  ['1000000000000000000', 1e18],
  ['6.02e23', 6.02e23],
  ['1152921504606846976', '1152921504606846976'],
  ['1152921504606847000', '1152921504606847000'],
])('where there are only doubles, %s is %j', (number, shown) => {
  expect(isExactNumber(parseExactJson(number))).toBe(true);
  expect(withinDoubles(parseExactJson(number))).toBe(shown);
});

test('the stand-in for a huge integer is found without writing that integer out', () => {
  const beyondAnyBigInt = exactNumber('1e9999999999');
  expect(withStandIns([beyondAnyBigInt])).toEqual(withStandIns([exactNumber('9223372036854775808')]));
});
