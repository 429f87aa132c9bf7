/** A2A 1.0 JSON is protobuf's, whose readers must take more spellings than its writers use. */
import { z } from 'zod';
import { isJsonObject } from './json';
import { withNearestDoubles } from './numbers';

/** A field may also have its name from the `.proto` file: `task_id` for `taskId`. */
export function protoMessage<Shape extends z.ZodRawShape>(shape: Shape) {
  const aliases = Object.keys(shape)
    .map((name) => [name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`), name] as const)
    .filter(([alias, name]) => alias !== name);
  return z.preprocess((value) => {
    // Zod would take an exact number for an object without fields.
    if (!isJsonObject(value)) return withNearestDoubles(value);
    const used = aliases.filter(([alias]) => alias in value);
    if (used.length === 0) return value;
    return {
      ...value,
      ...Object.fromEntries(used.map(([alias, name]) => [name, value[name] ?? value[alias]])),
    };
  }, z.object(shape));
}

/** An integer may be a string of digits, which is also how a URL's query has it. */
export const protoInteger = (schema: z.ZodType<number>) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value),
    schema,
  );

/** A value may be given by its number, which is its place in `names`. */
export const protoEnum = (names: string[]) =>
  z.preprocess((value) => (typeof value === 'number' ? (names[value] ?? value) : value), z.enum(names));
