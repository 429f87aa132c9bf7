import { Database } from '@moim/database';
import { type Claim, listTenants, type Quotas, readQuotas, type Tenant } from '@moim/registry';
import { formatCores, formatSize } from '@moim/service';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import { createTenant, deleteTenant, setQuotas } from '../../tenants/tenants';
import type { Spec } from '../format';
import { changesBetween, READY } from '../outcomes';
import { type Comparison, type Context, type Desired, type Kind, step } from './kind';

const sizeOf = (bytes: number | undefined) => bytes && formatSize(bytes);

const shown = ({ workflows, cpu, memory, turns, storage }: Quotas) => ({
  'quotas.workflows': workflows,
  'quotas.cpu': cpu && formatCores(cpu),
  'quotas.memory': sizeOf(memory),
  'quotas.turns': turns,
  'quotas.storage': sizeOf(storage),
});

@Injectable()
export class TenantKind implements Kind<Spec<'Tenant'>> {
  constructor(private readonly database: Database) {}

  resolve({ quotas }: Spec<'Tenant'>, { actor, name }: Context): Desired {
    return { content: quotas, secretNames: [], compare: () => this.compare(actor, name, quotas) };
  }

  async prune(_: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    await this.database.transaction((transaction) => deleteTenant(transaction, actor, tenant));
    return false;
  }

  private async compare(actor: Actor, name: string, quotas: Quotas): Promise<Comparison> {
    const known = (await listTenants(this.database.queries)).find((each) => each.name === name);
    const stored = known ? await readQuotas(this.database.queries, known) : { quotas: {}, version: 0 };
    const changes = changesBetween(shown(stored.quotas), shown(quotas));
    const apply = () =>
      this.database.transaction(async (transaction) => {
        const tenant = known ?? (await createTenant(transaction, actor, name));
        if (changes.length > 0)
          await setQuotas(transaction, actor, tenant, { quotas, version: stored.version });
      });
    return {
      exists: known !== undefined,
      changes,
      next: known && changes.length === 0 ? READY : step(apply),
    };
  }
}
