/** What the engine says of each declaration, and of each object that is no longer declared. */
import { isDatabaseOutage } from '@moim/database';
import { type ObjectKey, refusal, RegistryError } from '@moim/registry';
import { logRetried } from '@moim/service';
import { z } from 'zod';
import { problemSchema } from '../api/responses';

const changeSchema = z.object({
  field: z.string(),
  from: z.string().nullable().describe('Null for something new. A secret is never shown'),
  to: z.string().nullable().describe('Null for something that is removed'),
  patch: z.string().optional().describe('Of a text file'),
});

export type Change = z.output<typeof changeSchema>;

export const outcomeSchema = z.object({
  id: z.string().describe('The kind and the name, as in `Workflow team-a/balance`'),
  document: z.int().nullable().describe('Its index in the request, or null if it is no longer declared'),
  tenant: z.string().nullable(),
  action: z.enum(['none', 'create', 'update', 'adopt', 'release', 'stop', 'delete']),
  changes: z.array(changeSchema),
  drift: z.boolean().describe('The declaration is as it was, and the object has been changed by hand'),
  state: z
    .enum(['planned', 'ready', 'progressing', 'waiting', 'suspended', 'failed', 'refused'])
    .describe(
      '`progressing` ends by itself. `waiting` needs something else first. `failed` is for a sandbox',
    ),
  message: z.string(),
  field: z.string().optional().describe('The part of the document that is at fault'),
  problem: problemSchema.optional(),
  missingFiles: z.array(z.string()).optional().describe('The hashes to upload to the tenant'),
  revision: z.int().optional().describe('The one that serves'),
});

export type Outcome = z.output<typeof outcomeSchema>;

export type Difference = Pick<Outcome, 'action' | 'changes' | 'drift'>;

/** How an object is doing, apart from what was done to it. */
export type Condition = Omit<Outcome, 'id' | 'document' | 'tenant' | keyof Difference>;

export const READY: Condition = { state: 'ready', message: 'It is as declared.' };

export const idOf = ({ kind, tenant, name }: ObjectKey): string =>
  kind === 'Tenant' ? `Tenant ${name}` : `${kind} ${tenant}/${name}`;

/** For a fault of a declaration that no other route of the admin API can meet. */
export const invalid = (cause: string): RegistryError => refusal('invalid', { cause });

/** The declaration is right, and names something that is not there yet. */
export class NotYet extends Error {
  override readonly name = 'NotYet';
}

/** Nothing can be concluded from what a namespace seems to lack. The message is for the operator. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

/** Any other error is an outage or a bug, and says nothing about the declaration. */
export function conditionOf(error: unknown): Condition {
  if (error instanceof NotYet) return { state: 'waiting', message: error.message };
  if (!(error instanceof RegistryError)) throw error;
  const { problem } = error.details;
  return { state: 'refused', message: error.message, field: problem ? undefined : error.reason.field };
}

/** The controller has nobody to throw to, and one object, such as one whose blob store is away, must not hold up a revocation. */
export function conditionInController(error: unknown): Condition {
  if (error instanceof Unreadable || isDatabaseOutage(error)) throw error;
  if (error instanceof NotYet || error instanceof RegistryError) return conditionOf(error);
  logRetried('applying a declaration')(error);
  return {
    state: 'refused',
    message: "It could not be applied, and is tried again. admin-api's log has the error.",
  };
}

type Values = Record<string, string | number | boolean | undefined>;

export const changesBetween = (before: Values, after: Values): Change[] =>
  Object.keys({ ...before, ...after })
    .filter((field) => before[field] !== after[field])
    .map((field) => ({
      field,
      from: before[field]?.toString() ?? null,
      to: after[field]?.toString() ?? null,
    }));

export const secretChange = (field: string, had: boolean, has: boolean): Change => ({
  field,
  from: had ? '(hidden)' : null,
  to: has ? '(hidden)' : null,
});
