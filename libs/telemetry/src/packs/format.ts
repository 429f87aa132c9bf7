/**
 * A pack holds several spans in few bytes. Services send packs to the span index, and the index stores them.
 *
 * It is JSON without keys. Each text stands once, in the pack's words, and the spans name it by a number. That counts
 * through `COMMON_WORDS` and then through the pack's own. Times are microseconds since the pack's origin.
 */
import { z } from 'zod';

/** Past the contract's longest value. Words are shared, so a long one would cost its checks each time it is named. */
const LONGEST_WORD = 512;

const word = z.int().min(0);
const time = z.number();

/** Keys and values take turns. A number is a word, and a string is an integer in decimal digits. */
const attributes = z.array(z.union([word, z.boolean(), z.string().max(20), z.array(word).max(64)]));
export type PackedAttributes = z.output<typeof attributes>;

const event = z.tuple([word, time, attributes]);
const link = z.tuple([word, word]);

const span = z.tuple([
  word, // The trace's id
  word, // The span's id
  word.nullable(), // The parent's id
  word, // The name
  word, // The kind
  word, // The service
  time, // The start
  time, // The end
  z.boolean(), // Whether it is an error
  attributes,
  z.array(event),
  z.array(link),
]);
export const packedSpan = z.compile(span);
export type PackedSpan = z.output<typeof span>;

/** Its spans are read one by one, so that a bad one costs no other. The origin is in milliseconds since 1970. */
export const spanPack = z.object({
  contract: z.string(),
  origin: z.int(),
  words: z.array(z.string().max(LONGEST_WORD)),
  spans: z.array(z.unknown()),
});
export type SpanPack = z.output<typeof spanPack>;

/** At admin-api. */
export const PACKS_ROUTE = '/v1/span-packs';
