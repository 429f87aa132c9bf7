import { refusal, type Tenant } from '@moim/registry';
import type { Permission } from './permissions';

/** Who did something, and from where, as the audit log keeps it. */
export interface Author {
  /** A member's name, `tenant/name` for a tenant's token, or `admin` for the admin token. */
  name: string;
  /** The id of the session or the token. */
  credential: string | null;
  address: string;
}

export interface Membership extends Tenant {
  permissions: Permission[];
}

/** Whoever makes an admin request. An administrator is in every tenant, with every permission. */
export interface Actor extends Author {
  memberId: number | null;
  administrator: boolean;
  tenants: Membership[];
  /** Why the groups of a member's latest sign-in may be incomplete. */
  groupsProblem?: string;
}

/** The name of the admin token, which no member can have. */
export const ADMIN = 'admin';

export const tenantsWith = ({ tenants }: Actor, permission: Permission): Membership[] =>
  tenants.filter(({ permissions }) => permissions.includes(permission));

export const may = (actor: Actor, permission: Permission, tenant: string): boolean =>
  tenantsWith(actor, permission).some(({ name }) => name === tenant);

export function demand(actor: Actor, permission: Permission, tenant: string): void {
  if (may(actor, permission, tenant)) return;
  throw refusal('needs-permission', { permission, tenant });
}

/** Another's tenant is not found, exactly like one that does not exist. */
export function tenantNamed({ tenants }: Actor, name: string): Membership {
  const tenant = tenants.find((each) => each.name === name.normalize());
  if (!tenant) throw refusal('no-tenant');
  return tenant;
}
