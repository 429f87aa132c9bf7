/** Only tokens are stored. They are priced when they are read, so a changed price also applies to old counts. */
import { addCounts, byModel, kindsOf, type ModelCounts } from '@moim/tasks';
import { AMOUNT_DECIMALS, type PriceTable } from '../price-table';
import type { Spending } from './cost.schema';

function amountOf(prices: PriceTable | undefined, counts: ModelCounts): bigint | undefined {
  const price = prices?.models.get(counts.model);
  if (!price) return undefined;
  const tokens = kindsOf(counts);
  return (
    BigInt(tokens.input) * price.input +
    BigInt(tokens.cache_read) * price.cacheRead +
    BigInt(tokens.cache_write) * price.cacheWrite +
    BigInt(tokens.output) * price.output
  );
}

function decimalOf(amount: bigint): string {
  const digits = amount.toString().padStart(AMOUNT_DECIMALS + 1, '0');
  const fraction = digits.slice(-AMOUNT_DECIMALS).replace(/0+$/, '');
  return digits.slice(0, -AMOUNT_DECIMALS) + (fraction && `.${fraction}`);
}

export function spendingOf(prices: PriceTable | undefined, counts: ModelCounts[]): Spending {
  const models = byModel(counts).map((each) => ({ model: each.model, amount: amountOf(prices, each) }));
  const amounts = models.flatMap(({ amount }) => amount ?? []);
  return {
    ...addCounts(counts),
    cost: amounts.length > 0 ? decimalOf(amounts.reduce((sum, amount) => sum + amount)) : null,
    unpricedModels: models.flatMap(({ model, amount }) => (amount === undefined ? model : [])).sort(),
  };
}

export const spendingByModel = (prices: PriceTable | undefined, counts: ModelCounts[]) =>
  byModel(counts).map((each) => ({ model: each.model, ...spendingOf(prices, [each]) }));
