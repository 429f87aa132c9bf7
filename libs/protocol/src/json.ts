import { z } from 'zod';
import { invalidField, ProtocolError } from './errors';
import type { JsonObject } from './model';
import { hasTooManyDigits, isExactNumber, MOST_DIGITS, parseExactJson } from './numbers';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Looks at the bytes, so that a deep body is refused before anything recurses into it. */
export function nestsDeeperThan(json: Uint8Array, limit: number): boolean {
  // In here, because the bundler makes a module's constants variables, which the loop would load for each byte.
  const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 91, 93, 123, 125];
  const { length } = json;
  let depth = 0;
  for (let at = 0; at < length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > limit) return true;
  }
  return false;
}

/** `problem` goes on from the name of whatever held the JSON: "its answer nests deeper than…". */
export class JsonPastLimit extends ProtocolError {
  constructor(readonly problem: string) {
    super('invalid-request', `The JSON ${problem}.`);
  }
}

function checkDigits(written: string): void {
  if (hasTooManyDigits(written))
    throw new JsonPastLimit(`has a number that is longer than the limit of ${MOST_DIGITS} digits`);
}

/** For JSON from outside. No number in it is rounded. */
export function parseJson(bytes: Uint8Array, maxDepth: number): unknown {
  if (nestsDeeperThan(bytes, maxDepth)) {
    throw new JsonPastLimit(`nests deeper than the limit of ${maxDepth} levels`);
  }
  try {
    return parseExactJson(utf8.decode(bytes), checkDigits);
  } catch (error) {
    if (error instanceof JsonPastLimit) throw error;
    throw new ProtocolError('parse', 'The body is not JSON in UTF-8.');
  }
}

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !isExactNumber(value);

// Zod would call an exact number an object.
z.config({
  customError: (issue) =>
    issue.code === 'invalid_type' && isExactNumber(issue.input)
      ? issue.expected === 'number'
        ? 'is too large or too precise for this field'
        : `Invalid input: expected ${issue.expected}, received number`
      : undefined,
});

/** Passes the object on uncopied, so that every key survives, `__proto__` too. */
export const jsonObject = z.custom<JsonObject>(isJsonObject, 'expected an object');

/** Clients write an absent field as `null` as often as they leave it out. */
export const absentOr = <T>(schema: z.ZodType<T>) =>
  schema.nullish().transform((value) => value ?? undefined);

/** An identifier that a client chose. Protobuf clients send an unset one as the empty string. */
export const optionalId = absentOr(z.string().max(1024)).transform((id) => (id === '' ? undefined : id));
export const requiredId = z.string().min(1).max(1024);

/** Checks the length first: zod alone would parse every item of a huge list before it refuses it. */
export const listOf = <T>(item: z.ZodType<T>, most: number) =>
  z
    .custom<unknown[]>(Array.isArray, 'expected a list')
    .refine((list) => list.length <= most, `holds more than the limit of ${most} items`)
    .pipe(z.array(item));

/** The first fault of a failed parse, with the field written as a caller would: `message.parts[0].text`. */
export function firstFault(error: z.ZodError): { field: string; problem: string } {
  const [issue] = error.issues;
  return {
    field: z.core.toDotPath(issue?.path ?? []),
    problem: (issue?.message ?? 'is invalid')
      .replace(/^Invalid input: expected .*, received undefined$/, 'is required')
      .replace(/^Invalid input: /, ''),
  };
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema as generated code, which is several times as fast. It is made when it is first needed. */
function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  const made = compiledSchemas.get(schema) ?? z.compile(schema);
  compiledSchemas.set(schema, made);
  return made as Schema;
}

export function parseParams<T>(schema: z.ZodType<T>, params: unknown): T {
  const parsed = compiled(schema).safeParse(params);
  if (parsed.success) return parsed.data;
  const { field, problem } = firstFault(parsed.error);
  throw invalidField(field || 'params', problem);
}
