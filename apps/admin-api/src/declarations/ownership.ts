/** Who may change an object, and the audit entries that say so. */
import type { Database } from '@moim/database';
import { type Claim, type ObjectKey, releaseClaim, writeClaim } from '@moim/registry';
import type { Actor } from '../access/actor';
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
  held: Claim | undefined,
  exists: boolean,
  adopt: boolean,
): void {
  if (source.adopts || held?.source === source.name) return;
  if (held && !held.released)
    throw invalid(
      `The source ${held.source} manages it. Prune it there with deletionPolicy: Keep, or take it over with "moim apply --adopt".`,
    );
  if (exists && !adopt)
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

/** The object stays as it is, and is no longer managed. */
export const release = (database: Database, actor: Actor, claim: Claim): Promise<void> =>
  database.transaction(async (transaction) => {
    if (await releaseClaim(transaction, claim)) await record(transaction, actor, eventOf(claim, 'release'));
  });
