import { Database } from '@moim/database';
import { DECLARED_KINDS, listTenants, type ObjectKey, RegistryError } from '@moim/registry';
import { count } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import type { Actor, Membership } from '../access/actor';
import { PERMISSIONS } from '../access/permissions';
import { ChangeBudget } from './change-budget';
import { type Declaration, headerOf, parseDeclaration } from './format';
import { isAccess, keyOf } from './kinds/kinds';
import {
  type Condition,
  conditionInController,
  conditionOf,
  type Difference,
  idOf,
  invalid,
  type Outcome,
} from './outcomes';
import { Pruner } from './pruner';
import { Reconciler } from './reconciler';
import { isReference, References } from './references';
import type { Source, SourceDocument } from './source';

interface Entry extends SourceDocument {
  index: number;
  declaration: Declaration;
  key: ObjectKey;
}

const UNTOUCHED: Difference = { action: 'none', changes: [], drift: false };

/** Owners come before other roles, so that one can take another's place. */
const rankOf = ({ declaration: { kind, spec } }: Entry) =>
  DECLARED_KINDS.indexOf(kind) + (kind === 'TenantRole' && spec.role !== 'owner' ? 0.5 : 0);

/** A Tenant's document may come to name another tenant. */
const documentOf = ({ kind, tenant }: ObjectKey, name: string) =>
  kind === 'Tenant' ? `${kind} ${name}` : `${kind} ${tenant}/${name}`;

/**
 * Whether the object that a document has declared before must stay, because the one that it now declares cannot take its
 * place yet. Access ends without waiting for its successor, and `moim apply` itself prunes agents and tenants last.
 */
const keepsFormer = ({ mode }: Source, key: ObjectKey, { state }: Condition) =>
  state === 'refused' ||
  state === 'suspended' ||
  (mode === 'reconcile' && state !== 'ready' && !isAccess(key));

function read(source: Source, documents: SourceDocument[]) {
  const entries: Entry[] = [];
  const unusable: Outcome[] = [];
  for (const [index, document] of documents.entries()) {
    if (isReference(document.content)) continue;
    try {
      const declaration = parseDeclaration(document.content);
      if (declaration instanceof RegistryError) throw declaration;
      const key = keyOf(declaration, (named) => source.tenantOf(named, declaration.metadata.namespace));
      entries.push({ ...document, index, declaration, key });
    } catch (error) {
      const { kind, metadata } = headerOf(document.content);
      const id = `${kind} ${metadata.name}`;
      unusable.push({ id, document: index, tenant: null, ...UNTOUCHED, ...conditionOf(error) });
    }
  }
  return { entries: entries.sort((a, b) => rankOf(a) - rankOf(b)), unusable };
}

/** Plans and applies a source's declarations, for `moim apply` and for the controller alike. It never waits for a rollout. */
@Injectable()
export class Engine {
  constructor(
    private readonly database: Database,
    private readonly reconciler: Reconciler,
    private readonly pruner: Pruner,
  ) {}

  async run(source: Source, documents: SourceDocument[]): Promise<Outcome[]> {
    const { entries, unusable } = read(source, documents);
    const byId = Map.groupBy(entries, ({ key }) => idOf(key));
    const outcomes = [...unusable];
    const budget = new ChangeBudget();
    const explain = source.mode === 'reconcile' ? conditionInController : conditionOf;
    // An invalid edit may no longer say which object it means, and must not pass for its removal.
    const kept = new Set(unusable.map(({ id }) => id));
    for (const entry of entries) {
      source.signal?.throwIfAborted();
      const id = idOf(entry.key);
      const result = { ...UNTOUCHED, ...(await this.reconcile(source, entry, byId).catch(explain)) };
      const changes = budget.fit(result.changes);
      outcomes.push({ id, document: entry.index, tenant: entry.key.tenant, ...result, changes });
      if (keepsFormer(source, entry.key, result))
        kept.add(documentOf(entry.key, entry.declaration.metadata.name));
    }

    const pruned = await this.pruner.pruneAll(
      source,
      entries.map(({ key }) => key.tenant),
      (claim) =>
        byId.has(idOf(claim)) ||
        kept.has(`${claim.kind} ${claim.document}`) ||
        kept.has(documentOf(claim, claim.document)),
    );
    outcomes.push(...pruned);
    const failures = outcomes.filter(({ state }) => state === 'failed' || state === 'refused');
    if (source.mode !== 'plan') count('declarations', { declarationOutcome: 'failed' }, failures.length);
    return outcomes;
  }

  private async reconcile(
    source: Source,
    entry: Entry,
    byId: Map<string, Entry[]>,
  ): Promise<Difference & Condition> {
    const { declaration, key, folder } = entry;
    const twin = byId.get(idOf(key))?.find((each) => each !== entry);
    if (twin)
      throw invalid(
        `It is declared twice. The other declaration is named ${twin.declaration.metadata.name}.`,
      );

    const isComing = key.kind === 'Tenant' || (source.mode === 'plan' && byId.has(`Tenant ${key.tenant}`));
    const tenant = await this.membershipOf(source.actor, key.tenant, isComing);
    const references = new References(source.readerIn(declaration.metadata.namespace));
    const context = {
      actor: { ...source.actor, tenants: [tenant] },
      tenant,
      name: key.name,
      references,
      folder,
    };
    return this.reconciler.reconcile(source, declaration, key, context);
  }

  /** An administrator is also in the tenants that have been made since the request began, or that a plan would make. */
  private async membershipOf(actor: Actor, name: string, isComing: boolean): Promise<Membership> {
    const own = actor.tenants.find((each) => each.name === name);
    if (own) return own;
    const made =
      actor.administrator && (await listTenants(this.database.queries)).find((each) => each.name === name);
    if (made) return { ...made, permissions: [...PERMISSIONS] };
    if (isComing) return { id: 0, name, permissions: actor.administrator ? [...PERMISSIONS] : [] };
    throw invalid(`You have no tenant named ${name}. Name one in spec.tenant or with --tenant.`);
  }
}
