/** Schemas for parts and artifacts in the model's own shape, and the pieces that every dialect's requests share. */
import { z } from 'zod';

import { absentOr, jsonObject, listOf, optionalId, requiredId } from './json';
import type { Part } from './model';
import { protoMessage } from './proto-json';

const BASE64 = /^[A-Za-z0-9+/_-]*={0,2}$/;

/** Either alphabet, padded or not, as protobuf's JSON allows. Steps and the older dialects know only the standard. */
export const base64 = z
  .string()
  .refine((text) => {
    if (!BASE64.test(text)) return false;
    return text.endsWith('=') ? text.length % 4 === 0 : text.length % 4 !== 1;
  }, 'is not base64')
  .transform((text) =>
    text.length % 4 === 0 && !/[-_]/.test(text) ? text : Buffer.from(text, 'base64').toString('base64'),
  );

export const shortTexts = absentOr(listOf(z.string().max(2048), 256));
export const historyLength = absentOr(z.int().min(0));

export const partSchema: z.ZodType<Part> = protoMessage({
  text: absentOr(z.string()),
  raw: absentOr(base64),
  url: absentOr(z.string().min(1)),
  data: z.unknown().optional(),
  metadata: absentOr(jsonObject),
  filename: absentOr(z.string()),
  mediaType: absentOr(z.string()),
}).transform(({ text, raw, url, data, ...about }, context) => {
  const contents = [
    ...(text === undefined ? [] : [{ text }]),
    ...(raw === undefined ? [] : [{ raw }]),
    ...(url === undefined ? [] : [{ url }]),
  ];
  // `null` is a value that a data part may carry, but beside other content it is just an unset field.
  const hasData = data !== undefined && (data !== null || contents.length === 0);
  const [content, ...others] = hasData ? [...contents, { data }] : contents;
  if (content && others.length === 0) return { ...content, ...about };
  context.addIssue('needs exactly one of text, raw, url and data');
  return z.NEVER;
});

export const partsOf = (part: z.ZodType<Part>, most: number) =>
  listOf(part, most).refine((parts) => parts.length > 0, 'needs at least one part');

/** An artifact as a step writes it: the id may be left for the platform to fill in. */
export const draftArtifactFields = (maxParts: number) => ({
  artifactId: optionalId,
  name: absentOr(z.string()),
  description: absentOr(z.string()),
  parts: partsOf(partSchema, maxParts),
  metadata: absentOr(jsonObject),
  extensions: shortTexts,
});

/** The fields of a message that A2A 0.3 and 1.0 spell alike. */
export const messageFields = {
  messageId: requiredId,
  taskId: optionalId,
  contextId: optionalId,
  metadata: absentOr(jsonObject),
  extensions: shortTexts,
  referenceTaskIds: shortTexts,
};

export const taskQuery = z.object({ id: requiredId, historyLength });

/** A2A leaves an empty list out of its JSON. */
export const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
