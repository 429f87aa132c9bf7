/** Who may change an object, and the audit entries that say so. */
import type { Database } from '@moim/database';
import {
  type Claim,
  type DeletionPolicy,
  type ObjectKey,
  releaseClaim,
  setDeletionPolicy,
  writeClaim,
} from '@moim/registry';
import { type Actor, may } from '../access/actor';
import { ROLES } from '../access/permissions';
import { type AuditEvent, record } from '../audit/audit-log';
import { invalid } from './outcomes';
import type { Source } from './source';

export const eventOf = (
  { tenant, kind, name, source }: ObjectKey & Pick<Claim, 'source'>,
  verb: 'adopt' | 'change' | 'correct' | 'release',
  details?: object,
): AuditEvent => ({
  action: `declaration.${verb}`,
  tenant,
  target: kind === 'Tenant' ? name : `${tenant}/${name}`,
  details: { kind, source, ...details },
});

/** `spec.adopt` takes nothing from another source, because two that both had it would take turns for ever. */
export function checkOwnership(
  source: Source,
  actor: Actor,
  held: Claim | undefined,
  exists: boolean,
  adopt: boolean,
): void {
  if (held?.source === source.name) return;
  if (held && !held.released) {
    if (source.adopts && ROLES.owner.every((permission) => may(actor, permission, held.tenant))) return;
    throw invalid(
      `The source ${held.source} manages it. Prune it there with deletionPolicy: Keep, or have an owner of ${held.tenant} take it over with "moim apply --adopt".`,
    );
  }
  if (exists && !adopt && !source.adopts)
    throw invalid('It exists already, and no source manages it. Set spec.adopt to take it over.');
}

/** Fails if another source has been quicker. */
export function storeClaim(
  database: Database,
  actor: Actor,
  claim: Claim,
  held: Claim | undefined,
  event?: AuditEvent,
): Promise<void> {
  return database.transaction(async (transaction) => {
    if (!(await writeClaim(transaction, claim, held?.source)))
      throw invalid('Another source has just claimed it.');
    if (event) await record(transaction, actor, event);
  });
}

const HARSHNESS = { Keep: 0, Stop: 1, Delete: 2 };

export const isMilder = (policy: DeletionPolicy, than: DeletionPolicy): boolean =>
  HARSHNESS[policy] < HARSHNESS[than];

/** A milder policy holds even if nothing else of the declaration can be applied, because its removal may be next. */
export async function soften(
  database: Database,
  actor: Actor,
  held: Claim,
  deletionPolicy: DeletionPolicy,
): Promise<void> {
  if (!isMilder(deletionPolicy, held.deletionPolicy)) return;
  await database.transaction(async (transaction) => {
    if (await setDeletionPolicy(transaction, { ...held, deletionPolicy }))
      await record(transaction, actor, eventOf(held, 'change', { deletionPolicy }));
  });
}

/** The object stays as it is, and is no longer managed. */
export const release = (database: Database, actor: Actor, claim: Claim): Promise<void> =>
  database.transaction(async (transaction) => {
    if (await releaseClaim(transaction, claim)) await record(transaction, actor, eventOf(claim, 'release'));
  });
