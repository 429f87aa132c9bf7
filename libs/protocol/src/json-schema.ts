/**
 * Checks exact numbers against a JSON Schema. Ajv knows only doubles, so it is given a copy of the schema and of the
 * data in which a double stands in for each exact number. The keywords that read a number's value are replaced by
 * ones that look up the original.
 */
import type { Ajv, AnySchemaObject, FuncKeywordDefinition, SchemaValidateFunction } from 'ajv';
import { isJsonObject } from './json';
import { atOneScale, isWhole, lengthInFull, normalFormOf } from './numbers/decimals';
import { type ExactNumber, isExactNumber, mapNumbers } from './numbers/exact';

type JsonNumber = number | ExactNumber;

const originals = new WeakMap<object, object>();

const INT64_END = 2 ** 63;
const INT64_DIGITS = 19;

/** Only `type` and `format` read a stand-in. It is a fraction, an int64 or a larger integer, as the number is. */
function standInFor(number: JsonNumber): number {
  if (typeof number === 'number') return number;
  if (!isWhole(number.rawJSON)) return 0.5;
  // Writing out millions of 1e999 would keep a gateway busy for many seconds.
  if (lengthInFull(number.rawJSON) > INT64_DIGITS) return INT64_END;
  const [integer] = atOneScale(number.rawJSON, '1');
  return BigInt.asIntN(64, integer) === integer ? Number.MAX_SAFE_INTEGER : INT64_END;
}

/** What Ajv is given in place of a schema or of the data to check. */
export const withStandIns = <Value extends object>(value: Value): Value =>
  mapNumbers(value, standInFor, (copy, original) => originals.set(copy, original)) as Value;

const originalAt = (holder: object, key: string | number): unknown =>
  Reflect.get(originals.get(holder) ?? holder, key);

function originalOf(data: unknown, place: Parameters<SchemaValidateFunction>[3]): unknown {
  if (typeof data === 'object' && data !== null) return originals.get(data) ?? data;
  return typeof data === 'number' && place ? originalAt(place.parentData, place.parentDataProperty) : data;
}

const writtenOf = (number: JsonNumber) => (typeof number === 'number' ? String(number) : number.rawJSON);

/** The same text for values that JSON Schema calls equal. An exact number never equals one that was read as a double. */
function identityOf(value: unknown): string {
  if (isExactNumber(value)) return normalFormOf(value.rawJSON);
  if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}:${identityOf(each)}`);
  return `{${entries.sort().join()}}`;
}

/** Takes the keyword's value in the schema. The check that it returns says what is wrong with the data, if anything. */
type Rule<Wanted, Data> = (wanted: Wanted) => (data: Data) => string | false;

/** Ajv has checked the types that `shape` names before it calls the rule. */
const keywordOf = <Wanted, Data>(
  keyword: string,
  shape: Pick<FuncKeywordDefinition, 'type' | 'schemaType'>,
  rule: Rule<Wanted, Data>,
): FuncKeywordDefinition & { keyword: string } => ({
  ...shape,
  keyword,
  compile(_, schema: AnySchemaObject) {
    const problemOf = rule(originalAt(schema, keyword) as Wanted);
    const validate: ReturnType<NonNullable<FuncKeywordDefinition['compile']>> = (data: unknown, place) => {
      const message = problemOf(originalOf(data, place) as Data);
      if (message) validate.errors = [{ keyword, message, params: {} }];
      return !message;
    };
    return validate;
  },
});

const ON_NUMBERS = { type: 'number', schemaType: 'number' } as const;

/** Two doubles compare as their texts do, and far faster. */
const comparable = (one: JsonNumber, other: JsonNumber) =>
  typeof one === 'number' && typeof other === 'number'
    ? ([one, other] as const)
    : atOneScale(writtenOf(one), writtenOf(other));

const limit = (keyword: string, sign: string, holds: (a: number | bigint, b: number | bigint) => boolean) =>
  keywordOf<JsonNumber, JsonNumber>(keyword, ON_NUMBERS, (bound) => (number) => {
    const [left, right] = comparable(number, bound);
    return !holds(left, right) && `must be ${sign} ${writtenOf(bound)}`;
  });

const KEYWORDS = [
  limit('maximum', '<=', (number, bound) => number <= bound),
  limit('minimum', '>=', (number, bound) => number >= bound),
  limit('exclusiveMaximum', '<', (number, bound) => number < bound),
  limit('exclusiveMinimum', '>', (number, bound) => number > bound),
  keywordOf<JsonNumber, JsonNumber>('multipleOf', ON_NUMBERS, (step) => (number) => {
    const [dividend, divisor] = atOneScale(writtenOf(number), writtenOf(step));
    return dividend % divisor !== 0n && `must be multiple of ${writtenOf(step)}`;
  }),
  keywordOf<unknown, unknown>('const', {}, (constant) => {
    const wanted = identityOf(constant);
    return (value) => identityOf(value) !== wanted && 'must be equal to constant';
  }),
  keywordOf<unknown[], unknown>('enum', { schemaType: 'array' }, (values) => {
    if (values.length === 0) throw new Error('enum must have non-empty array');
    const allowed = new Set(values.map(identityOf));
    return (value) => !allowed.has(identityOf(value)) && 'must be equal to one of the allowed values';
  }),
  keywordOf<boolean, unknown[]>(
    'uniqueItems',
    { type: 'array', schemaType: 'boolean' },
    (isAsked) => (items) =>
      isAsked && new Set(items.map(identityOf)).size < items.length && 'must NOT have duplicate items',
  ),
];

/** Makes this Ajv judge numbers exactly. Give it schemas and data `withStandIns`. */
export function withExactKeywords<Validator extends Ajv>(ajv: Validator): Validator {
  for (const definition of KEYWORDS) ajv.removeKeyword(definition.keyword).addKeyword(definition);
  ajv.addFormat('int64', { type: 'number', validate: (each) => Number.isInteger(each) && each < INT64_END });
  return ajv;
}
