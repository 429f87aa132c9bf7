import { randomUUID } from 'node:crypto';
import { BlobSweeper, releaseBlobs } from '@moim/blobs';
import { Database } from '@moim/database';
import { findWorkflows, nameOf } from '@moim/registry';
import { addPendingErasure, Eraser, type Extent, measureSubject } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { type Actor, may } from '../access/actor';
import { record } from '../audit/audit-log';
import { findSubject, type Selection } from './subjects';

/** After this the request answers, and workers do the rest. */
const WAIT_MS = 20_000;

const NOTHING = {
  tasks: 0,
  unfinished: 0,
  messages: 0,
  artifactUpdates: 0,
  memories: 0,
  userMemories: 0,
  webhooks: 0,
  files: 0,
  journalEvents: 0,
  logLines: 0,
};
type Counts = Omit<Extent, 'workflowId'>;

const totalOf = (extents: Counts[]): Counts =>
  extents.reduce((sum, extent) => {
    const added = Object.entries(sum).map(([name, count]) => [name, count + extent[name as keyof Counts]]);
    return Object.fromEntries(added) as Counts;
  }, NOTHING);

/** A member's requests to erase a task, a conversation, a caller or a customer, with all sub-tasks in any tenant. */
@Injectable()
export class ErasureRequests {
  constructor(
    private readonly database: Database,
    private readonly eraser: Eraser,
    private readonly sweeper: BlobSweeper,
  ) {}

  async preview(actor: Actor, selection: Selection) {
    return (await this.survey(actor, selection)).preview;
  }

  async erase(actor: Actor, selection: Selection) {
    const { found, byTenant, preview } = await this.survey(actor, selection);
    const erasure = randomUUID();
    await this.database.transaction(async (transaction) => {
      await addPendingErasure(transaction, erasure, found.subject);
      await releaseBlobs(
        transaction,
        found.uploads.map(({ id }) => id),
      );
      const origins = [...new Set(found.roots.map(({ tenant }) => tenant))];
      const audit = (tenant: string | undefined, target: string, counts: Counts) =>
        record(transaction, actor, {
          action: 'conversation.erase',
          tenant,
          target,
          details: { erasure, ...counts },
        });
      for (const [tenant, extents] of byTenant) {
        const counts = totalOf(extents);
        // Another tenant learns that sub-tasks of its own are gone, and not whose customer they were for.
        const anonymous = counts.tasks > 0 ? 'sub-tasks' : 'uploads';
        await audit(
          tenant,
          tenant !== undefined && origins.includes(tenant) ? found.target : anonymous,
          counts,
        );
      }
      if (origins.length === 0) await audit(undefined, found.target, preview.total);
    });
    const deadline = performance.now() + WAIT_MS;
    const finished =
      (await this.eraser.carryOut(erasure, WAIT_MS)) &&
      (preview.total.files === 0 || (await this.sweeper.finishWithin(deadline - performance.now())));
    return { ...preview, finished };
  }

  private async survey(actor: Actor, selection: Selection) {
    const { queries } = this.database;
    const found = await findSubject(queries, actor, selection);
    const extents = [
      ...(await measureSubject(queries, found.subject)),
      ...found.uploads.map(({ workflowId }) => ({ ...NOTHING, workflowId, files: 1 })),
    ];
    const workflows = await findWorkflows(
      queries,
      extents.map(({ workflowId }) => workflowId),
    );
    const byName = Map.groupBy(extents, ({ workflowId }) => {
      const workflow = workflows.get(workflowId);
      return workflow && may(actor, 'conversation:erase', workflow.tenant) ? nameOf(workflow) : null;
    });
    return {
      found,
      byTenant: Map.groupBy(extents, ({ workflowId }) => workflows.get(workflowId)?.tenant),
      preview: {
        total: totalOf(extents),
        workflows: [...byName].map(([workflow, own]) => ({ workflow, ...totalOf(own) })),
      },
    };
  }
}
