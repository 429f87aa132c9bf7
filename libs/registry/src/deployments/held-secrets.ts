/**
 * A deployment holds a copy of its workflow's secrets, made when it was asked for. These functions make sure that the
 * stored secrets and the copies that serve do not stay different.
 */
import type { Executor } from '@moim/database';
import { type Deployment, listDeploymentsIn } from './reads';
import { closeDeployments } from './transitions';
import { RegistryError } from '../errors';
import { hasOutdatedKeys } from './grant-keys';
import { deleteSecret, readSecrets, writeSecrets } from '../secrets';
import type { Secrets, Vault } from '../vault';

/** The names that were added, replaced or removed. */
const changesBetween = (before: Secrets, after: Secrets): string[] =>
  Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .sort();

/** Undefined when the secrets were stored under an encryption key that is gone. */
async function unlessUnreadable<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof RegistryError) return undefined;
    throw error;
  }
}

const heldBy = (vault: Vault, { workflowId, sealedSecrets }: Deployment) =>
  vault.openAll(workflowId, sealedSecrets);

/** The stored secrets of `ownerId`, sealed for the deployment's successor, if they differ from those that it holds. */
export const findNewerSecrets = (executor: Executor, vault: Vault, deployment: Deployment, ownerId: number) =>
  unlessUnreadable(async () => {
    const stored = await readSecrets(executor, vault, ownerId);
    const differs = changesBetween(heldBy(vault, deployment), stored).length > 0;
    return differs ? vault.sealAll(deployment.workflowId, stored) : undefined;
  });

/** Stores the secrets that serve again, and returns the names that this changes. It needs the workflow's lock. */
export const restoreSecrets = (transaction: Executor, vault: Vault, active: Deployment) =>
  unlessUnreadable(async () => {
    const { workflowId } = active;
    const held = heldBy(vault, active);
    const changes = changesBetween(held, await readSecrets(transaction, vault, workflowId));
    for (const name of changes)
      if (!Object.hasOwn(held, name)) await deleteSecret(transaction, workflowId, name);
    await writeSecrets(transaction, vault, workflowId, held);
    return changes;
  });

/** A secret that was added along with other code is nothing that the old code lacks. */
function hasCurrentSecrets(vault: Vault, old: Deployment, active: Deployment): boolean {
  const held = heldBy(vault, old);
  const changes = changesBetween(held, heldBy(vault, active));
  return changes.every((name) => !Object.hasOwn(held, name) && old.revision !== active.revision);
}

/**
 * A superseded deployment whose secrets or grant keys have changed starts no more turns: answers to its questions
 * go to the active one. It needs the workflow's lock.
 */
export async function closeOutdatedDeployments(
  transaction: Executor,
  vault: Vault,
  active: Deployment,
  ownerId: number,
): Promise<void> {
  for (const old of await listDeploymentsIn(transaction, active.workflowId, 'draining')) {
    const isCurrent =
      (await unlessUnreadable(() => hasCurrentSecrets(vault, old, active))) &&
      !(await hasOutdatedKeys(transaction, old.id, ownerId));
    if (!isCurrent) await closeDeployments(transaction, old.workflowId, old.id);
  }
}
