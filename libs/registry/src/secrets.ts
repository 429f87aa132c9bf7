import { type Executor, now } from '@moim/database';
import { registry } from './tables';
import type { Secrets, Vault } from './vault';

const ofWorkflow = (executor: Executor, workflowId: number) =>
  registry(executor).selectFrom('secrets').where('workflow_id', '=', workflowId).orderBy('name');

export const listSecrets = (executor: Executor, workflowId: number) =>
  ofWorkflow(executor, workflowId).select(['name', 'updated_at as updatedAt']).execute();

export async function readSecrets(executor: Executor, vault: Vault, workflowId: number): Promise<Secrets> {
  const rows = await ofWorkflow(executor, workflowId).select(['name', 'sealed']).execute();
  return Object.fromEntries(rows.map(({ name, sealed }) => [name, vault.open(workflowId, sealed)]));
}

/** Adds secrets and changes those whose value differs. Others stay. */
export async function writeSecrets(
  transaction: Executor,
  vault: Vault,
  workflowId: number,
  secrets: Secrets,
) {
  const stored = await readSecrets(transaction, vault, workflowId);
  const changed = Object.entries(secrets).filter(([name, value]) => stored[name] !== value);
  if (changed.length === 0) return;
  await registry(transaction)
    .insertInto('secrets')
    .values(
      changed.map(([name, value]) => ({
        workflow_id: workflowId,
        name,
        sealed: vault.seal(workflowId, value),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['workflow_id', 'name'])
        .doUpdateSet((set) => ({ sealed: set.ref('excluded.sealed'), updated_at: now })),
    )
    .execute();
}

/** False when there was no such secret. */
export async function deleteSecret(
  transaction: Executor,
  workflowId: number,
  name: string,
): Promise<boolean> {
  const { numDeletedRows } = await registry(transaction)
    .deleteFrom('secrets')
    .where('workflow_id', '=', workflowId)
    .where('name', '=', name)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
