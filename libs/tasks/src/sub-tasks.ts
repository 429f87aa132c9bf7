import { Database } from '@moim/database';
import { isTerminal, type SubTaskOutcome } from '@moim/protocol';
import { Injectable } from '@nestjs/common';
import { readSubTasks } from './store/sub-tasks';
import { Tasks } from './tasks';

/** Ends what a stopping task has started. It can start nothing more, so this comes to an end. */
@Injectable()
export class SubTasks {
  constructor(
    private readonly database: Database,
    private readonly tasks: Tasks,
  ) {}

  /** Cancels the open ones. Returns how each has ended, or undefined if some were open: call it again then. */
  async cancelOpen(taskId: string): Promise<SubTaskOutcome[] | undefined> {
    const family = await readSubTasks(this.database, taskId);
    const subTasks = family.filter((each) => each.taskId !== taskId);
    // Tasks that are each other's sub-tasks would wait for each other for ever.
    const isCircular = subTasks.length < family.length;
    const open = subTasks.filter(
      ({ state, isStopping }) => !isTerminal(state) && !(isCircular && isStopping),
    );
    for (const each of open) {
      if (!each.isStopping && !each.cancelRequested)
        await this.tasks.requestCancel(each.workflowId, each.taskId, each.state);
    }
    if (open.length > 0) return undefined;
    return subTasks.map(({ taskId, state, agent, lastEvent }) => ({
      taskId,
      state,
      agent: agent ?? undefined,
      remote: lastEvent?.failure?.remote,
    }));
  }
}
