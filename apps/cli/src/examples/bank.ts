import { deployFolder } from '../deploy/deploy';
import { progress } from '../output';
import { type AdminApi, answerOf, under, type Workflow } from '../platform/admin-api';
import { installedAt } from '../up/plan';

export const MASTER = 'master';
const SUB_AGENTS = { balance: 'team-a', transfer: 'team-b', advice: 'team-c' };

/** What it takes to call the master. */
export interface Demo {
  url: string;
  id: string;
  token: string;
}

const deployExample = (api: AdminApi, name: string, secrets: Record<string, string>) =>
  deployFolder(api, installedAt('examples', 'bank', name), { secrets });

const createKey = (api: AdminApi, workflow: Workflow, caller: string) =>
  answerOf(
    api.POST('/api/admin/workflows/{workflowId}/keys', {
      params: under(workflow),
      body: { caller, allowedIps: [] },
    }),
  );

/** Resolves to the master. */
export async function deployBank(api: AdminApi): Promise<Workflow> {
  progress('Deploying the bank…');
  const { tenants } = await answerOf(api.GET('/api/admin/tenants'));
  const keys = Object.entries(SUB_AGENTS).map(async ([name, tenant]) => {
    if (!tenants.some((each) => each.name === tenant))
      await answerOf(api.POST('/api/admin/tenants', { body: { name: tenant } }));
    const agent = await deployExample(api, name, {});
    return [`A2A_AUTH_KEY_${agent.cardId}`, (await createKey(api, agent, MASTER)).token] as const;
  });
  return deployExample(api, MASTER, Object.fromEntries(await Promise.all(keys)));
}

export async function makeDemo(api: AdminApi, master: Workflow): Promise<Demo> {
  const { id, token } = await createKey(api, master, 'demo');
  return { url: master.url ?? '', id, token };
}

export function curlLine({ url, token }: Demo): string {
  const message = { parts: [{ type: 'text', text: 'What is my balance?' }] };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tasks/send', params: { message } });
  return `curl -s ${url} -H 'Authorization: Bearer ${token}' -d '${body}'`;
}
