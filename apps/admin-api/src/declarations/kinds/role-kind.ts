import { Database } from '@moim/database';
import { type Claim, refusal, type Tenant } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import type { Standing } from '../../access/permissions';
import { findAccount } from '../../access/store/accounts';
import { listBindingsIn } from '../../access/store/bindings';
import { demandAllOf, removeRole, setRole } from '../../members/roles';
import type { Spec } from '../format';
import { changesBetween, READY } from '../outcomes';
import { type Comparison, type Context, type Desired, type Kind, step } from './kind';

const listed = (permissions: string[]) => [...new Set(permissions)].sort().join(', ') || undefined;

const shown = ({ role, added, withheld }: Standing) => ({
  role,
  allow: listed(added),
  deny: listed(withheld),
});

export const subjectOf = ({ member, group }: Spec<'TenantRole'>): string =>
  member === undefined ? `group:${group}` : `member:${member}`;

@Injectable()
export class RoleKind implements Kind<Spec<'TenantRole'>> {
  constructor(private readonly database: Database) {}

  resolve({ member, role, allow, deny }: Spec<'TenantRole'>, context: Context): Desired {
    const standing = { role, added: allow, withheld: deny };
    return { content: standing, secretNames: [], compare: () => this.compare(context, standing, member) };
  }

  async prune({ name }: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    if (await this.find(tenant, name))
      await this.database.transaction((transaction) => removeRole(transaction, actor, tenant, name));
    return false;
  }

  private async compare(context: Context, standing: Standing, member?: string): Promise<Comparison> {
    const { actor, tenant, name: subject } = context;
    const binding = await this.find(tenant, subject);
    // Also for a role that stays as it is: whoever claims it decides on its removal.
    for (const each of binding ? [binding, standing] : [standing]) demandAllOf(actor, tenant, each);
    const found = {
      exists: binding !== undefined,
      changes: changesBetween(binding ? shown(binding) : {}, shown(standing)),
    };
    if (found.changes.length === 0) return { ...found, next: READY };
    if (member !== undefined && !(await findAccount(this.database.queries, member))) {
      const { message } = refusal('not-a-member-yet', { name: member });
      return { ...found, next: { state: 'waiting', message } };
    }
    const change = { ...standing, version: binding?.version ?? 0 };
    const apply = () =>
      this.database.transaction((transaction) => setRole(transaction, actor, tenant, subject, change));
    return { ...found, next: step(apply) };
  }

  private async find({ id }: Tenant, subject: string) {
    return (await listBindingsIn(this.database.queries, id)).find((each) => each.subject === subject);
  }
}
