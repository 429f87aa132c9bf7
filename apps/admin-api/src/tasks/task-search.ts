/** Lists the tasks that a member may see, and says of each only what they may know. */
import type { Executor } from '@moim/database';
import { nameOf, type Workflow } from '@moim/registry';
import { findConversationIds, listCallers, listTasks, type TaskSummary } from '@moim/tasks';
import type { z } from 'zod';
import { type Actor, demand, may } from '../access/actor';
import { workflowsWith } from '../access/authorization';
import { record } from '../audit/audit-log';
import { auditTargetOf, idOfCustomer, pseudonymOfCustomer } from './customers';
import type { customerFilterSchema, filterSchema } from './tasks.schema';

type Filter = z.output<typeof filterSchema> & { conversation?: string };

/** A member's name is kept in lower case. */
const callersNamed = (name: string | undefined) =>
  name === undefined
    ? undefined
    : [
        `key:${name}`,
        `member:${name.toLowerCase()}`,
        `workflow:${name}`,
        `schedule:${name}`,
        `issuer:${name}`,
      ];

export const customerOf = ({ customer, customerId }: TaskSummary) =>
  customer && { ...customer, pseudonym: pseudonymOfCustomer(customerId) };

/** What a caller has chosen, and who the customer is, count as content. */
function viewOf(actor: Actor, task: TaskSummary, workflow: Workflow) {
  const hidden = { contextId: null, chatId: null, customer: null };
  const content = may(actor, 'conversation:read', workflow.tenant) ? { customer: customerOf(task) } : hidden;
  return { ...task, ...content, workflow: nameOf(workflow), tenant: workflow.tenant };
}

/** Elsewhere a search by conversation would confirm a guess at an id that the list hides. */
function withContent(actor: Actor, workflows: Workflow[], areNamed: boolean): Workflow[] {
  if (areNamed) for (const { tenant } of workflows) demand(actor, 'conversation:read', tenant);
  return workflows.filter(({ tenant }) => may(actor, 'conversation:read', tenant));
}

export async function searchTasks(
  executor: Executor,
  actor: Actor,
  { workflowId, caller, callerName, conversation, ...filter }: Filter,
  customer?: { id: string; knownTo: number[] | undefined },
) {
  const listable = await workflowsWith(executor, actor, 'task:read', workflowId);
  const workflows =
    conversation === undefined ? listable : withContent(actor, listable, workflowId !== undefined);
  const byId = new Map(workflows.map((workflow) => [workflow.id, workflow]));
  const callers = caller ? [caller] : callersNamed(callerName);
  const ids = [...byId.keys()];
  const conversationIds =
    conversation === undefined
      ? undefined
      : await findConversationIds(executor, await listCallers(executor, ids), conversation);
  return (await listTasks(executor, ids, { ...filter, callers, customer, conversationIds })).flatMap(
    (task) => {
      const workflow = byId.get(task.workflowId);
      return workflow ? viewOf(actor, task, workflow) : [];
    },
  );
}

/**
 * A member finds the tasks whose customer they could read, and the sub-tasks of those. An administrator finds all.
 * A search that has shown no tenant's customer is audited for administrators only.
 */
export async function searchCustomersTasks(
  executor: Executor,
  actor: Actor,
  { customer, ...filter }: z.output<typeof customerFilterSchema>,
) {
  const id = await idOfCustomer(executor, customer);
  const knownTo = actor.administrator
    ? undefined
    : (await workflowsWith(executor, actor, 'conversation:read')).map((workflow) => workflow.id);
  const tasks = await searchTasks(executor, actor, filter, { id, knownTo });
  const told = new Set(tasks.filter((task) => task.customer).map(({ tenant }) => tenant));
  for (const tenant of told.size > 0 ? told : [undefined])
    await record(executor, actor, { action: 'customer.search', tenant, target: auditTargetOf(id) });
  return { tasks, pseudonym: actor.administrator || tasks.length > 0 ? pseudonymOfCustomer(id) : null };
}
