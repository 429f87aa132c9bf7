import { join } from 'node:path';
import { deployFolder } from '../deploy/deploy';
import { progress } from '../output';
import { type AdminApi, answerOf, under } from '../platform/admin-api';
import { readJson, writePrivateJson } from '../platform/run-file';
import { installedAt } from './plan';

export const MASTER = 'master';
const SUB_AGENTS = { balance: 'team-a', transfer: 'team-b', advice: 'team-c' };

/** What the welcome needs to show a call that works. */
export interface Demo {
  cardId: number;
  token: string;
}

interface Installed {
  masterId: number;
  key?: { id: string; token: string };
}

const deployExample = (api: AdminApi, name: string, secrets: Record<string, string>) =>
  deployFolder(api, installedAt('examples', 'bank', name), { secrets });

const createKey = (api: AdminApi, workflow: { id: number }, caller: string) =>
  answerOf(
    api.POST('/api/admin/workflows/{workflowId}/keys', {
      params: under(workflow),
      body: { caller, allowedIps: [] },
    }),
  );

async function install(api: AdminApi): Promise<Installed> {
  progress('Deploying the bank…');
  const { tenants } = await answerOf(api.GET('/api/admin/tenants'));
  const keys = Object.entries(SUB_AGENTS).map(async ([name, tenant]) => {
    if (!tenants.some((each) => each.name === tenant))
      await answerOf(api.POST('/api/admin/tenants', { body: { name: tenant } }));
    const agent = await deployExample(api, name, {});
    return [`A2A_AUTH_KEY_${agent.cardId}`, (await createKey(api, agent, MASTER)).token] as const;
  });
  return { masterId: (await deployExample(api, MASTER, Object.fromEntries(await Promise.all(keys)))).id };
}

/** The bank is deployed once. After that it is the user's to change, stop or delete. */
export async function provideExamples(api: AdminApi, dataDir: string): Promise<Demo | undefined> {
  const file = join(dataDir, 'examples.json');
  const { masterId, key: stored } = (await readJson<Installed>(file)) ?? (await install(api));
  const params = under({ id: masterId });
  const { data: master } = await api.GET('/api/admin/workflows/{workflowId}', { params });
  if (master?.state !== 'serving' || master.cardId === null) return undefined;

  const { keys } = await answerOf(api.GET('/api/admin/workflows/{workflowId}/keys', { params }));
  const stillHolds = keys.some(({ id, revokedAt }) => id === stored?.id && revokedAt === null);
  const { id, token } = stored && stillHolds ? stored : await createKey(api, master, 'demo');
  await writePrivateJson(file, { masterId, key: { id, token } } satisfies Installed);
  return { cardId: master.cardId, token };
}
