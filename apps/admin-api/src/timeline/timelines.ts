import { Database } from '@moim/database';
import { taskNotFound } from '@moim/protocol';
import { findWorkflows, listExternalAgents, nameOf, type Workflow } from '@moim/registry';
import { readFamily, readSpansOf, readSuspensions } from '@moim/tasks';
import { factOf, type IndexedSpan, inPublicProfile, pseudonymOf, taskOf } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { type Actor, may } from '../access/actor';
import { activitiesOf, withRemoteGaps } from './activities';
import { coveredBy, statesOf, stretchOf, totalOf, waitsOf } from './stretches';
import { suspensionsOf } from './suspensions';
import type { Timeline } from './timeline.schema';

const MOST_TASKS = 200;
const MOST_SPANS = 5000;
const MOST_SUSPENSIONS = 1000;

function viewOf(span: IndexedSpan, origin: number): Timeline['spans'][number] {
  const { startedAt, endedAt, isError, events } = span;
  return {
    ...span,
    ...stretchOf(origin, startedAt, endedAt),
    status: isError ? 'ERROR' : 'UNSET',
    events: events.map((event) => ({ ...event, ...stretchOf(origin, event.at) })),
  };
}

/** A timeline is built from task events, which every task has. Spans add what happened within a turn. */
@Injectable()
export class Timelines {
  constructor(private readonly database: Database) {}

  async read(actor: Actor, taskId: string): Promise<Timeline> {
    const { queries } = this.database;
    const { members, isCut } = await readFamily(queries, taskId, MOST_TASKS);
    const root = members.find(({ parentTaskId }) => parentTaskId === null);
    const origin = root?.changes[0]?.at;
    if (!root || origin === undefined) throw taskNotFound();
    const workflowIds = members.map(({ workflowId }) => workflowId);
    const [workflows, external, stored] = await Promise.all([
      findWorkflows(queries, workflowIds),
      listExternalAgents(queries, workflowIds),
      readSpansOf(
        queries,
        members.map(({ id }) => id),
        MOST_SPANS,
      ),
    ]);

    const mayRead = (tenant: string | undefined) => tenant !== undefined && may(actor, 'task:read', tenant);
    const workflowOf = new Map<string | null, Workflow | undefined>(
      members.map(({ id, workflowId }) => [id, workflows.get(workflowId)]),
    );
    const isOwn = (id: string | null) => mayRead(workflowOf.get(id)?.tenant);
    // An exporter that tries again may deliver a span twice.
    const spans = [...new Map(stored.map((span) => [span.traceId + span.spanId, span])).values()].sort(
      (a, b) => a.startedAt - b.startedAt,
    );
    const shown = (span: IndexedSpan) =>
      !span.isForeign && mayRead(factOf(span, 'tenant')) ? span : inPublicProfile(span);
    const [byTask, parents] = [Map.groupBy(spans, taskOf), new Set(spans.map((span) => span.parentSpanId))];
    const ownIds = members.map(({ id }) => id).filter(isOwn);
    const suspensions = await readSuspensions(queries, ownIds, MOST_SUSPENSIONS);
    const suspensionsByTask = Map.groupBy(suspensions, (each) => each.taskId);
    const now = Date.now();

    const tasks = members.map((member): Timeline['tasks'][number] => {
      const { id, parentTaskId, workflowId } = member;
      const workflow = workflowOf.get(id);
      const name = workflow && (isOwn(id) || isOwn(parentTaskId)) ? nameOf(workflow) : null;
      const states = statesOf(member, origin, now);
      const itsSpans = (byTask.get(id) ?? []).map(shown);
      const timed = [
        ...activitiesOf(itsSpans, parents, origin),
        ...suspensionsOf(suspensionsByTask.get(id) ?? [], member, itsSpans, { origin, now }),
      ].sort((a, b) => a.startMs - b.startMs);
      return {
        id,
        parentTaskId,
        workflow: name,
        agentId: workflow ? pseudonymOf('agentId', nameOf(workflow)) : null,
        own: isOwn(id),
        state: states.at(-1)?.state ?? 'submitted',
        failure: member.failure,
        mayHaveHadEffects: member.mayHaveHadEffects,
        states,
        hasSpans: byTask.has(id),
        toolMs: coveredBy(timed.filter(({ kind }) => kind === 'tool')),
        activities: external.has(workflowId) ? withRemoteGaps(timed, states, name) : timed,
      };
    });
    const waits = waitsOf(statesOf(root, origin, now));
    return {
      taskId: root.id,
      startedAt: new Date(origin),
      waitedMs: totalOf(waits),
      waits,
      tasks,
      spans: spans.map((span) => viewOf(shown(span), origin)),
      truncated: isCut || stored.length >= MOST_SPANS || suspensions.length >= MOST_SUSPENSIONS,
    };
  }
}
