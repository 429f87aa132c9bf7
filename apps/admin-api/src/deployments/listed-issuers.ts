/** Compares the issuers that a manifest lists with those that are registered. */
import { reason } from '@moim/admin-client';
import type { Executor } from '@moim/database';
import { listIssuers, type Manifest } from '@moim/registry';
import type { ManifestFile } from './manifest-file';

async function compare(executor: Executor, { users }: Manifest) {
  const registered = users ? (await listIssuers(executor)).map(({ name }) => name) : [];
  return { registered, missing: users?.issuers.filter((name) => !registered.includes(name)) ?? [] };
}

/** A misspelt issuer must not replace an agent that serves with one that refuses everybody. */
export async function checkIssuers(executor: Executor, file: ManifestFile): Promise<void> {
  const { users } = file.manifest;
  if (!users?.required) return;
  const { registered, missing } = await compare(executor, file.manifest);
  if (missing.length === users.issuers.length)
    throw file.faultAt(
      ['users', 'issuers'],
      reason('unregistered-issuers', { registered: registered.join(', ') || '-' }),
    );
}

export const issuerWarningsOf = async (executor: Executor, manifest: Manifest): Promise<string[]> =>
  (await compare(executor, manifest)).missing.map(
    (name) =>
      `It accepts no customer of ${name} until an administrator runs "moim issuers add ${name} URL --audience A".`,
  );
