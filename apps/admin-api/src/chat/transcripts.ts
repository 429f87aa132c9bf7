/** A member's own task as the chat shows it: turn by turn, with the sub-agents that each has called. */
import type { Database, Executor } from '@moim/database';
import {
  awaitsApproval,
  failureCauseOf,
  isSpoken,
  spokenTextOf,
  type TaskState,
  type TaskStatus,
} from '@moim/protocol';
import { findWorkflows, listCardsOf } from '@moim/registry';
import {
  type CallerScope,
  type FamilyMember,
  readFamily,
  readTranscript,
  type TranscribedTurn,
} from '@moim/tasks';
import { type Actor, tenantsWith } from '../access/actor';
import type { Transcript } from './chat.schema';

const MOST_SUB_TASKS = 200;

/** Undefined if the turn sent it no message. A later turn's message to it changes nothing here. */
function stateAfter(
  { sentAt, settledAt }: TranscribedTurn,
  { changes }: FamilyMember,
): TaskState | undefined {
  const call = changes.findLastIndex(
    ({ state, at }) => state === 'submitted' && at >= +sentAt && Math.floor(at) <= +(settledAt ?? Infinity),
  );
  if (call < 0) return undefined;
  const nextCall = changes.findIndex(({ state }, index) => index > call && state === 'submitted');
  return changes.at(nextCall < 0 ? -1 : nextCall - 1)?.state;
}

/** As in a timeline, an agent is named if it is the actor's own, or one of theirs has called it. */
async function readSubTasks(executor: Executor, actor: Actor, taskId: string) {
  const { members } = await readFamily(executor, taskId, MOST_SUB_TASKS);
  const ids = members.map(({ workflowId }) => workflowId);
  const [workflows, cards] = await Promise.all([findWorkflows(executor, ids), listCardsOf(executor, ids)]);
  const own = new Set(tenantsWith(actor, 'a2a_agent:call').map(({ id }) => id));
  const ownTasks = new Set(
    members.filter(({ workflowId }) => own.has(workflows.get(workflowId)?.tenantId ?? 0)).map(({ id }) => id),
  );
  return members.flatMap((member) => {
    if (member.parentTaskId === null) return [];
    const card = cards.find(({ workflowId }) => workflowId === member.workflowId);
    const name = card?.profile.name ?? workflows.get(member.workflowId)?.name ?? null;
    return { ...member, name: ownTasks.has(member.id) || ownTasks.has(member.parentTaskId) ? name : null };
  });
}

const statusOf = ({ state, message, failure }: TaskStatus) => ({
  state,
  text: message ? spokenTextOf(message.parts) : null,
  parts: message?.parts.filter((part) => !isSpoken(part)) ?? [],
  awaitsApproval: awaitsApproval({ message }),
  failure: failureCauseOf({ failure }) ?? null,
  mayHaveHadEffects: failure?.mayHaveHadEffects ?? null,
});

export async function transcriptOf(
  database: Database,
  actor: Actor,
  scope: CallerScope,
  id: string,
): Promise<Transcript> {
  const { turns, ...task } = await readTranscript(database, scope, id);
  const subTasks = await readSubTasks(database.queries, actor, id);
  return {
    ...task,
    id,
    turns: turns.map((turn) => ({
      ...turn,
      ...turn.message,
      status: statusOf(turn.status),
      afterwards: turn.afterwards && statusOf(turn.afterwards),
      subAgents: subTasks.flatMap((subTask) => {
        const state = stateAfter(turn, subTask);
        return state ? { taskId: subTask.id, name: subTask.name, state } : [];
      }),
    })),
  };
}
