import { basename } from 'node:path';
import { deployFolder, saveFolder } from '../deploy/deploy';
import { changeGrant, findGrant } from '../grants/grants';
import { progress } from '../output';
import { type AdminApi, answerOf, under, type Workflow } from '../platform/admin-api';
import { installedAt } from '../installation';

export const MASTER = 'master';
const CHAT = '은행 · Bank';
const TEAMS = ['team-a', 'team-b', 'team-c'];
/** By workflow, the agents that it calls. */
const CALLS: Record<string, string[]> = {
  [`default/${MASTER}`]: ['team-a/balance', 'team-b/transfer', 'team-c/advice'],
  'team-a/balance': ['team-b/transfer'],
  'team-b/transfer': ['team-b/ledger'],
};

/** What it takes to call the master. */
export interface Demo {
  url: string;
  id: string;
  token: string;
}

const folderOf = (workflow: string) => installedAt('examples', 'bank', basename(workflow));

async function provideChat(api: AdminApi, { tenant, cardId }: Workflow): Promise<void> {
  const { chatApps } = await answerOf(api.GET('/api/admin/chat-apps'));
  if (cardId === null || chatApps.some((app) => app.tenant === tenant && app.name === CHAT)) return;
  const request = { params: { path: { tenant } }, body: { name: CHAT, cardId } };
  await answerOf(api.POST('/api/admin/tenants/{tenant}/chat-apps', request));
}

/** `begun` has the deploys that are under way or done, because two workflows may call the same one. */
async function deployWithCallees(
  api: AdminApi,
  workflow: string,
  begun = new Map<string, Promise<Workflow>>(),
): Promise<Workflow> {
  const callees = CALLS[workflow] ?? [];
  // Saving it asks for its grants, so its first sandbox can start with their keys.
  if (callees.length > 0) await saveFolder(api, folderOf(workflow));
  const granted = callees.map(async (callee) => {
    if (!begun.has(callee)) begun.set(callee, deployWithCallees(api, callee, begun));
    await begun.get(callee);
    await changeGrant(api, await findGrant(api, workflow, callee), 'approve');
  });
  await Promise.all(granted);
  return deployFolder(api, folderOf(workflow));
}

/** Resolves to the master. */
export async function deployBank(api: AdminApi): Promise<Workflow> {
  progress('Deploying the bank…');
  const { tenants } = await answerOf(api.GET('/api/admin/tenants'));
  for (const name of TEAMS.filter((team) => !tenants.some((each) => each.name === team)))
    await answerOf(api.POST('/api/admin/tenants', { body: { name } }));
  const master = await deployWithCallees(api, `default/${MASTER}`);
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
