import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@moim/database';
import { DECLARED_KINDS, listClaims, listTenants } from '@moim/registry';
import type { Actor } from '../access/actor';
import { PERMISSIONS } from '../access/permissions';
import type { Engine } from '../declarations/engine';
import { invalid, type Outcome } from '../declarations/outcomes';
import { release } from '../declarations/ownership';
import { NAMESPACE_SOURCE, type Source } from '../declarations/source';
import type { Absences } from './absences';
import { Bindings } from './bindings';
import type { Cluster, Resource } from './cluster';
import { statusOf } from './status';
import { readBindings, storeBindings } from './stored-bindings';

const TENANTS_KINDS = DECLARED_KINDS.filter((kind) => kind !== 'Tenant');

export interface Reading {
  namespace: string;
  absences: Absences;
  signal: AbortSignal;
}

/** What a Tenant's status adds about its namespaces. */
export type Remark = Pick<Outcome, 'state' | 'message'>;

/** Reads a namespace, has the engine apply it, and writes the statuses. */
export class Namespaces {
  constructor(
    private readonly database: Database,
    private readonly engine: Engine,
    private readonly cluster: Cluster,
  ) {}

  /** The operator's namespace holds only Tenants, and acts as an administrator. */
  async reconcileOwn(reading: Reading, remarkOn: (namespaces: string[]) => Remark | undefined) {
    const { namespace } = reading;
    const resources = await this.cluster.list(namespace, ['Tenant']);
    const source = await this.sourceOf(reading);
    const outcomes = await this.engine.run(
      source,
      resources.map((content) => ({ content })),
    );

    const { queries } = this.database;
    const claims = await listClaims(
      queries,
      (await listTenants(queries)).map(({ name }) => name),
    );
    // A tenant that cannot be deleted keeps its claim, for the next try, and has no namespaces any more.
    const stuck = outcomes.filter(({ document, state }) => document === null && state === 'refused');
    const managed = claims
      .filter((claim) => claim.kind === 'Tenant' && claim.source === source.name)
      .filter(({ name }) => !stuck.some(({ tenant }) => tenant === name));
    const refused = new Set(
      outcomes.filter(({ state }) => state === 'refused').map(({ document }) => document),
    );
    const before = await readBindings(queries);
    const bindings = new Bindings(
      namespace,
      resources.map((content, index) => ({ content, refused: refused.has(index) })),
      new Set(managed.map(({ name }) => name)),
      before,
    );
    reading.signal.throwIfAborted();
    await storeBindings(this.database, source.actor, before, bindings.lasting);
    for (const claim of claims)
      if (bindings.isOrphaned(claim)) await release(this.database, source.actor, claim);

    const withNamespaces = (outcome: Outcome): Outcome => {
      if (outcome.state !== 'ready' || outcome.document === null) return outcome;
      const fault = bindings.faults.get(outcome.tenant ?? '');
      if (fault) return { ...outcome, state: 'refused', message: fault };
      const withheld = bindings.withheld.get(outcome.tenant ?? '');
      if (withheld)
        return {
          ...outcome,
          state: 'suspended',
          message: `spec.suspend keeps Moim from binding the namespace ${withheld}.`,
        };
      const own = [...bindings.tenants].flatMap(([name, tenant]) => (tenant === outcome.tenant ? name : []));
      return { ...outcome, ...remarkOn(own) };
    };
    const reported = outcomes.map(withNamespaces);
    await this.report(resources, reported);
    return { outcomes: reported, tenants: bindings.tenants };
  }

  /** A bound namespace acts as an owner of its tenant, and is in no other. */
  async reconcileBound(reading: Reading, tenant: string): Promise<Outcome[]> {
    const resources = await this.cluster.list(reading.namespace, TENANTS_KINDS);
    const source = await this.sourceOf(reading, tenant);
    const outcomes = await this.engine.run(
      source,
      resources.map((content) => ({ content })),
    );
    await this.report(resources, outcomes);
    return outcomes;
  }

  private async sourceOf({ namespace, absences, signal }: Reading, bound?: string): Promise<Source> {
    const name = `${NAMESPACE_SOURCE}${namespace}`;
    const tenants = (await listTenants(this.database.queries))
      .filter((tenant) => bound === undefined || tenant.name === bound)
      .map((tenant) => ({ ...tenant, permissions: [...PERMISSIONS] }));
    const administrator = bound === undefined;
    const actor: Actor = {
      name,
      credential: null,
      address: 'kubernetes',
      memberId: null,
      administrator,
      tenants,
    };
    return {
      name,
      actor,
      signal,
      mode: 'reconcile',
      tenant: bound,
      adopts: false,
      readerIn: () => this.cluster.readerIn(namespace),
      prunes: (claim) => absences.isDue(claim),
      tenantOf(named) {
        if (bound !== undefined && (named ?? bound) === bound) return bound;
        throw invalid(`the namespace ${namespace} is bound to ${bound}`).at('spec.tenant');
      },
    };
  }

  private async report(resources: Resource[], outcomes: Outcome[]): Promise<void> {
    for (const outcome of outcomes) {
      const resource = outcome.document === null ? undefined : resources[outcome.document];
      if (!resource) continue;
      const status = statusOf(outcome, resource.metadata.generation, resource.status);
      if (!isDeepStrictEqual(status, resource.status)) await this.cluster.writeStatus(resource, status);
    }
  }
}
