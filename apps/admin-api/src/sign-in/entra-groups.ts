/** Entra ID leaves the groups out of the token of a member who has more than 200. Microsoft Graph lists them. */
import { RegistryError } from '@moim/registry';
import type { ServerMetadata } from 'openid-client';
import { z } from 'zod';
import { fetchFromProvider } from './provider-faults';

/** A member's groups, as far as they could be read. */
export interface Groups {
  groups: string[];
  /** They are Entra's object IDs, whatever form the provider's tokens use. */
  areObjectIds?: boolean;
  /** Why some may be missing. */
  problem?: string;
}

const [PAGE_SIZE, MOST_PAGES] = [999, 20];
const TIMEOUT_MS = 20_000;

const pageSchema = z.object({
  value: z.array(z.object({ id: z.guid() })),
  '@odata.nextLink': z.url().optional(),
});

const pointersSchema = z.record(z.string(), z.unknown());

/** Whether the token says that the claim exists, and is to be had elsewhere. */
export const isLeftOut = (claims: Record<string, unknown>, claim: string): boolean =>
  !(claim in claims) &&
  (claim in (pointersSchema.safeParse(claims._claim_names).data ?? {}) ||
    (claim === 'groups' && String(claims.hasgroups) === 'true'));

/** Each of Microsoft's clouds names its own. The address in the token is of the retired Azure AD Graph. */
export function graphOf({ issuer, msgraph_host: host }: ServerMetadata): string | undefined {
  return typeof host === 'string' ? URL.parse(`${new URL(issuer).protocol}//${host}`)?.origin : undefined;
}

const unread = (problem: string): Groups => ({
  groups: [],
  problem: `The identity provider has left the groups out of the token. ${problem}`,
});

async function readPages(graph: string, accessToken: string): Promise<Groups> {
  const request: RequestInit = {
    headers: { authorization: `Bearer ${accessToken}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const groups: string[] = [];
  let next: string | undefined = `${graph}/v1.0/me/transitiveMemberOf?$select=id&$top=${PAGE_SIZE}`;
  for (let pages = 0; next !== undefined; pages++) {
    if (pages === MOST_PAGES) return unread(`Microsoft Graph has more than ${MOST_PAGES} pages of them.`);
    if (new URL(next).origin !== graph) return unread('Microsoft Graph points to another server for them.');
    const response = await fetchFromProvider(next, request);
    const page = pageSchema.safeParse(await response.json().catch(() => undefined)).data;
    if (response.status === 401 || response.status === 403)
      return unread('Microsoft Graph refuses to list them. Add User.Read to MOIM_OIDC_SCOPES.');
    if (!response.ok || !page) return unread(`Microsoft Graph gave no list, with status ${response.status}.`);
    groups.push(...page.value.map(({ id }) => id));
    next = page['@odata.nextLink'];
  }
  // Graph promises no order, and another order would be audited as a change.
  return { groups: groups.sort(), areObjectIds: true };
}

/** It gives all the groups, or none and the cause. */
export async function readLeftOutGroups(graph: string | undefined, accessToken: string): Promise<Groups> {
  if (graph === undefined) return unread('Have it send only the groups that have roles in Moim.');
  return readPages(graph, accessToken).catch((error: unknown) => {
    if (error instanceof RegistryError) return unread(error.message);
    throw error;
  });
}
