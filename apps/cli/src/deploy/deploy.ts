import { type AdminApi, answerOf, type Workflow } from '../platform/admin-api';
import { awaitRollout } from './rollout';
import { uploadFolder } from './upload';

interface Options {
  secrets?: Record<string, string>;
  /** Where the secrets came from. It is never uploaded as a file. */
  envFile?: string;
  baseRevision?: number;
  onProgress?: (line: string) => void;
}

async function uploadOf(api: AdminApi, folder: string, options: Options) {
  return { files: await uploadFolder(api, folder, options), baseRevision: options.baseRevision };
}

export async function saveFolder(api: AdminApi, folder: string, options: Options = {}) {
  const body = await uploadOf(api, folder, options);
  const { warnings, ...saved } = await answerOf(api.POST('/api/admin/revisions', { body }));
  for (const warning of warnings) options.onProgress?.(`Warning: ${warning}`);
  return saved;
}

export async function deployFolder(api: AdminApi, folder: string, options: Options = {}): Promise<Workflow> {
  const { secrets = {}, onProgress } = options;
  const body = { ...(await uploadOf(api, folder, options)), secrets };
  const { deployment, warnings } = await answerOf(api.POST('/api/admin/deployments', { body }));
  for (const warning of warnings) onProgress?.(`Warning: ${warning}`);
  return awaitRollout(api, deployment, onProgress);
}
