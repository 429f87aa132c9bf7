/** What a document says of a case, and what it says that it lacks. */
import { type GapKind, GAPS } from '@moim/admin-client';
import { isTerminal } from '@moim/protocol';
import { nameOf } from '@moim/registry';
import { NO_CUSTOMER, type Relative } from '@moim/tasks';
import type { CaseFile } from './case-file';
import type { Commitments } from './commitments';
import { approvalsIn, effectsIn } from './entries';
import type { Evidence, EvidenceTask } from './evidence.schema';

const factsOf = ({ revisions }: CaseFile, workflowId: number, revision: number) =>
  revisions.find((each) => each.workflowId === workflowId && each.revision === revision);

function gapsOf(file: CaseFile, task: Relative): GapKind[] {
  const { id, relation, workflowId, calledBy } = task;
  const isUnlinked = calledBy.length === 0 && task.caller.startsWith('workflow:');
  const isOwn = file.ownIds.has(id);
  const isUnjournaled = ({ revision }: { revision: number }) =>
    !factsOf(file, workflowId, revision)?.isDurable;
  const gaps: Record<GapKind, boolean> = {
    open: (isOwn || relation === 'below') && !isTerminal(task.state),
    withheld: !isOwn,
    'no-journal': isOwn && (file.external.has(workflowId) || task.revisions.some(isUnjournaled)),
    restored: isOwn && task.wasRestored,
    'missing-caller':
      isUnlinked || calledBy.some((caller) => !file.relatives.some((each) => each.id === caller)),
    'missing-sub-tasks': relation !== 'above' && task.hasLostSubTasks,
    'too-many-tasks': relation === 'self' && file.isCut,
    'too-many-entries': file.cutTaskIds.has(id),
  };
  return (Object.keys(gaps) as GapKind[]).filter((kind) => gaps[kind]);
}

/**
 * Of another tenant's task it shows what the reader could see anyway: below, the timeline's states and the names of the
 * agents that the reader's own have called. Above, the chain of names that each step is given.
 */
function outlineOf(file: CaseFile, { id, relation, calledBy, workflowId, state }: Relative) {
  const workflow = file.workflows.get(workflowId);
  const isNamed = relation === 'above' || [id, ...calledBy].some((each) => file.ownIds.has(each));
  return {
    ...{ id, relation, calledBy },
    workflow: workflow && isNamed ? nameOf(workflow) : null,
    state: relation === 'above' && !file.ownIds.has(id) ? null : state,
  };
}

export function statementOf(file: CaseFile, commitments: Commitments) {
  const own = file.relatives.filter(({ id }) => file.ownIds.has(id));
  const customerIds = [...new Set(own.map(({ customerId }) => customerId))].filter(
    (id) => id !== NO_CUSTOMER,
  );

  // Not the customer's id, which is a bare hash of the subject.
  const customers: Evidence['customers'] = customerIds.map((id) => {
    const told = own.find((task) => task.customerId === id && task.customer)?.customer;
    const subject = told ? commitments.toValue(`customer ${id}`, told.subject) : null;
    return { issuer: told?.issuerUrl ?? null, subject };
  });

  function detailsOf(task: Relative): EvidenceTask['details'] {
    const { id, workflowId, caller, customerId, createdAt, updatedAt } = task;
    const events = file.events.get(id) ?? [];
    return {
      caller,
      customer: customerId === NO_CUSTOMER ? null : customerIds.indexOf(customerId),
      createdAt,
      updatedAt,
      isExternal: file.external.has(workflowId),
      isTestRun: Boolean(file.workflows.get(workflowId)?.testOf),
      revisions: task.revisions
        .filter(() => !file.external.has(workflowId))
        .map((each) => ({ ...each, digest: factsOf(file, workflowId, each.revision)?.digest ?? null })),
      approvals: approvalsIn(file.approvals.get(id) ?? [], events, commitments),
      effects: effectsIn(events, commitments),
    };
  }

  // Ids begin with their creation time, so callers come before those whom they call.
  const tasks = file.relatives.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return {
    customers,
    tasks: tasks.map((task) => ({
      ...outlineOf(file, task),
      details: file.ownIds.has(task.id) ? detailsOf(task) : null,
    })),
    gaps: tasks.flatMap((task) =>
      gapsOf(file, task).map((kind) => ({ taskId: task.id, kind, about: GAPS[kind] })),
    ),
  };
}
