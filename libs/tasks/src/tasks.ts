import { Database, type AuditHook } from '@moim/database';
import {
  isInterrupted,
  isTerminal,
  ProtocolError,
  taskIsHeld,
  type TaskPage,
  type TaskQuery,
  type TaskState,
} from '@moim/protocol';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { noteQuestionAsSeen } from './approvals/unseen-questions';
import { canceled, canceledAtQuestion } from './final-statuses';
import { FollowedTask } from './followed-task';
import { IdleTasks } from './idle-tasks';
import { isHeld } from './restore/holding';
import type { CallerScope, TaskScope } from './scope';
import type { TaskSettings } from './settings';
import { requestCancel } from './store/leases';
import { readTask } from './store/read';
import { TaskFeed } from './task-feed';
import { readTaskPage } from './task-pages';
import type { TaskRecord } from './task-record';

/** What a caller can do with a task that exists. */
@Injectable()
export class Tasks {
  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly feed: TaskFeed,
    private readonly idleTasks: IdleTasks,
  ) {}

  async get(scope: TaskScope, taskId: string): Promise<TaskRecord> {
    return (await readTask(this.database, scope, taskId)).record;
  }

  /** For a step that has got a task. */
  noteAsSeen(record: TaskRecord): Promise<void> {
    return noteQuestionAsSeen(this.database.queries, record);
  }

  list(scope: CallerScope, query: TaskQuery): Promise<TaskPage> {
    return readTaskPage(this.database, scope, query);
  }

  /** From now on, or from the event `lastSeen`. */
  async follow(scope: TaskScope, taskId: string, lastSeen?: number): Promise<FollowedTask> {
    const watch = await this.feed.watch(scope.workflowId, taskId);
    try {
      const { record, lastSeq } = await readTask(this.database, scope, taskId, lastSeen);
      watch.hint(lastSeq);
      return new FollowedTask(record, watch, lastSeen !== undefined, lastSeq);
    } catch (error) {
      watch.close();
      throw error;
    }
  }

  /**
   * Returns the task as it then is: `completed` if its step finished first, or `working` if its step or one of its
   * sub-tasks has not stopped yet.
   */
  async cancel(scope: TaskScope, taskId: string, audit?: AuditHook): Promise<TaskRecord> {
    // Each try is a compare-and-set that fails only because the task has just moved on.
    for (;;) {
      const followed = await this.follow(scope, taskId);
      const timer = setTimeout(() => followed.close(), this.settings.MOIM_CANCEL_WAIT);
      try {
        const { state } = followed.record.task.status;
        if (state === 'canceled') return followed.record;
        if (isTerminal(state))
          throw new ProtocolError('task-not-cancelable', `The task is already ${state}.`);
        if (await this.requestCancel(scope.workflowId, taskId, state, audit)) {
          await followed.end();
          return await this.get(scope, taskId);
        }
        if (await isHeld(this.database.queries, taskId)) throw taskIsHeld();
      } finally {
        clearTimeout(timer);
        followed.close();
      }
    }
  }

  /** Does not wait for the task to end. False if it is no longer in that state. */
  async requestCancel(
    workflowId: number,
    taskId: string,
    state: TaskState,
    audit?: AuditHook,
  ): Promise<boolean> {
    const { idleTasks } = this;
    if (isInterrupted(state))
      return (
        (await idleTasks.end(
          workflowId,
          { which: 'interruptedTask', taskId },
          () => canceledAtQuestion,
          audit,
        )) > 0
      );
    if ((await idleTasks.end(workflowId, { which: 'queuedTask', taskId }, canceled, audit)) > 0) return true;
    const isRequested = await requestCancel(this.database.audited(audit), taskId);
    if (isRequested) this.feed.announceCancel(taskId);
    return isRequested;
  }
}
