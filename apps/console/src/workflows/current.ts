import { createContext, use } from 'react';
import type { Workflow } from '../api/client';

export const WorkflowContext = createContext<Workflow | undefined>(undefined);

/** The workflow whose page is open. */
export function useWorkflow(): Workflow {
  const workflow = use(WorkflowContext);
  if (!workflow) throw new Error("Only a workflow's tabs have a workflow.");
  return workflow;
}

export const isUnderWay = (deployment: { state: string } | null | undefined): boolean =>
  deployment?.state === 'pending' || deployment?.state === 'ready';

/** Any other deployment restarts the revision that serves, with new secrets, new keys or a new runner. */
export const isNewCode = ({ reason }: { reason: string }): boolean =>
  reason === 'deploy' || reason === 'rollback';
