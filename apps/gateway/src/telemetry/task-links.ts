import { Batcher, Database } from '@moim/database';
import { logRetried } from '@moim/service';
import { type CallerScope, readOrigins, type TaskOrigin } from '@moim/tasks';
import { MOST_IN_A_LIST, pseudonymOf, type Span, spanRefOf } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';

/** The tasks that a call names, in the caller's own words. */
export interface Mentions {
  taskId?: string;
  references: string[];
  /** A step names the artifacts that feed its message, each as `<task id>/<digest of the artifact's id>`. */
  lineage?: string;
}

type Origins = Map<string, TaskOrigin>;

const MOST_SOURCES = 64;

function sourcesIn(lineage = '') {
  const found = lineage.matchAll(/([\da-f-]{36})\/[\da-f]{16}/g).take(MOST_SOURCES);
  return Map.groupBy(found, ([, taskId]) => taskId);
}

/** Ties a request's span to the tasks that it names, after the answer has gone out. */
@Injectable()
export class TaskLinks {
  private readonly reads = new Batcher<string[], Origins>({
    write: async (_, batch) => {
      const origins = await readOrigins(this.database, batch.flat());
      return batch.map(() => origins);
    },
    keys: () => [],
    bytes: () => 0,
  });

  constructor(private readonly database: Database) {}

  /** An id is shown only if the span's readers could know it, and linked to only if the task is the caller's. It never fails. */
  async add(span: Span, scope: CallerScope, mentions: Mentions): Promise<void> {
    const { taskId: known, parentTaskId, turn } = span.facts;
    const subject = turn === 1 ? undefined : (known ?? mentions.taskId);
    const references = mentions.references.slice(0, MOST_IN_A_LIST);
    if (subject === undefined && references.length === 0) return;
    const origins = await this.read(scope, [subject, parentTaskId, ...references]);
    const isOwn = (task?: TaskOrigin) =>
      task?.workflowId === scope.workflowId &&
      task.caller === scope.caller &&
      task.customerId === scope.customerId;

    if (subject !== undefined) {
      const task = origins.get(subject);
      span.set({ taskId: known ?? (isOwn(task) ? subject : pseudonymOf('taskId', subject)) });
      if (isOwn(task)) span.link(spanRefOf(task?.traceparent));
    }
    if (references.length === 0) return;

    const calling = origins.get(parentTaskId ?? '');
    const sources = sourcesIn(mentions.lineage);
    const shown = references.map((id) => {
      const task = origins.get(id);
      const isCallersWork =
        calling !== undefined && (task === calling || task?.parentWorkflowId === calling.workflowId);
      const referenceTaskIds = [
        isCallersWork || task?.tenantId === scope.tenantId ? id : pseudonymOf('taskId', id),
      ];
      if (isOwn(task) || isCallersWork) span.link(spanRefOf(task?.traceparent));
      for (const [artifactId] of sources.get(id) ?? [[]])
        span.addEvent('lineage', { referenceTaskIds, artifactId }, span.startedAt);
      return referenceTaskIds;
    });
    span.set({ referenceTaskIds: shown.flat() });
  }

  private read({ workflowId }: CallerScope, ids: (string | undefined)[]): Promise<Origins> {
    return this.reads
      .add(
        workflowId,
        ids.filter((id) => id !== undefined),
      )
      .catch((error: unknown): Origins => {
        logRetried("reading a span's links")(error);
        return new Map();
      });
  }
}
