import { setTimeout as sleep } from 'node:timers/promises';
import { CliError, placeOf, progress, result } from '../output';
import {
  type AdminApi,
  answerOf,
  type Deployment,
  nameOf,
  OutageError,
  under,
  type Workflow,
} from '../platform/admin-api';

type Rollout = Pick<Deployment, 'revision' | 'state' | 'progress' | 'problem'>;
type OnProgress = (line: string) => void;

const POLL_MS = 100;
const OUTAGE_PATIENCE_MS = 30_000;
const QUEUED_PATIENCE_MS = 15_000;

/** The deployment goes on through a restart of admin-api, and so does the waiting. */
export async function throughOutages<T>(read: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + OUTAGE_PATIENCE_MS;
  for (; ; await sleep(POLL_MS)) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof OutageError) || Date.now() > deadline) throw error;
    }
  }
}

const poll = (read: () => Promise<Rollout>) => sleep(POLL_MS).then(() => throughOutages(read));

/** Resolves once it is no longer under way. */
export async function followRollout(asked: Rollout, read: () => Promise<Rollout>, onProgress?: OnProgress) {
  const startedAt = Date.now();
  let [rollout, shown] = [asked, ''];
  for (; rollout.state === 'pending' || rollout.state === 'ready'; rollout = await poll(read)) {
    const unattended = rollout.progress === 'queued' && Date.now() - startedAt > QUEUED_PATIENCE_MS;
    const line = `Revision ${asked.revision}: ${unattended ? 'still queued. Is a task-worker running?' : rollout.progress}`;
    if (line !== shown) onProgress?.((shown = line));
  }
  return rollout;
}

export function failureOf(rollout: Rollout, what: string, afterword = ''): CliError {
  const problem = rollout.problem ?? { message: 'no cause was recorded' };
  return new CliError(`Revision ${rollout.revision} ${what}: ${placeOf(problem)}${afterword}`, problem);
}

/** Resolves to the workflow once the deployment serves, and throws with the cause if it fails. */
export async function awaitRollout(api: AdminApi, asked: Deployment, onProgress?: OnProgress) {
  if (asked.state === 'active') onProgress?.('Nothing has changed.');
  const path = { workflowId: asked.workflowId, deploymentId: asked.id };
  const read = () =>
    answerOf(api.GET('/api/admin/workflows/{workflowId}/deployments/{deploymentId}', { params: { path } }));
  const rollout = await followRollout(asked, read, onProgress);

  const workflow = await answerOf(
    api.GET('/api/admin/workflows/{workflowId}', { params: under({ id: asked.workflowId }) }),
  );
  if (rollout.state !== 'failed') return workflow;
  const still = workflow.state === 'serving' ? `\nRevision ${workflow.revision} still serves.` : '';
  throw failureOf(rollout, 'was not deployed', still);
}

export function reportServing(workflow: Workflow): void {
  const { id: workflowId, cardId, revision, url, mcpUrl } = workflow;
  const places = [url && ` at ${url}`, mcpUrl && ` with MCP tools at ${mcpUrl}`].filter(Boolean).join(',');
  const where = places || '. It has no a2a section, so it is not an agent.';
  const pause = workflow.paused ? `\nIts queue is paused. "moim resume ${nameOf(workflow)}" starts it.` : '';
  if (workflow.managedBy !== null)
    progress(`Warning: it is managed from Git by ${workflow.managedBy}, which undoes changes made by hand.`);
  result(
    { workflowId, cardId, revision, url, mcpUrl: mcpUrl ?? undefined },
    `${nameOf(workflow)} serves revision ${revision}${where}${pause}`,
  );
}
