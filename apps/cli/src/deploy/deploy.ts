import { type AdminApi, answerOf, type Workflow } from '../platform/admin-api';
import { awaitRollout } from './rollout';
import { readWorkflowFolder } from './workflow-folder';

interface Options {
  secrets: Record<string, string>;
  /** Where the secrets came from. It is never uploaded as a file. */
  envFile?: string;
  onProgress?: (line: string) => void;
}

export async function deployFolder(api: AdminApi, folder: string, options: Options): Promise<Workflow> {
  const { secrets, envFile, onProgress } = options;
  const limits = await answerOf(api.GET('/api/admin/deployments/limits'));
  const files = await readWorkflowFolder(folder, limits, envFile);
  const { deployment, warnings } = await answerOf(
    api.POST('/api/admin/deployments', { body: { files, secrets } }),
  );
  for (const warning of warnings) onProgress?.(`Warning: ${warning}`);
  return awaitRollout(api, deployment, onProgress);
}
