/** From what a member names to the tasks that an erasure begins with. */
import type { Executor } from '@moim/database';
import { listTwins, listWorkflows, nameOf, refusal, type Workflow } from '@moim/registry';
import {
  findConversations,
  findWorkflowOfTask,
  listCallers,
  listUnusedUploads,
  type Subject,
  type WorkflowCaller,
} from '@moim/tasks';
import { type Actor, demand, tenantsWith } from '../access/actor';
import { auditTargetOf, idOfCustomer, type NamedCustomer } from '../tasks/customers';
import { findCustomerSubject } from './customer-subject';

export interface Selection {
  task?: string;
  conversation?: string;
  caller?: string;
  customer?: NamedCustomer;
  workflowIds?: number[];
}

export interface Found {
  subject: Subject;
  /** For the audit log. A conversation goes by its `chatId`, because its `contextId` is the caller's own text, and a customer by their pseudonym. */
  target: string;
  /** Where the subject's own tasks are. Their tenants may learn the `target`. */
  roots: Workflow[];
  /** Of a caller or a customer: the files that no task has yet. */
  uploads: { id: string; workflowId: number }[];
}

/** Those that the actor may erase at, each with its test runs. */
async function candidatesOf(
  executor: Executor,
  actor: Actor,
  ids: number[] | undefined,
): Promise<Workflow[]> {
  const workflows = await listWorkflows(
    executor,
    ids ? actor.tenants : tenantsWith(actor, 'conversation:erase'),
  );
  const chosen = ids?.map((id) => workflows.find((each) => each.id === id)) ?? workflows;
  if (!chosen.every((each) => each !== undefined)) throw refusal('no-workflow');
  for (const { tenant } of chosen) demand(actor, 'conversation:erase', tenant);
  return [
    ...chosen,
    ...(await listTwins(
      executor,
      chosen.map(({ id }) => id),
    )),
  ];
}

/** Two callers may use one `contextId`, and two teams one caller's name. Erasing the wrong one cannot be undone. */
function checkUnambiguous(
  what: string,
  matches: WorkflowCaller[],
  workflows: Workflow[],
  isChosen: boolean,
): void {
  const live = (id: number) => workflows.find((each) => each.id === id)?.testOf ?? id;
  const severalCallers = new Set(matches.map(({ caller }) => caller)).size > 1;
  const severalWorkflows = new Set(matches.map(({ workflowId }) => live(workflowId))).size > 1;
  if (!severalCallers && (isChosen || !severalWorkflows)) return;
  const places = matches.slice(0, 10).map(({ workflowId, caller }) => {
    const workflow = workflows.find(({ id }) => id === workflowId);
    return `${caller} at ${workflow && nameOf(workflow)}`;
  });
  const missing = severalCallers ? 'caller' : 'workflows';
  throw refusal('ambiguous-subject', { what, places: places.join(', '), missing });
}

export async function findSubject(executor: Executor, actor: Actor, selection: Selection): Promise<Found> {
  const { task, conversation, caller, customer, workflowIds } = selection;
  const workflows = await candidatesOf(executor, actor, workflowIds);
  if (task !== undefined) {
    const id = await findWorkflowOfTask(executor, actor.tenants, task);
    const roots = workflows.filter((each) => each.id === id);
    if (roots.length === 0) throw refusal('no-erasable-task');
    return { subject: { taskId: task }, target: `task:${task}`, roots, uploads: [] };
  }

  const customerId = customer && (await idOfCustomer(executor, customer));
  if (customerId !== undefined && conversation === undefined) {
    const reach = { workflows, isChosen: workflowIds !== undefined, caller };
    const found = await findCustomerSubject(executor, actor, customerId, reach);
    if (found.subject.places.length + found.uploads.length === 0) throw refusal('no-customer');
    return { ...found, target: auditTargetOf(customerId) };
  }

  const ids = workflows.map(({ id }) => id);
  const everybody = await listCallers(executor, ids);
  const callers = everybody.filter((each) => caller === undefined || each.caller === caller);
  const rootsOf = (what: 'caller' | 'conversation', matches: WorkflowCaller[]) => {
    if (matches.length === 0) throw refusal(`no-${what}`);
    checkUnambiguous(what, matches, workflows, workflowIds !== undefined);
    return workflows.filter(({ id }) => matches.some(({ workflowId }) => workflowId === id));
  };
  if (conversation === undefined) {
    const uploads = (await listUnusedUploads(executor, ids)).filter((each) => each.caller === caller);
    const roots = rootsOf('caller', [...callers, ...uploads]);
    return { subject: { callers }, target: `caller:${caller}`, roots, uploads };
  }

  const matches = (await findConversations(executor, callers, conversation)).filter(
    (each) =>
      customerId === undefined || (each.customerId === customerId && (each.isTold || actor.administrator)),
  );
  const roots = rootsOf('conversation', matches);
  const customers = new Set(matches.map((each) => each.customerId)).size;
  if (customers > 1) throw refusal('ambiguous-customer', { count: customers });
  const conversationIds = matches.map(({ id }) => id);
  return {
    subject: { conversationIds },
    target: `conversation:${conversationIds.join(',')}`,
    roots,
    uploads: [],
  };
}
