import { Database } from '@moim/database';
import { type Claim, DECLARED_KINDS, deleteClaim, listClaims } from '@moim/registry';
import { count } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { tenantNamed } from '../access/actor';
import { demandWrite, Kinds, maySee } from './kinds/kinds';
import { type Condition, conditionOf, idOf, type Outcome } from './outcomes';
import { release } from './ownership';
import type { Source } from './source';

const ACTIONS = { Keep: 'release', Stop: 'stop', Delete: 'delete' } as const;

const DONE = {
  Keep: 'It is no longer managed.',
  Stop: 'It is stopped, and keeps its tasks.',
  Delete: 'It is deleted.',
};

/** Deals with the objects that a source has claimed and no longer declares. */
@Injectable()
export class Pruner {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
  ) {}

  /** Another team may use the same source name, so it keeps to the tenants that are `named` or that the source has declared. */
  async pruneAll(source: Source, named: string[], isDeclared: (claim: Claim) => boolean): Promise<Outcome[]> {
    const { actor, name, mode, signal } = source;
    const tenants = actor.tenants.map((tenant) => tenant.name);
    const claims = await listClaims(this.database.queries, tenants, name);
    const declared = claims.filter(({ kind }) => kind === 'Tenant').map(({ tenant }) => tenant);
    const reach = new Set([source.tenant, ...named, ...declared]);
    const left = claims
      .filter((claim) => reach.has(claim.tenant) && !isDeclared(claim) && maySee(actor, claim))
      .sort((a, b) => DECLARED_KINDS.indexOf(b.kind) - DECLARED_KINDS.indexOf(a.kind));
    // Roles end with their tenant, even that of its last owner.
    const ending = left.filter(
      ({ kind, deletionPolicy }) => kind === 'Tenant' && deletionPolicy === 'Delete',
    );
    const endsAnyway = ({ kind, tenant }: Claim) =>
      kind === 'TenantRole' && ending.some(({ name }) => name === tenant);

    const outcomes: Outcome[] = [];
    for (const claim of left.filter((each) => !endsAnyway(each))) {
      signal?.throwIfAborted();
      const condition: Condition =
        source.prunes(claim) && mode !== 'plan'
          ? await this.prune(source, claim).catch(conditionOf)
          : { state: 'planned', message: 'It is no longer declared.' };
      const action = ACTIONS[claim.deletionPolicy];
      outcomes.push({
        id: idOf(claim),
        document: null,
        tenant: claim.tenant,
        action,
        changes: [],
        drift: false,
        ...condition,
      });
    }
    return outcomes;
  }

  private async prune({ actor }: Source, claim: Claim): Promise<Condition> {
    demandWrite(actor, claim);
    const remains =
      claim.deletionPolicy === 'Keep' ||
      (await this.kinds.prune(claim, actor, tenantNamed(actor, claim.tenant)));
    await (remains ? release(this.database, actor, claim) : deleteClaim(this.database.queries, claim));
    count('declarations', { declarationOutcome: 'pruned' });
    return { state: 'ready', message: DONE[claim.deletionPolicy] };
  }
}
