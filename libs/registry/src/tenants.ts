import type { Executor } from '@moim/database';
import { registry } from './tables';

export interface Tenant {
  id: number;
  name: string;
}

export const DEFAULT_TENANT = 'default';

export const listTenants = (executor: Executor, only?: number[]): Promise<Tenant[]> =>
  registry(executor)
    .selectFrom('tenants')
    .select(['id', 'name'])
    .$if(only !== undefined, (query) =>
      query.where((where) => where('id', '=', where.fn.any(where.val(only ?? [])))),
    )
    .orderBy('name')
    .execute();

/** Undefined when the name is taken. */
export const insertTenant = (executor: Executor, name: string): Promise<Tenant | undefined> =>
  registry(executor)
    .insertInto('tenants')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'name'])
    .executeTakeFirst();
