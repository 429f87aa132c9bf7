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
