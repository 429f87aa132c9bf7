import type { Executor } from '@moim/database';
import { registry } from './tables';
import type { Vault } from './vault';

/** Encrypts all of a workflow's secrets with the current key. It needs the workflow's lock. */
export async function resealSecrets(transaction: Executor, vault: Vault, workflowId: number): Promise<void> {
  const tables = registry(transaction);
  const reseal = (sealed: string) => vault.seal(workflowId, vault.open(workflowId, sealed));

  const secrets = tables
    .selectFrom('secrets')
    .select(['name', 'sealed'])
    .where('workflow_id', '=', workflowId);
  for (const { name, sealed } of await secrets.execute()) {
    await tables
      .updateTable('secrets')
      .set({ sealed: reseal(sealed) })
      .where('workflow_id', '=', workflowId)
      .where('name', '=', name)
      .execute();
  }

  // Locked, because a worker ends a deployment, and drops its copy, without the workflow's lock.
  const copies = tables
    .selectFrom('deployments')
    .select(['id', 'sealed_secrets as sealed'])
    .where('workflow_id', '=', workflowId)
    .where('sealed_secrets', 'is not', null)
    .$narrowType<{ sealed: string }>()
    .forNoKeyUpdate();
  for (const { id, sealed } of await copies.execute()) {
    await tables
      .updateTable('deployments')
      .set({ sealed_secrets: reseal(sealed) })
      .where('id', '=', id)
      .execute();
  }
}
