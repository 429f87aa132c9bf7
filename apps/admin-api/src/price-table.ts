/** The operator's prices, from `MOIM_MODEL_PRICES`. Money is kept in whole numbers, so nothing is ever rounded. */
import { parseExactJson } from '@moim/protocol';
import { modelName } from '@moim/tasks';
import { OTHER } from '@moim/telemetry';
import { z } from 'zod';

const PRICE_DECIMALS = 6;
/** A price is for a million tokens, so its whole number is one token's price with this many decimals. */
export const AMOUNT_DECIMALS = PRICE_DECIMALS + 6;

const EXPECTED_PRICE = `expected a price such as 2.50, below a billion and with up to ${PRICE_DECIMALS} decimals`;

/** With no more than 15 digits, a number prints as it was written. */
const price = z
  .union([z.string(), z.number().transform(String)], EXPECTED_PRICE)
  .pipe(z.string().regex(/^\d{1,9}(\.\d{1,6})?$/, EXPECTED_PRICE))
  .transform((text) => {
    const [whole = '', fraction = ''] = text.split('.');
    return BigInt(whole + fraction.padEnd(PRICE_DECIMALS, '0'));
  });

const modelPrices = z
  .strictObject({ input: price, cacheRead: price.optional(), cacheWrite: price.optional(), output: price })
  .transform(({ input, cacheRead = input, cacheWrite = input, output }) => ({
    input,
    cacheRead,
    cacheWrite,
    output,
  }));

const table = z.strictObject({
  currency: z.string().regex(/^[A-Z]{3}$/, 'expected a code such as USD or KRW'),
  models: z
    .record(modelName, modelPrices)
    .refine((models) => !(OTHER in models), `${OTHER} stands for several models, and cannot have a price`)
    .transform((models) => new Map(Object.entries(models))),
});

export type PriceTable = z.output<typeof table>;

export const priceTable = z.string().transform((text, context): PriceTable => {
  let given: unknown;
  try {
    given = parseExactJson(text);
  } catch {
    context.addIssue('expected JSON, with "currency" and "models"');
    return z.NEVER;
  }
  const { data, error } = table.safeParse(given);
  for (const { path, message } of error?.issues ?? [])
    context.addIssue(path.length > 0 ? `at ${path.join('.')}, ${message}` : message);
  return data ?? z.NEVER;
});
