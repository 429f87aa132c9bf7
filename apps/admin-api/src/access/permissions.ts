/** What there is to be allowed, and the roles that are built from it. */
import { z } from 'zod';

const VIEWER = [
  'tenant:read',
  'member:read',
  'workflow:read',
  'secret:read',
  'key:read',
  'grant:read',
  'task:read',
  'a2a_agent:read',
] as const;

const DEVELOPER = [
  ...VIEWER,
  'workflow:write',
  'secret:write',
  'key:write',
  'log:read',
  'task:cancel',
  'a2a_agent:call',
  'a2a_agent:write',
] as const;

export const PERMISSIONS = [
  ...DEVELOPER,
  'workflow:delete',
  'grant:write',
  'conversation:read',
  'conversation:erase',
  'audit:read',
  'token:read',
  'token:write',
  'member:write',
  'doubt:resolve',
  'webhook:write',
] as const;

export const permissionSchema = z.enum(PERMISSIONS);
export type Permission = z.output<typeof permissionSchema>;

export const roleSchema = z.enum(['owner', 'developer', 'viewer']);
export type Role = z.output<typeof roleSchema>;

export const ROLES: Record<Role, readonly Permission[]> = {
  owner: PERMISSIONS,
  developer: DEVELOPER,
  viewer: VIEWER,
};

/** With these a token could outlive its own expiry. */
export const FOR_PEOPLE_ONLY: readonly Permission[] = ['member:write', 'token:write'];

/** A role, adjusted for one member or group. */
export interface Standing {
  role: Role;
  added: Permission[];
  withheld: Permission[];
}

export const permissionsOf = ({ role, added, withheld }: Standing): Permission[] =>
  PERMISSIONS.filter(
    (each) => (ROLES[role].includes(each) || added.includes(each)) && !withheld.includes(each),
  );
