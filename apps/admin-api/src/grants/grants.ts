import { Database, type Executor } from '@moim/database';
import {
  checkVersion,
  decideGrant,
  findCardByName,
  type Grant,
  type GrantState,
  listGrants,
  lockWorkflow,
  refusal,
  RegistryChanges,
  renewGrantKeys,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';
import { type Actor, demand, may } from '../access/actor';
import { type AuditEvent, record } from '../audit/audit-log';

export const callerOf = ({ callerTenant, callerName }: Grant): string => `${callerTenant}/${callerName}`;
export const calleeOf = ({ calleeTenant, calleeName }: Grant): string => `${calleeTenant}/${calleeName}`;

async function getGrant(executor: Executor, { tenants }: Actor, id: string): Promise<Grant> {
  const [grant] = await listGrants(executor, tenants, id);
  if (!grant) throw refusal('no-grant');
  return grant;
}

/** Both tenants find it in their log. */
async function recordForBoth(
  transaction: Executor,
  actor: Actor,
  grant: Grant,
  action: AuditEvent['action'],
) {
  for (const tenant of new Set([grant.calleeTenant, grant.callerTenant]))
    await record(transaction, actor, {
      action,
      tenant,
      target: calleeOf(grant),
      details: { caller: callerOf(grant) },
    });
}

/** Decisions on grants. Workers give the caller's sandbox its keys, by replacing it. */
@Injectable()
export class Grants {
  constructor(
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  approve(actor: Actor, id: string, version: number | undefined): Promise<Grant> {
    return this.change(actor, id, async (transaction, seen) => {
      demand(actor, 'grant:write', seen.calleeTenant);
      const card = await findCardByName(transaction, seen.calleeTenant, seen.calleeName);
      if (!card) throw refusal('not-an-agent-yet', { workflow: calleeOf(seen) });
      // In one order, because two agents may be granted each other at once.
      for (const each of [card.workflowId, seen.callerId].sort((a, b) => a - b))
        await lockWorkflow(transaction, each);
      await this.decide(transaction, actor, id, version, () => 'granted', card.workflowId);
    });
  }

  /** A request becomes `refused`, and a grant `revoked`. */
  revoke(actor: Actor, id: string, version: number | undefined): Promise<Grant> {
    return this.change(actor, id, async (transaction, seen) => {
      demand(actor, 'grant:write', seen.calleeTenant);
      await lockWorkflow(transaction, seen.callerId);
      const next = (state: GrantState) =>
        state === 'requested' || state === 'refused' ? 'refused' : 'revoked';
      await this.decide(transaction, actor, id, version, next, null);
    });
  }

  /** Either side may. The old key holds until the sandbox that has it has finished its turns. */
  rotate(actor: Actor, id: string): Promise<Grant> {
    return this.change(actor, id, async (transaction, grant) => {
      if (!may(actor, 'grant:write', grant.callerTenant)) demand(actor, 'grant:write', grant.calleeTenant);
      if (grant.state !== 'granted') throw refusal('grant-has-no-key', { state: grant.state });
      await lockWorkflow(transaction, grant.callerId);
      await renewGrantKeys(transaction, grant.callerId);
      await recordForBoth(transaction, actor, grant, 'grant.rotate');
    });
  }

  private async decide(
    transaction: Executor,
    actor: Actor,
    id: string,
    version: number | undefined,
    next: (state: GrantState) => GrantState,
    calleeId: number | null,
  ): Promise<void> {
    const grant = await getGrant(transaction, actor, id);
    checkVersion('The grant', grant.version, version ?? grant.version);
    const state = next(grant.state);
    if (state === grant.state) return;
    await decideGrant(transaction, id, state, calleeId);
    if (state !== 'refused') await renewGrantKeys(transaction, grant.callerId);
    const verb = state === 'granted' ? 'approve' : state === 'refused' ? 'refuse' : 'revoke';
    await recordForBoth(transaction, actor, grant, `grant.${verb}`);
  }

  private async change(
    actor: Actor,
    id: string,
    work: (transaction: Executor, grant: Grant) => Promise<void>,
  ) {
    const grant = await this.database.transaction(async (transaction) => {
      await work(transaction, await getGrant(transaction, actor, id));
      return getGrant(transaction, actor, id);
    });
    this.changes.announce(grant.callerId);
    return grant;
  }
}
