/** What a member may erase of a customer whom they name. Nothing here tells a tenant of a customer whom it does not know. */
import type { Executor } from '@moim/database';
import { findWorkflows, nameOf, type Workflow } from '@moim/registry';
import {
  findCustomerPlaces,
  listUnusedUploadsFor,
  measureSubject,
  type Subject,
  type WorkflowCaller,
} from '@moim/tasks';
import { type Actor, tenantsWith } from '../access/actor';

interface Reach {
  /** Where the actor may erase, or those of them that they have chosen. */
  workflows: Workflow[];
  isChosen: boolean;
  caller: string | undefined;
}

/** `tenant/name` for a caller that is a workflow, or a test run of one. */
const workflowCalling = (caller: string) => /^workflow:([^@]+)/.exec(caller)?.[1];

/** Those that a step has made go with its task. Any other came with the customer's own token. */
async function uploadsOf(
  executor: Executor,
  subject: Subject & { customerId: string },
  isInReach: (upload: WorkflowCaller) => boolean,
  { administrator }: Actor,
) {
  const all = await listUnusedUploadsFor(executor, subject.customerId);
  const extents = all.some(({ caller }) => workflowCalling(caller))
    ? await measureSubject(executor, subject)
    : [];
  const family = await findWorkflows(
    executor,
    extents.map(({ workflowId }) => workflowId),
  );
  const names = new Set(family.values().map(nameOf));
  return all.filter((upload) => {
    const uploader = workflowCalling(upload.caller);
    return uploader === undefined
      ? isInReach(upload)
      : names.has(uploader) || (administrator && isInReach(upload));
  });
}

/**
 * It begins with the tasks whose workflow was told who the customer is: the actor's own, and those that the actor's
 * workflows have started elsewhere, whose parents may be gone. An administrator's begins with all.
 */
export async function findCustomerSubject(
  executor: Executor,
  actor: Actor,
  customerId: string,
  reach: Reach,
) {
  const { workflows, isChosen, caller } = reach;
  const isInReach = (place: WorkflowCaller) =>
    (caller === undefined || place.caller === caller) &&
    ((actor.administrator && !isChosen) || workflows.some(({ id }) => id === place.workflowId));
  const masters = isChosen || caller !== undefined ? [] : tenantsWith(actor, 'conversation:erase');
  const isOwnSubTask = (place: WorkflowCaller) =>
    masters.some(({ name }) => place.caller.startsWith(`workflow:${name}/`));

  const places = (await findCustomerPlaces(executor, customerId)).filter(
    (place) => (place.isTold || actor.administrator) && (isInReach(place) || isOwnSubTask(place)),
  );
  const subject = { customerId, places };
  return {
    subject,
    roots: workflows.filter(({ id }) => places.some(({ workflowId, isTold }) => isTold && workflowId === id)),
    uploads: await uploadsOf(executor, subject, isInReach, actor),
  };
}
