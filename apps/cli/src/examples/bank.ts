import { deployFolder, saveFolder } from '../deploy/deploy';
import { changeGrant, findGrant } from '../grants/grants';
import { progress } from '../output';
import { type AdminApi, answerOf, under, type Workflow } from '../platform/admin-api';
import { installedAt } from '../installation';

export const MASTER = 'master';
const CHAT = '은행 · Bank';
const SUB_AGENTS = { balance: 'team-a', transfer: 'team-b', advice: 'team-c' };

/** What it takes to call the master. */
export interface Demo {
  url: string;
  id: string;
  token: string;
}

const folderOf = (name: string) => installedAt('examples', 'bank', name);

async function provideChat(api: AdminApi, { tenant, cardId }: Workflow): Promise<void> {
  const { chatApps } = await answerOf(api.GET('/api/admin/chat-apps'));
  if (cardId === null || chatApps.some((app) => app.tenant === tenant && app.name === CHAT)) return;
  const request = { params: { path: { tenant } }, body: { name: CHAT, cardId } };
  await answerOf(api.POST('/api/admin/tenants/{tenant}/chat-apps', request));
}

/** Resolves to the master. */
export async function deployBank(api: AdminApi): Promise<Workflow> {
  progress('Deploying the bank…');
  const { tenants } = await answerOf(api.GET('/api/admin/tenants'));
  // Saving it asks for its grants, so its first sandbox can start with their keys.
  await saveFolder(api, folderOf(MASTER));
  const granted = Object.entries(SUB_AGENTS).map(async ([name, tenant]) => {
    if (!tenants.some((each) => each.name === tenant))
      await answerOf(api.POST('/api/admin/tenants', { body: { name: tenant } }));
    await deployFolder(api, folderOf(name));
    await changeGrant(api, await findGrant(api, `default/${MASTER}`, `${tenant}/${name}`), 'approve');
  });
  await Promise.all(granted);
  const master = await deployFolder(api, folderOf(MASTER));
  await provideChat(api, master);
  return master;
}

export async function makeDemo(api: AdminApi, master: Workflow): Promise<Demo> {
  const { id, token } = await answerOf(
    api.POST('/api/admin/workflows/{workflowId}/keys', {
      params: under(master),
      body: { caller: 'demo', allowedIps: [] },
    }),
  );
  return { url: master.url ?? '', id, token };
}

export function curlLine({ url, token }: Demo): string {
  const message = { parts: [{ type: 'text', text: 'What is my balance?' }] };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tasks/send', params: { message } });
  return `curl -s ${url} -H 'Authorization: Bearer ${token}' -d '${body}'`;
}
