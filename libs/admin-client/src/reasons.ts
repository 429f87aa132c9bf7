/** Why a request is refused, as a code and values. The server words it in English, and the console in any language. */
import type { z } from 'zod';
import { REFUSALS } from './refusals';

export type RefusalCode = keyof typeof REFUSALS;

export interface Reason {
  code: RefusalCode;
  values: Record<string, string | number>;
  /** The part of the request that it is about, such as `allowedIps[0]`. */
  field?: string;
}

type PlacesIn<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}` ? Name | PlacesIn<Rest> : never;
type PlacesOf<Code extends RefusalCode> = PlacesIn<(typeof REFUSALS)[Code][1]>;

/** A code, and a value for each place in its sentence. */
export type Coded<Code extends RefusalCode> = [PlacesOf<Code>] extends [never]
  ? [code: Code]
  : [code: Code, values: Record<PlacesOf<Code>, string | number>];

export const reason = <Code extends RefusalCode>(...[code, values]: Coded<Code>): Reason => ({
  code,
  values: values ?? {},
});

export function sentenceOf({ code, values, field }: Reason): string {
  const sentence = REFUSALS[code][1].replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]));
  return field ? `${field}: ${sentence}` : sentence;
}

const expectations = new Map<string, Reason>();

/** The message for a check in a schema. Zod passes on only that text, so the reason behind it is remembered here. */
export function expecting<Code extends RefusalCode>(...coded: Coded<Code>): string {
  const expectation = reason<Code>(...coded);
  expectations.set(sentenceOf(expectation), expectation);
  return sentenceOf(expectation);
}

function reasonOfBound(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): Reason {
  const [isText, isList] = [issue.origin === 'string', issue.origin === 'array'];
  if (issue.code === 'too_big')
    return reason(isText ? 'too-long' : isList ? 'too-many' : 'too-big', { most: Number(issue.maximum) });
  const least = Number(issue.minimum);
  if (least === 1 && (isText || isList)) return reason('empty');
  return reason(isText ? 'too-short' : isList ? 'too-few' : 'too-small', { least });
}

/** For the first fault that a schema has found. It replaces zod's own wording, which is written for programmers. */
export function reasonOfIssue(issue: z.core.$ZodIssue): Reason {
  const { message } = issue;
  const expected = expectations.get(message);
  if (expected) return expected;
  if (issue.code === 'invalid_key' && issue.issues[0]) return reasonOfIssue(issue.issues[0]);
  if (!/^(Too (small|big)|Invalid)/.test(message)) return reason('invalid', { cause: message });
  if (issue.code === 'too_small' || issue.code === 'too_big') return reasonOfBound(issue);
  if (issue.code === 'invalid_value') return reason('not-one-of', { choices: issue.values.join(', ') });
  if (issue.code === 'invalid_format' && issue.format === 'datetime') return reason('bad-time');
  if (message.endsWith('received undefined')) return reason('required');
  if (issue.code === 'invalid_type' && issue.expected === 'int') return reason('not-whole');
  return reason('invalid', { cause: message.replace(/^Invalid input: /, '') });
}
