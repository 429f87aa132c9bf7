import { Database } from '@moim/database';
import {
  type Claim,
  listTenants,
  type Quotas,
  readAudiences,
  readQuotas,
  type Tenant,
  type TokenAudience,
} from '@moim/registry';
import { formatCores, formatSize } from '@moim/service';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import { findUnknownIssuer, setAudiences } from '../../tenants/audiences';
import { createTenant, deleteTenant, setQuotas } from '../../tenants/tenants';
import type { Spec } from '../format';
import { changesBetween, NotYet, READY } from '../outcomes';
import { type Comparison, type Context, type Desired, type Kind, step } from './kind';

const sizeOf = (bytes: number | undefined) => bytes && formatSize(bytes);

const shown = ({ workflows, cpu, memory, turns, storage }: Quotas) => ({
  'quotas.workflows': workflows,
  'quotas.cpu': cpu && formatCores(cpu),
  'quotas.memory': sizeOf(memory),
  'quotas.turns': turns,
  'quotas.storage': sizeOf(storage),
});

const shownAudiences = (audiences: TokenAudience[]) =>
  Object.fromEntries(
    audiences.map(({ audience, issuers }) => [`audiences[${audience}]`, issuers.join(', ')]),
  );

@Injectable()
export class TenantKind implements Kind<Spec<'Tenant'>> {
  constructor(private readonly database: Database) {}

  resolve(spec: Spec<'Tenant'>, { actor, name }: Context): Desired {
    const { quotas, audiences } = spec;
    return {
      content: { ...quotas, ...shownAudiences(audiences) },
      secretNames: [],
      compare: () => this.compare(actor, name, spec),
    };
  }

  async prune(_: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    await this.database.transaction((transaction) => deleteTenant(transaction, actor, tenant));
    return false;
  }

  private async compare(
    actor: Actor,
    name: string,
    { quotas, audiences }: Spec<'Tenant'>,
  ): Promise<Comparison> {
    const known = (await listTenants(this.database.queries)).find((each) => each.name === name);
    const stored = known ? await readQuotas(this.database.queries, known) : { quotas: {}, version: 0 };
    const allowed = known
      ? await readAudiences(this.database.queries, known.id)
      : { audiences: [], version: 0 };
    const unknown = await findUnknownIssuer(this.database.queries, allowed.audiences, audiences);
    if (unknown !== undefined) throw new NotYet(`The issuer ${unknown} is not registered.`);
    const ofQuotas = changesBetween(shown(stored.quotas), shown(quotas));
    const ofAudiences = changesBetween(shownAudiences(allowed.audiences), shownAudiences(audiences));
    const changes = [...ofQuotas, ...ofAudiences];
    const apply = () =>
      this.database.transaction(async (transaction) => {
        const tenant = known ?? (await createTenant(transaction, actor, name));
        if (ofAudiences.length > 0)
          await setAudiences(transaction, actor, tenant, { audiences, version: allowed.version });
        if (ofQuotas.length > 0)
          await setQuotas(transaction, actor, tenant, { quotas, version: stored.version });
      });
    return {
      exists: known !== undefined,
      changes,
      next: known && changes.length === 0 ? READY : step(apply),
    };
  }
}
