import { Database } from '@moim/database';
import {
  type Claim,
  findCardByName,
  type Grant,
  isRollingOut,
  listGrants,
  type Tenant,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import { currentOf } from '../../deployments/deployment-requests';
import { callerOf, Grants } from '../../grants/grants';
import type { Spec } from '../format';
import { changesBetween, type Condition, READY } from '../outcomes';
import { type Comparison, type Context, type Desired, type Kind, step } from './kind';

const nameOfGrant = (agent: string, caller: string) => `${agent} for ${caller}`;

export const grantNameOf = ({ agent, caller }: Spec<'Grant'>, tenant: string): string =>
  nameOfGrant(agent, caller.includes('/') ? caller : `${tenant}/${caller}`);

/** The agent's tenant declares it, and so consents. The caller's consent is the request that its `calls` makes. */
@Injectable()
export class GrantKind implements Kind<Spec<'Grant'>> {
  constructor(
    private readonly database: Database,
    private readonly grants: Grants,
  ) {}

  resolve(spec: Spec<'Grant'>, context: Context): Desired {
    return { content: null, secretNames: [], compare: () => this.compare(spec, context) };
  }

  async prune({ name }: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    const grant = await this.find(tenant, name);
    if (grant?.state === 'granted') await this.grants.revoke(actor, grant.id, grant.version);
    return grant !== undefined;
  }

  private async compare({ agent, caller }: Spec<'Grant'>, context: Context): Promise<Comparison> {
    const { actor, tenant, name } = context;
    const grant = await this.find(tenant, name);
    const found = {
      exists: grant !== undefined && grant.state !== 'requested',
      changes: changesBetween({ state: grant?.state }, { state: 'granted' }),
    };
    if (grant?.state === 'granted') return { ...found, next: await this.deliveryOf(grant) };

    const callee = `${tenant.name}/${agent}`;
    const waiting = (message: string) => ({ ...found, next: { state: 'waiting', message } as const });
    if (!grant) return waiting(`${caller} has not asked for it. It must name ${callee} in its calls.`);
    if (!(await findCardByName(this.database.queries, tenant.name, agent)))
      return waiting(`${callee} is not an agent yet.`);
    return { ...found, next: step(() => this.grants.approve(actor, grant.id, grant.version)) };
  }

  /** The grant was read first, so a rollout that has ended since then only delays the answer. */
  private async deliveryOf(grant: Grant): Promise<Condition> {
    const { active, latest } = await currentOf(this.database.queries, grant.callerId);
    const progressing = {
      state: 'progressing',
      message: `${callerOf(grant)} is starting with its key.`,
    } as const;
    if (!grant.delivered) {
      const hasFailed =
        latest?.state === 'failed' && latest.createdAt > (grant.decidedAt ?? latest.createdAt);
      if (!hasFailed) return progressing;
      return {
        state: 'waiting',
        message: `${callerOf(grant)} has not started with its key. Its tenant sees why.`,
      };
    }
    if (grant.obstacle !== 'caller-not-deployed' || !latest) return READY;
    const isKeyless = active !== undefined && active.createdAt < (grant.decidedAt ?? active.createdAt);
    return isRollingOut(latest) || isKeyless ? progressing : READY;
  }

  private async find(tenant: Tenant, name: string): Promise<Grant | undefined> {
    return (await listGrants(this.database.queries, [tenant])).find(
      (grant) =>
        grant.calleeTenant === tenant.name && nameOfGrant(grant.calleeName, callerOf(grant)) === name,
    );
  }
}
