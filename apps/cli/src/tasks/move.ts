import { setTimeout as sleep } from 'node:timers/promises';
import { progress, result } from '../output';
import { answerOf, openWorkflow, under } from '../platform/admin-api';

const POLL_MS = 250;

/** Waits until every run has been tried. One that is running is tried once it waits again. */
export async function moveRuns(reference: string, taskIds: string[]): Promise<void> {
  const { api, workflow } = await openWorkflow(reference);
  const params = under(workflow);
  const body = { taskIds: taskIds.length > 0 ? taskIds : undefined };
  const { revision, requested } = await answerOf(
    api.POST('/api/admin/workflows/{workflowId}/runs/move', { params, body }),
  );
  if (requested === 0)
    return result(
      { revision, requested, refused: [] },
      `No such run is open on another revision than ${revision}.`,
    );

  progress(`Runs to try on revision ${revision}: ${requested}.`);
  const survey = () => answerOf(api.GET('/api/admin/workflows/{workflowId}/runs', { params }));
  let open = await survey();
  for (; open.moving > 0; open = await survey()) await sleep(POLL_MS);

  const refused = open.refused.filter(({ taskId }) => body.taskIds?.includes(taskId) ?? true);
  const lines = refused.map((run) => `Task ${run.taskId} stays on revision ${run.revision}. ${run.problem}`);
  const counts = open.revisions.map((each) => `${each.runs} on revision ${each.revision}`).join(', ');
  result({ revision, requested, refused }, [...lines, `Open runs: ${counts || 'none'}.`].join('\n'));
  if (refused.length > 0) process.exitCode = 1;
}
