/** What admin-api, which signs evidence, and the CLI, which verifies it, must agree on. */
import { isExactNumber } from '@moim/protocol/numbers';

/** The `typ` of the signature. No token has it. */
export const EVIDENCE_TYPE = 'moim-evidence+json';

/** RFC 8785, except that a number which a double would change keeps its digits. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (typeof value !== 'object' || value === null || isExactNumber(value)) return JSON.stringify(value);
  const members = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, each]) => `${JSON.stringify(key)}:${canonicalJson(each)}`);
  return `{${members.join()}}`;
}

/** In hex. The length is fixed, so that no part of a value can pass for a part of its salt. */
export const SALT_LENGTH = 32;

/** What a document says that it lacks. Each sentence is about one task. */
export const GAPS = {
  open: 'It had not ended, so more may have happened since.',
  withheld: 'It belongs to a tenant whose evidence the requester may not read.',
  'no-journal': 'It is no durable run, so whatever it has done is not recorded as effects.',
  restored: 'It was open in a backup that has been restored. What it did after the backup is not recorded.',
  'missing-caller': 'A task that called it has been erased, has expired, or was never linked to it.',
  'missing-sub-tasks': 'Some of its sub-tasks have been erased or have expired.',
  'too-many-tasks': 'It has more relatives than one document holds.',
  'too-many-entries': 'It has more effects or approvals than this document holds.',
} as const;

export type GapKind = keyof typeof GAPS;
