import { createHmac } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Database } from '@moim/database';
import { type Claim, deleteClaim, findClaim, type ObjectKey, RegistryError } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { count } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import type { AuditEvent } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { FailedRegistrations } from './failed-registrations';
import { standingFailureOf } from './failed-rollouts';
import type { Declaration } from './format';
import type { Comparison, Context, Desired } from './kinds/kind';
import { demandWrite, Kinds } from './kinds/kinds';
import { changesBetween, type Condition, conditionOf, type Difference, invalid } from './outcomes';
import { checkOwnership, eventOf, isMilder, soften, storeClaim } from './ownership';
import type { Source } from './source';

/** One object, as it was found. */
interface Finding {
  desired: Desired;
  comparison: Comparison;
  /** As it is stored, whoever's it is. */
  held: Claim | undefined;
  /** As it is to be. */
  claim: Claim;
  isOwn: boolean;
}

function differenceOf({ comparison, held, claim, isOwn }: Finding): Difference {
  const termsOf = ({ source, deletionPolicy }: Claim) => ({ source, deletionPolicy });
  const terms = comparison.exists
    ? changesBetween(held && !held.released ? termsOf(held) : {}, termsOf(claim))
    : [];
  const changes = [...terms, ...comparison.changes];
  const drift = claim.settled && comparison.changes.length > 0;
  if (!comparison.exists) return { action: 'create', changes, drift };
  return { action: isOwn ? (changes.length > 0 ? 'update' : 'none') : 'adopt', changes, drift };
}

function claimEventOf({ comparison, held, claim, isOwn }: Finding): AuditEvent | undefined {
  const { deletionPolicy } = claim;
  // A milder policy has its entry already.
  if (isOwn)
    return held && isMilder(held.deletionPolicy, deletionPolicy)
      ? eventOf(claim, 'change', { deletionPolicy })
      : undefined;
  return comparison.exists ? eventOf(claim, 'adopt', { deletionPolicy, from: held?.source }) : undefined;
}

/** Compares one object with its declaration, and takes the next step towards it. */
@Injectable()
export class Reconciler {
  private readonly failedRegistrations = new FailedRegistrations();

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly kinds: Kinds,
  ) {}

  async reconcile(
    source: Source,
    declaration: Declaration,
    key: ObjectKey,
    context: Context,
  ): Promise<Difference & Condition> {
    const finding = await this.find(source, declaration, key, context);
    const difference = differenceOf(finding);
    const { next } = finding.comparison;
    if (declaration.spec.suspend && difference.action !== 'none') {
      const message = 'It is not as declared, and spec.suspend keeps Moim from changing it.';
      return { ...difference, state: 'suspended', message };
    }
    if (source.mode === 'plan')
      return { ...difference, ...(typeof next === 'function' ? { state: 'planned', message: '' } : next) };
    const advance = () => this.advance(source, finding, context, difference).catch(conditionOf);
    const readsCard =
      source.mode === 'reconcile' && key.kind === 'ExternalAgent' && typeof next === 'function';
    return {
      ...difference,
      ...(await (readsCard ? this.failedRegistrations.attempt(finding.claim, advance) : advance())),
    };
  }

  private async find(
    source: Source,
    declaration: Declaration,
    key: ObjectKey,
    context: Context,
  ): Promise<Finding> {
    const { deletionPolicy, adopt, suspend } = declaration.spec;
    demandWrite(context.actor, { ...key, deletionPolicy });
    const held = await findClaim(this.database.queries, key);
    const isOwn = held?.source === source.name && !held.released;
    const keepMilderPolicy = async () => {
      if (isOwn && (source.mode === 'apply' || source.mode === 'reconcile'))
        await soften(this.database, source.actor, held, deletionPolicy);
    };
    // Keeping a role prolongs its permissions, which only the comparison demands.
    if (key.kind !== 'TenantRole') await keepMilderPolicy();
    const desired = await this.kinds.resolve(declaration, context);
    // Keyed, because it covers secrets.
    const fingerprint = createHmac('sha256', this.settings.MOIM_ENCRYPTION_KEY)
      .update(`declaration ${JSON.stringify(desired.content)}`)
      .digest('hex');
    const same = isOwn && held.fingerprint === fingerprint ? held : undefined;
    if (source.mode === 'follow' && isOwn && !same && !suspend)
      throw invalid('A later apply of this source has taken the place of this one.');

    const tried = source.mode === 'apply' && !same?.settled ? undefined : same;
    const claim = {
      ...key,
      source: source.name,
      document: declaration.metadata.name,
      deletionPolicy,
      released: false,
      fingerprint,
      settled: same?.settled ?? false,
      secretNames: [...new Set([...(held?.secretNames ?? []), ...desired.secretNames])],
      deploymentId: tried?.deploymentId ?? null,
      attempts: tried?.attempts ?? 0,
    };
    const comparison = await desired.compare(claim);
    if (key.kind === 'TenantRole') await keepMilderPolicy();
    checkOwnership(source, context.actor, held, comparison.exists, adopt);
    return { desired, comparison, held, claim, isOwn };
  }

  /** The claim is stored before the step, so an apply that is cut off leaves nothing that looks made by hand. */
  private async advance(
    { actor, mode }: Source,
    finding: Finding,
    { tenant }: Context,
    { drift, changes }: Difference,
  ): Promise<Condition> {
    const { desired, comparison, held, isOwn } = finding;
    let { claim } = finding;
    let { next } = comparison;
    if (typeof next !== 'function' && !comparison.exists && !held) return next;
    if (!isDeepStrictEqual(claim, held))
      await storeClaim(this.database, actor, claim, held, claimEventOf(finding));

    if (typeof next === 'function') {
      const failure = await standingFailureOf(this.database.queries, tenant, claim, mode);
      if (failure) return failure;
      const { rollout } = await next().catch(async (error: unknown) => {
        if (error instanceof RegistryError && !comparison.exists && !isOwn)
          await deleteClaim(this.database.queries, claim);
        throw error;
      });
      count('declarations', { declarationOutcome: drift ? 'corrected' : 'applied' });
      claim = { ...claim, settled: false, deploymentId: rollout?.id ?? null, attempts: claim.attempts + 1 };
      const event = drift
        ? eventOf(claim, 'correct', { fields: changes.map(({ field }) => field) })
        : undefined;
      await storeClaim(this.database, actor, claim, claim, event);
      ({ next } = await desired.compare(claim));
    }
    if (typeof next === 'function') return { state: 'progressing', message: 'It is being applied.' };
    if (next.state === 'ready' && !claim.settled) {
      const settled = {
        ...claim,
        settled: true,
        secretNames: desired.secretNames,
        deploymentId: null,
        attempts: 0,
      };
      await storeClaim(this.database, actor, settled, claim);
    }
    return next;
  }
}
