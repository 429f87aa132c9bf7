import { Database, type Executor } from '@moim/database';
import {
  closeDeployments,
  getDeployment,
  listDeploymentsIn,
  lockWorkflow,
  markFailed,
  type Problem,
  RegistryChanges,
  reportFailedStart,
  restoreSecrets,
  Vault,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { FleetDeployment } from '../sandboxes/fleet';

/** Whether the deployment before it, which would go on serving, holds secrets or keys that it must not keep. */
const replacesSecrets = ({ state, reason, testOf }: FleetDeployment) =>
  state === 'pending' && (testOf === null ? reason === 'secrets' : reason !== 'upgrade');

async function recordFailedStart(executor: Executor, id: string, problem: Problem, retryMs: number) {
  if (!(await markFailed(executor, id, problem))) await reportFailedStart(executor, id, problem, retryMs);
}

/**
 * Records a failed start. If new secrets have caused it, the old deployment would go on serving with secrets that are
 * no longer the stored ones. So the same transaction stores the old secrets again. A test run cannot change its
 * workflow's secrets, and is stopped instead.
 */
@Injectable()
export class FailedStarts {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly changes: RegistryChanges,
  ) {}

  async report(deployment: FleetDeployment, problem: Problem, retryMs: number): Promise<void> {
    const { id, workflowId } = deployment;
    if (!replacesSecrets(deployment)) return recordFailedStart(this.database.queries, id, problem, retryMs);
    await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflowId);
      const undoneSecrets = await this.withdraw(transaction, deployment);
      await recordFailedStart(transaction, id, { ...problem, undoneSecrets }, retryMs);
    });
    this.changes.announce(workflowId);
  }

  /** Returns the names of the secrets whose change it has undone. */
  private async withdraw(transaction: Executor, { id, workflowId, testOf }: FleetDeployment) {
    const { state } = await getDeployment(transaction, workflowId, id);
    const [active] = await listDeploymentsIn(transaction, workflowId, 'active');
    if (!active || state !== 'pending') return undefined;
    if (testOf === null) return restoreSecrets(transaction, this.vault, active);
    await closeDeployments(transaction, workflowId);
    return undefined;
  }
}
