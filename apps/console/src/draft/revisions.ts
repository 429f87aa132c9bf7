import { useQuery } from '@tanstack/react-query';
import { answerOf, api, hooks, under, type Workflow } from '../api/client';
import { LIVE, queries } from '../api/queries';
import { fromApi, type WorkflowFile } from './files';

export interface Revision {
  number: number;
  files: WorkflowFile[];
}

export const revisionQuery = (workflow: Workflow, number: number) => ({
  queryKey: ['revision', workflow.id, number],
  queryFn: async (): Promise<Revision> => {
    const { files } = await answerOf(
      api.GET(
        '/api/admin/workflows/{workflowId}/revisions/{revision}',
        under(workflow, { revision: number }),
      ),
    );
    return { number, files: files.map(fromApi) };
  },
  staleTime: 'static' as const,
});

export const historyQuery = (workflow: Workflow) =>
  hooks.queryOptions('get', '/api/admin/workflows/{workflowId}/revisions', under(workflow));

export const useHistory = (workflow: Workflow) => useQuery({ ...historyQuery(workflow), ...LIVE });

export async function readLatest(workflow: Workflow): Promise<Revision> {
  const { revisions } = await queries.query(historyQuery(workflow));
  return queries.query(revisionQuery(workflow, revisions[0]?.number ?? 0));
}
