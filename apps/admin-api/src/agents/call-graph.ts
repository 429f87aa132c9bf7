import type { Executor } from '@moim/database';
import {
  findWorkflows,
  type GrantState,
  listGrants,
  listWorkflows,
  nameOf,
  type Tenant,
} from '@moim/registry';
import { listSeenCalls } from '@moim/tasks';
import { calleeOf, callerOf } from '../grants/grants';

export interface CallEdge {
  caller: string;
  callee: string;
  grant: GrantState | null;
  recentCalls: number;
  lastCallAt: Date | null;
}

/** Who may call whom, and who has, test runs aside: also with a key that was copied by hand. One end is these tenants'. */
export async function readCallGraph(executor: Executor, tenants: Tenant[]): Promise<CallEdge[]> {
  const edges = new Map<string, CallEdge>();
  const note = (caller: string, callee: string, facts: Partial<CallEdge>) => {
    const key = `${caller} ${callee}`;
    edges.set(key, {
      caller,
      callee,
      grant: null,
      recentCalls: 0,
      lastCallAt: null,
      ...edges.get(key),
      ...facts,
    });
  };
  for (const grant of await listGrants(executor, tenants))
    note(callerOf(grant), calleeOf(grant), { grant: grant.state });

  const own = await listWorkflows(executor, tenants);
  const seen = await listSeenCalls(
    executor,
    own.map(({ id }) => id),
  );
  const workflows = await findWorkflows(
    executor,
    seen.flatMap(({ callerId, calleeId }) => [callerId, calleeId]),
  );
  for (const { callerId, calleeId, calls, lastCallAt } of seen) {
    const [caller, callee] = [workflows.get(callerId), workflows.get(calleeId)];
    if (caller?.testOf === null && callee)
      note(nameOf(caller), nameOf(callee), { recentCalls: calls, lastCallAt });
  }
  return [...edges].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, edge]) => edge);
}
