import type { Executor } from '@moim/database';
import {
  listIssuers,
  lockAudiences,
  refusal,
  type Tenant,
  type TokenAudience,
  writeAudiences,
} from '@moim/registry';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';

/** An issuer that has been removed may stay in the list, so that the rest of it can still be edited. */
export async function findUnknownIssuer(
  executor: Executor,
  before: TokenAudience[],
  after: TokenAudience[],
): Promise<string | undefined> {
  const registered = (await listIssuers(executor)).map(({ name }) => name);
  const known = new Set([...registered, ...before.flatMap(({ issuers }) => issuers)]);
  return after.flatMap(({ issuers }) => issuers).find((name) => !known.has(name));
}

export async function setAudiences(
  transaction: Executor,
  actor: Actor,
  { id, name }: Tenant,
  { audiences, version }: { audiences: TokenAudience[]; version: number },
): Promise<void> {
  const before = await lockAudiences(transaction, id);
  if (before.version !== version)
    throw refusal('changed-meanwhile', { what: `The list of audiences of ${name}` });
  const unknown = await findUnknownIssuer(transaction, before.audiences, audiences);
  if (unknown !== undefined) throw refusal('unknown-issuer', { name: unknown }).at('audiences');
  await writeAudiences(transaction, id, audiences);
  const details = { audiences };
  await record(transaction, actor, { action: 'audience.set', tenant: name, target: name, details });
}
