import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '@moim/admin-client';
import { CliError } from '../output';
import { type AdminApi, answerOf } from '../platform/admin-api';

export type Grant = Answer<'approveGrant'>;

const DELIVERY_PATIENCE_MS = 60_000;

export const listGrants = async (api: AdminApi): Promise<Grant[]> =>
  (await answerOf(api.GET('/api/admin/grants'))).grants;

const isNamed = (workflow: string, reference: string) =>
  [workflow, workflow.split('/')[1]].includes(reference.normalize());

/** Any tenant can ask under any workflow's name, so a bare one must leave no doubt about who is let in. */
export async function findGrant(api: AdminApi, caller: string, callee: string): Promise<Grant> {
  const grants = await listGrants(api);
  const matches = grants.filter((each) => isNamed(each.caller, caller) && isNamed(each.callee, callee));
  const [grant, other] = matches;
  if (!grant)
    throw new CliError(`${caller} has not asked to call ${callee}. It asks by "calls" in its moim.yaml.`);
  if (!other) return grant;
  const pairs = matches.map((each) => `${each.caller} ${each.callee}`);
  throw new CliError(`Several grants match. Say which: ${pairs.join(', ')}.`);
}

export const changeGrant = (api: AdminApi, { id, version }: Grant, verb: 'approve' | 'revoke' | 'rotate') =>
  answerOf(
    api.POST(`/api/admin/grants/{grantId}/${verb}`, { params: { path: { grantId: id } }, body: { version } }),
  );

/** The caller's sandbox is replaced by one that has the key. That may fail, for reasons that are the caller's. */
export async function awaitDelivery(api: AdminApi, changed: Grant): Promise<Grant> {
  let grant = changed;
  for (const deadline = Date.now() + DELIVERY_PATIENCE_MS; !grant.delivered && Date.now() < deadline;) {
    await sleep(200);
    grant = (await listGrants(api)).find(({ id }) => id === changed.id) ?? grant;
  }
  return grant;
}
