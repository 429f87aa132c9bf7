import { isDeepStrictEqual } from 'node:util';
import type { Executor } from '@moim/database';
import {
  abandonRollout,
  type Deployment,
  type DeploymentReason,
  hasOutdatedKeys,
  insertDeployment,
  isRollingOut,
  isUnhealthy,
  readSecrets,
  refusal,
  type Secrets,
  summariseDeployments,
  Vault,
  type Workflow,
  writeSecrets,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';

const MOST_SECRETS = 256;
const MOST_SECRET_BYTES = 512 * 1024;

/** They become a process's environment, which the system bounds. */
export function checkSecrets(secrets: Secrets): void {
  if (
    Object.keys(secrets).length > MOST_SECRETS ||
    Buffer.byteLength(JSON.stringify(secrets)) > MOST_SECRET_BYTES
  ) {
    throw refusal('too-many-secrets', { most: MOST_SECRETS });
  }
}

export const currentOf = async (executor: Executor, workflowId: number) =>
  (await summariseDeployments(executor, [workflowId]))(workflowId);

/** Asks for a deployment. A worker brings it up, and the deploy hooks then give it the traffic. */
@Injectable()
export class DeploymentRequests {
  constructor(private readonly vault: Vault) {}

  /**
   * A later request replaces one that is under way. A request for what serves already, or is on its way, starts nothing.
   * It needs the workflow's lock.
   */
  async request(
    transaction: Executor,
    { id: workflowId, testOf }: Workflow,
    revision: number,
    reason: DeploymentReason,
    addedSecrets: Secrets = {},
  ): Promise<Deployment> {
    const owner = testOf ?? workflowId;
    const secrets = { ...(await readSecrets(transaction, this.vault, owner)), ...addedSecrets };
    checkSecrets(secrets);
    const isSame = async (other: Deployment) =>
      other.revision === revision &&
      isDeepStrictEqual(this.vault.openAll(workflowId, other.sealedSecrets), secrets) &&
      !(await hasOutdatedKeys(transaction, other.id, owner));

    const { active, latest } = await currentOf(transaction, workflowId);
    if (latest && isRollingOut(latest) && (await isSame(latest))) return latest;
    await abandonRollout(transaction, workflowId, 'a later deploy took its place');
    if (active && !isUnhealthy(active) && (await isSame(active))) {
      // No deploy hook will store them, and the change whose rollout was just abandoned may have left others.
      await writeSecrets(transaction, this.vault, owner, addedSecrets);
      return active;
    }
    const sealedSecrets = this.vault.sealAll(workflowId, secrets);
    return insertDeployment(transaction, { workflowId, revision, reason, sealedSecrets });
  }
}
