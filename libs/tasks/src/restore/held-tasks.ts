import { Database, type Executor, runIn, type StatementRunner } from '@moim/database';
import { Jobs } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { discardedAfterRestore } from '../final-statuses';
import { IdleTasks } from '../idle-tasks';
import { endIdleTasks, IDLE_BATCH } from '../store/end-idle';
import { chooseHeldTasks, dropHeldWork, type HeldChoice, lockHolds, releaseTasks } from './holding';

/** Writes the audit entry for one workflow's share of a batch, in that batch's transaction. */
export type HoldsAudit = (transaction: Executor, workflowId: number, taskIds: string[]) => Promise<void>;

/** Makes its change for one workflow, and returns what to do once that has committed. */
type Decision = (transaction: Executor, workflowId: number, taskIds: string[]) => Promise<() => void>;

/** An operator's decisions about the tasks from before a restore. Each returns the tasks that it has applied to. */
@Injectable()
export class HeldTasks {
  constructor(
    private readonly database: Database,
    private readonly idleTasks: IdleTasks,
    private readonly jobs: Jobs,
  ) {}

  /** Unless nothing was lost, a person decides about each effect of their durable runs, and their new sub-tasks are held. */
  release(choice: HeldChoice, isNothingLost: boolean, audit: HoldsAudit): Promise<string[]> {
    return this.decide(choice, audit, async (transaction, workflowId, taskIds) => {
      await releaseTasks(transaction, taskIds, isNothingLost);
      return () => this.jobs.announce('turns', workflowId);
    });
  }

  /** They fail, and run and undo nothing. */
  discard(choice: HeldChoice, audit: HoldsAudit): Promise<string[]> {
    return this.decide(choice, audit, async (transaction, workflowId, taskIds) => {
      await dropHeldWork(transaction, taskIds);
      const runner: StatementRunner = { run: (statement, values) => runIn(transaction, statement, values) };
      const selection = { which: 'discarded', taskIds } as const;
      const ended = await endIdleTasks(runner, workflowId, selection, () => discardedAfterRestore);
      return () => this.idleTasks.report(workflowId, ended);
    });
  }

  private async decide(choice: HeldChoice, audit: HoldsAudit, decision: Decision): Promise<string[]> {
    const chosen = await chooseHeldTasks(this.database.queries, choice);
    const decided: string[] = [];
    for (let start = 0; start < chosen.length; start += IDLE_BATCH) {
      const afterCommit = await this.database.transaction(async (transaction) => {
        const holds = await lockHolds(transaction, chosen.slice(start, start + IDLE_BATCH));
        const sequels = [];
        for (const [workflowId, own] of Map.groupBy(holds, (hold) => hold.workflowId)) {
          const taskIds = own.map(({ taskId }) => taskId);
          sequels.push(await decision(transaction, workflowId, taskIds));
          await audit(transaction, workflowId, taskIds);
          decided.push(...taskIds);
        }
        return sequels;
      });
      for (const sequel of afterCommit) sequel();
    }
    return decided;
  }
}
