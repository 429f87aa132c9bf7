import { Database } from '@moim/database';
import { describeProblem, type Problem, type RevisionId } from '@moim/registry';
import { logRetried } from '@moim/service';
import { appendLogs, type LogLine } from '@moim/tasks';
import { Injectable } from '@nestjs/common';

/** Per workflow. A runner that keeps to its rate never gets near it, unless PostgreSQL is slow. */
const MOST_UNWRITTEN = 5000;
const BATCH = 500;

/** Stores what sandboxes log. Lines are dropped before they could slow a turn or fill the worker's memory. */
@Injectable()
export class WorkflowLogs {
  private readonly unwritten = new Map<number, LogLine[]>();

  constructor(private readonly database: Database) {}

  add({ workflowId, revision }: RevisionId, lines: Omit<LogLine, 'revision'>[]): void {
    const stamped = lines.map((line) => ({ ...line, revision }));
    const waiting = this.unwritten.get(workflowId);
    if (!waiting) void this.write(workflowId, stamped);
    else if (waiting.length < MOST_UNWRITTEN) waiting.push(...stamped);
  }

  addProblem(revision: RevisionId, problem: Problem): void {
    const text = [describeProblem(problem), problem.detail ?? []].flat().join('\n');
    this.add(revision, [{ taskId: null, level: 'error', text }]);
  }

  private async write(workflowId: number, waiting: LogLine[]): Promise<void> {
    this.unwritten.set(workflowId, waiting);
    while (waiting.length > 0) {
      await appendLogs(this.database.queries, workflowId, waiting.splice(0, BATCH)).catch(
        logRetried('storing logs'),
      );
    }
    this.unwritten.delete(workflowId);
  }
}
