import { Database } from '@moim/database';
import { lockWorkflow, readManifest, RegistryChanges, reviveRevision } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { WorkflowLogs } from '../logs/workflow-logs';
import { Fleet } from '../sandboxes/fleet';
import { QuotaRoom } from './quota-room';

/** Starts an older revision's sandboxes again when one of its durable runs has been woken. */
@Injectable()
export class Revivals {
  /** The revisions whose lack of room has just been logged. */
  private readonly reported = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

  constructor(
    private readonly database: Database,
    private readonly fleet: Fleet,
    private readonly room: QuotaRoom,
    private readonly logs: WorkflowLogs,
    private readonly changes: RegistryChanges,
  ) {}

  async provide(workflowId: number, revisions: number[]): Promise<void> {
    const live = this.fleet
      .deploymentsOf(workflowId)
      .filter(({ state }) => state === 'active' || state === 'draining');
    for (const revision of revisions)
      if (!live.some((each) => each.revision === revision)) await this.revive(workflowId, revision);
  }

  private async revive(workflowId: number, revision: number): Promise<void> {
    const serving = this.fleet.serving(workflowId);
    if (!serving) return;
    const quota = this.room.quotaAgainst(
      serving,
      await readManifest(this.database.queries, { workflowId, revision }),
    );
    if (quota) {
      const remedy = 'Raise the quota, or take them to the serving revision with "moim tasks move"';
      const message = `runs of revision ${revision} wait for a sandbox, because the tenant has ${quota}. ${remedy}`;
      if (!this.reported.has(`${workflowId} ${revision}`)) {
        this.reported.set(`${workflowId} ${revision}`, true);
        this.logs.addProblem(serving, { message });
      }
      return;
    }
    const isRevived = await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflowId);
      return reviveRevision(transaction, workflowId, revision);
    });
    if (isRevived) this.changes.announce(workflowId);
  }
}
