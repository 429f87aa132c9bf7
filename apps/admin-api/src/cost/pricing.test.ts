import { priceTable } from '../price-table';
import { spendingOf } from './pricing';

const tableOf = (prices: string) => `{"currency": "KRW", "models": {"a": ${prices}}}`;
const NONE = { calls: 1, inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
const costOf = (prices: string, ...counts: object[]) =>
  spendingOf(
    priceTable.parse(tableOf(prices)),
    counts.map((each) => ({ model: 'a', ...NONE, ...each })),
  ).cost;

test('an amount is exact, however small or large', () => {
  expect(costOf('{"input": 0.1, "output": "0.2"}', { inputTokens: 1e6 }, { outputTokens: 1e6 })).toBe('0.3');
  expect(costOf('{"input": 0.000001, "output": 0}', { inputTokens: 1 })).toBe('0.000000000001');
  expect(costOf('{"input": 999999999.999999, "output": 0}', { inputTokens: 1e15 + 1 })).toBe(
    '999999999999999999.999999999999',
  );
});

test('cached tokens cost as much as other input, unless they have a price', () => {
  const call = { inputTokens: 1e6, cacheReadTokens: 5e5, cacheWriteTokens: 25e4 };
  expect(costOf('{"input": 4, "output": 9}', call)).toBe('4');
  expect(costOf('{"input": 4, "output": 9, "cacheRead": 0, "cacheWrite": 8}', call)).toBe('3');
});

test('a model whose price is 0 is free, and one without a price is not', () => {
  expect(costOf('{"input": 0, "output": 0}', { inputTokens: 5 })).toBe('0');
  expect(costOf('{"input": 0, "output": 0}', { model: 'constructor', inputTokens: 5 })).toBeNull();
  expect(spendingOf(undefined, [{ model: 'a', ...NONE }])).toMatchObject({
    cost: null,
    unpricedModels: ['a'],
  });
});

test.each([
  ['currency: USD', 'expected JSON'],
  ['{"currency": "dollars", "models": {}}', 'at currency, expected a code'],
  [tableOf('{"input": 1}'), 'at models.a.output, expected a price'],
  [tableOf('{"input": -1, "output": 1}'), 'at models.a.input, expected a price'],
  [tableOf('{"input": 0.0000001, "output": 1}'), 'at models.a.input, expected a price'],
  [tableOf('{"input": 0.10000000000000000001, "output": 1}'), 'at models.a.input, expected a price'],
  [tableOf('{"input": 1, "output": 1, "cached": 1}'), 'cached'],
  [tableOf('{"input": 1, "output": 1}').replace('"a"', '"_OTHER"'), 'cannot have a price'],
])('the table %s is refused', (text, cause) => {
  expect(priceTable.safeParse(text).error?.issues[0]?.message).toContain(cause);
});
