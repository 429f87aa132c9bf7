import { type Claim, type DeclaredKind, type ObjectKey, refusal, type Tenant } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import { type Actor, demand, may } from '../../access/actor';
import type { Permission } from '../../access/permissions';
import type { Declaration } from '../format';
import { ExternalAgentKind } from './external-agent-kind';
import { GrantKind, grantNameOf } from './grant-kind';
import type { Context, Desired } from './kind';
import { RoleKind, subjectOf } from './role-kind';
import { TenantKind } from './tenant-kind';
import { WorkflowKind } from './workflow-kind';

const NEEDS: Record<DeclaredKind, { read: Permission; write: Permission | 'administrator' }> = {
  Tenant: { read: 'tenant:read', write: 'administrator' },
  TenantRole: { read: 'member:read', write: 'member:write' },
  ExternalAgent: { read: 'workflow:read', write: 'a2a_agent:write' },
  Workflow: { read: 'workflow:read', write: 'workflow:write' },
  Grant: { read: 'grant:read', write: 'grant:write' },
};

export const maySee = (actor: Actor, { kind, tenant }: ObjectKey): boolean =>
  may(actor, NEEDS[kind].read, tenant);

/** Whoever declares that an agent is deleted must be allowed to, whoever then prunes it. */
export function demandWrite(actor: Actor, claim: ObjectKey & Pick<Claim, 'deletionPolicy'>): void {
  const { write } = NEEDS[claim.kind];
  if (write !== 'administrator') demand(actor, write, claim.tenant);
  else if (!actor.administrator) throw refusal('needs-administrator');
  if (isAgent(claim) && claim.deletionPolicy === 'Delete') demand(actor, 'workflow:delete', claim.tenant);
}

const isAgent = ({ kind }: ObjectKey) => kind === 'Workflow' || kind === 'ExternalAgent';

export const isAccess = ({ kind }: ObjectKey): boolean => kind === 'TenantRole' || kind === 'Grant';

/** `tenantOf` is not asked about a Tenant. */
export function keyOf(
  { kind, metadata, spec }: Declaration,
  tenantOf: (named?: string) => string,
): ObjectKey {
  if (kind === 'Tenant') {
    const { name = metadata.name } = spec;
    return { tenant: name, kind, name };
  }
  const tenant = tenantOf(spec.tenant);
  if (kind === 'TenantRole') return { tenant, kind, name: subjectOf(spec) };
  return { tenant, kind, name: kind === 'Grant' ? grantNameOf(spec, tenant) : (spec.name ?? metadata.name) };
}

/** Leads each declaration to the class of its kind. */
@Injectable()
export class Kinds {
  constructor(
    private readonly tenants: TenantKind,
    private readonly roles: RoleKind,
    private readonly externalAgents: ExternalAgentKind,
    private readonly workflows: WorkflowKind,
    private readonly grants: GrantKind,
  ) {}

  resolve({ kind, spec }: Declaration, context: Context): Desired | Promise<Desired> {
    switch (kind) {
      case 'Tenant':
        return this.tenants.resolve(spec, context);
      case 'TenantRole':
        return this.roles.resolve(spec, context);
      case 'ExternalAgent':
        return this.externalAgents.resolve(spec, context);
      case 'Workflow':
        return this.workflows.resolve(spec, context);
      case 'Grant':
        return this.grants.resolve(spec, context);
    }
  }

  prune(claim: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    const { tenants, roles, externalAgents, workflows, grants } = this;
    const kinds = {
      Tenant: tenants,
      TenantRole: roles,
      ExternalAgent: externalAgents,
      Workflow: workflows,
      Grant: grants,
    };
    return kinds[claim.kind].prune(claim, actor, tenant);
  }
}
