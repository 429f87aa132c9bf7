import { join } from 'node:path';
import { type Demo, deployBank, makeDemo } from '../examples/bank';
import { type AdminApi, answerOf, under } from '../platform/admin-api';
import { readJson, writePrivateJson } from '../platform/run-file';

interface Installed {
  masterId: number;
  key?: { id: string; token: string };
}

/** The bank is deployed once. After that it is the user's to change, stop or delete. */
export async function provideExamples(api: AdminApi, dataDir: string): Promise<Demo | undefined> {
  const file = join(dataDir, 'examples.json');
  const installed = await readJson<Installed>(file);
  const masterId = installed?.masterId ?? (await deployBank(api)).id;
  const params = under({ id: masterId });
  const { data: master } = await api.GET('/api/admin/workflows/{workflowId}', { params });
  if (master?.state !== 'serving' || master.url === null) return undefined;

  const stored = installed?.key;
  const { keys } = await answerOf(api.GET('/api/admin/workflows/{workflowId}/keys', { params }));
  const stillHolds = keys.some(({ id, revokedAt }) => id === stored?.id && revokedAt === null);
  const { id, token } = stored && stillHolds ? stored : await makeDemo(api, master);
  await writePrivateJson(file, { masterId, key: { id, token } } satisfies Installed);
  return { url: master.url, id, token };
}
