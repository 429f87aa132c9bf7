import { Batcher, type Database } from '@moim/database';
import { count } from '@moim/telemetry';
import { tallyTokens } from '../tallies/token-tallies';
import { addCounts, kindsOf } from '../token-counts';
import { addTaskUsage, type UsageReport } from './task-usage';

/** What a call takes in a batch, at most. */
const CALL_BYTES = 200;

/** Adds model calls to their task and to their workflow's tallies, in one transaction. Repeating that is safe. */
export class TokenCounter {
  private readonly reports = new Batcher<UsageReport, boolean>({
    write: (_, batch) => this.write(batch),
    keys: ({ claim }) => [claim.taskId],
    bytes: ({ calls }) => calls.length * CALL_BYTES,
  });

  constructor(private readonly database: Database) {}

  /** False if the claim no longer holds. */
  count(report: UsageReport): Promise<boolean> {
    return this.reports.add(report.claim.workflowId, report);
  }

  /** A batch is of one workflow. */
  private async write(batch: UsageReport[]): Promise<boolean[]> {
    const workflow = batch[0]?.claim.telemetry.workflow ?? '';
    const { tasks, added } = await this.database.transaction(async (transaction) => {
      const counted = await addTaskUsage(transaction, batch);
      const calls = counted.flatMap((each) => each.added);
      if (counted[0]) await tallyTokens(transaction, { tenantId: counted[0].tenantId, workflow }, calls);
      return { tasks: new Set(counted.map(({ taskId }) => taskId)), added: calls };
    });
    for (const [tokenKind, tokens] of Object.entries(kindsOf(addCounts(added))))
      count('modelTokens', { workflow, tokenKind }, tokens);
    return batch.map(({ claim }) => tasks.has(claim.taskId));
  }
}
