import { setTimeout as sleep } from 'node:timers/promises';
import { CliError, placeOf, result } from '../output';
import {
  type AdminApi,
  answerOf,
  type Deployment,
  nameOf,
  OutageError,
  under,
  type Workflow,
} from '../platform/admin-api';

const POLL_MS = 100;
const OUTAGE_PATIENCE_MS = 30_000;
const QUEUED_PATIENCE_MS = 15_000;

/** The deployment goes on through a restart of admin-api, and so does the waiting. */
async function poll(api: AdminApi, { id, workflowId }: Deployment): Promise<Deployment> {
  const deadline = Date.now() + OUTAGE_PATIENCE_MS;
  for (;;) {
    await sleep(POLL_MS);
    try {
      const path = { workflowId, deploymentId: id };
      return await answerOf(
        api.GET('/api/admin/workflows/{workflowId}/deployments/{deploymentId}', { params: { path } }),
      );
    } catch (error) {
      if (!(error instanceof OutageError) || Date.now() > deadline) throw error;
    }
  }
}

/** Resolves to the workflow once the deployment serves, and throws with the cause if it fails. */
export async function awaitRollout(api: AdminApi, asked: Deployment, onProgress?: (line: string) => void) {
  const startedAt = Date.now();
  let deployment = asked;
  let shown = '';
  if (asked.state === 'active') onProgress?.('Nothing has changed.');
  for (
    ;
    deployment.state === 'pending' || deployment.state === 'ready';
    deployment = await poll(api, deployment)
  ) {
    const unattended = deployment.progress === 'queued' && Date.now() - startedAt > QUEUED_PATIENCE_MS;
    const line = `Revision ${asked.revision}: ${unattended ? 'still queued. Is a task-worker running?' : deployment.progress}`;
    if (line !== shown) onProgress?.((shown = line));
  }

  const workflow = await answerOf(
    api.GET('/api/admin/workflows/{workflowId}', { params: under({ id: asked.workflowId }) }),
  );
  if (deployment.state !== 'failed') return workflow;
  const problem = deployment.problem ?? { message: 'no cause was recorded' };
  const still = workflow.state === 'serving' ? `\nRevision ${workflow.revision} still serves.` : '';
  throw new CliError(`Revision ${asked.revision} was not deployed: ${placeOf(problem)}${still}`, problem);
}

export function reportServing(workflow: Workflow): void {
  const { id: workflowId, cardId, revision, url, mcpUrl } = workflow;
  const places = [url && ` at ${url}`, mcpUrl && ` with MCP tools at ${mcpUrl}`].filter(Boolean).join(',');
  const where = places || '. It has no a2a section, so it is not an agent.';
  result(
    { workflowId, cardId, revision, url, mcpUrl: mcpUrl ?? undefined },
    `${nameOf(workflow)} serves revision ${revision}${where}`,
  );
}
