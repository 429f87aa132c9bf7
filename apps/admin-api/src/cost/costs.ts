import { Database } from '@moim/database';
import { findWorkflows, getWorkflow, nameOf } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { RANGES, readFamily, readTaskUsage, readTokenTallies } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { type Actor, demand, may, tenantNamed, tenantsWith } from '../access/actor';
import type { PriceTable } from '../price-table';
import type { AdminSettings } from '../settings';
import type { costFilterSchema, costSchema, taskCostSchema } from './cost.schema';
import { spendingByModel, spendingOf } from './pricing';

/** As in a timeline. */
const MOST_TASKS = 200;

@Injectable()
export class Costs {
  private readonly prices: PriceTable | undefined;

  constructor(
    @Inject(SETTINGS) settings: AdminSettings,
    private readonly database: Database,
  ) {
    this.prices = settings.MOIM_MODEL_PRICES;
  }

  async ofTenants(
    actor: Actor,
    filter: z.output<typeof costFilterSchema>,
  ): Promise<z.input<typeof costSchema>> {
    const { prices } = this;
    const { queries } = this.database;
    const named = filter.tenant === undefined ? undefined : tenantNamed(actor, filter.tenant);
    if (named) demand(actor, 'task:read', named.name);
    const tenants = named ? [named] : tenantsWith(actor, 'task:read');
    const only =
      filter.workflowId === undefined ? undefined : await getWorkflow(queries, tenants, filter.workflowId);
    const { since, tallies } = await readTokenTallies(
      queries,
      { tenantIds: tenants.map(({ id }) => id), workflow: only && nameOf(only) },
      RANGES[filter.range],
    );
    const byTenant = Map.groupBy(tallies, ({ tenantId }) => tenantId);
    return {
      currency: prices?.currency ?? null,
      since,
      total: spendingOf(prices, tallies),
      tenants: tenants.flatMap(({ id, name }) => {
        const own = byTenant.get(id);
        return own ? { tenant: name, ...spendingOf(prices, own) } : [];
      }),
      workflows: [...Map.groupBy(tallies, ({ workflow }) => workflow)].map(([workflow, own]) => ({
        workflow,
        ...spendingOf(prices, own),
      })),
      models: spendingByModel(prices, tallies),
    };
  }

  /** The tokens of another tenant's sub-task are never read, so they are in no sum either. */
  async ofTask(actor: Actor, taskId: string): Promise<z.input<typeof taskCostSchema>> {
    const { prices } = this;
    const { queries } = this.database;
    const { members, isCut } = await readFamily(queries, taskId, MOST_TASKS);
    const workflows = await findWorkflows(
      queries,
      members.map(({ workflowId }) => workflowId),
    );
    const readable = members.flatMap(({ id, parentTaskId, workflowId }) => {
      const workflow = workflows.get(workflowId);
      if (!workflow || !may(actor, 'task:read', workflow.tenant)) return [];
      return { id, isRoot: parentTaskId === null, workflow: nameOf(workflow) };
    });
    const usage = await readTaskUsage(
      queries,
      readable.map(({ id }) => id),
    );
    const own = readable.flatMap(({ id, isRoot }) => (isRoot ? (usage.get(id) ?? []) : []));
    return {
      currency: prices?.currency ?? null,
      own: spendingOf(prices, own),
      models: spendingByModel(prices, own),
      subTasks: readable.flatMap(({ id, isRoot, workflow }) => {
        const counts = usage.get(id);
        return counts && !isRoot ? { id, workflow, ...spendingOf(prices, counts) } : [];
      }),
      total: spendingOf(prices, [...usage.values()].flat()),
      hiddenSubTasks: members.length - readable.length,
      truncated: isCut,
    };
  }
}
