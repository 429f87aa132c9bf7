/** Parts as GenOS and A2A 0.3 write them. The two differ only in the tag's name: `type` or `kind`. */
import { z } from 'zod';
import { base64 } from './content';
import { absentOr, isJsonObject, jsonObject } from './json';
import type { JsonObject, Part } from './model';

type Tag = 'type' | 'kind';

const metadata = absentOr(jsonObject);
const text = { text: z.string(), metadata };
const data = { data: jsonObject, metadata };
const file = {
  file: z
    .object({
      name: absentOr(z.string()),
      mimeType: absentOr(z.string()),
      bytes: absentOr(base64),
      uri: absentOr(z.string().min(1)),
    })
    .transform(({ name, mimeType, bytes, uri }, context) => {
      const about = { filename: name, mediaType: mimeType };
      if (bytes !== undefined && uri === undefined) return { raw: bytes, ...about };
      if (uri !== undefined && bytes === undefined) return { url: uri, ...about };
      context.addIssue('needs exactly one of bytes and uri');
      return z.NEVER;
    }),
  metadata,
};

type Tagged = z.output<z.ZodObject<typeof text> | z.ZodObject<typeof data> | z.ZodObject<typeof file>>;

function untag(part: Tagged): Part {
  if ('text' in part) return { text: part.text, metadata: part.metadata };
  if ('data' in part) return { data: part.data, metadata: part.metadata };
  return { ...part.file, metadata: part.metadata };
}

export const taggedPartSchema = (tag: Tag): z.ZodType<Part> =>
  z
    .discriminatedUnion(
      tag,
      [
        z.object({ [tag]: z.literal('text'), ...text }),
        z.object({ [tag]: z.literal('data'), ...data }),
        z.object({ [tag]: z.literal('file'), ...file }),
      ],
      `expected a part whose ${tag} is "text", "file" or "data"`,
    )
    .transform(untag);

export function taggedPart(tag: Tag, part: Part): JsonObject {
  const { metadata } = part;
  if ('text' in part) return { [tag]: 'text', text: part.text, metadata };
  // These dialects carry only objects as data.
  if ('data' in part) {
    return { [tag]: 'data', data: isJsonObject(part.data) ? part.data : { value: part.data }, metadata };
  }
  const content = 'raw' in part ? { bytes: part.raw } : { uri: part.url };
  return { [tag]: 'file', file: { name: part.filename, mimeType: part.mediaType, ...content }, metadata };
}
