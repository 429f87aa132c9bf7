import { type Policy, ProtocolError } from '@moim/protocol';
import { hashToken, type KeyTerms, type StorageUse, storageRefusalOf } from '@moim/registry';
import { bearerIn, type HeaderReader, isInRanges, Passes } from '@moim/service';
import { RestoreWatch, type WorkflowCaller } from '@moim/tasks';
import type { Span } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { Registry } from '../registry/registry';
import { type Credentials, type Principal, stepTaskIdOf } from './principal';
import { RateLimits } from './rate-limits';

/** A workflow, by its card or its tools. `id` is the card's. */
interface Callee extends StorageUse {
  tenantId: number;
  workflowId: number;
  workflow: string;
  id?: number;
}

const unauthenticated = (policy: Policy, message: string) =>
  new ProtocolError('unauthenticated', message).by(policy);

const missingKey = () =>
  unauthenticated('key_missing', 'Send an Auth Key as "Authorization: Bearer <token>".');

function checkAddress({ allowedIps }: KeyTerms, address: () => string): void {
  if (allowedIps.length > 0 && !isInRanges(address(), allowedIps))
    throw new ProtocolError('forbidden', 'The Auth Key may not be used from this address.').by('key_address');
}

const principalAt = (
  callee: Callee,
  credentials: Credentials,
  caller: string,
  tokenHash?: string,
): Principal => ({
  scope: { tenantId: callee.tenantId, workflowId: callee.workflowId, caller },
  tokenHash,
  parent: credentials.parentTurn && {
    taskId: credentials.parentTurn.taskId,
    depth: credentials.parentTurn.depth + 1,
  },
  stepTaskId: stepTaskIdOf(credentials),
  storageRefusal: storageRefusalOf(callee),
});

/** Decides who is calling, and whether they may. A `span` is only passed on, as the parent of a look-up's span. */
@Injectable()
export class AccessCheck {
  constructor(
    private readonly registry: Registry,
    private readonly rateLimits: RateLimits,
    private readonly passes: Passes,
    private readonly restoreWatch: RestoreWatch,
  ) {}

  credentialsOf(header: HeaderReader): Credentials {
    return {
      token: bearerIn(header('authorization')),
      parentTurn: this.passes.readTurn(header('moim-turn') ?? ''),
    };
  }

  async admit(
    callee: Callee,
    credentials: Credentials,
    address: () => string,
    span?: Span,
  ): Promise<Principal> {
    const { principal, key } = await this.identify(callee, credentials, address, span);
    // Last, so that a refused call never uses up the key's rate.
    if (key?.rateLimit) await this.rateLimits.count(key.id, key.rateLimit);
    return principal;
  }

  /** For a request that names no workflow. Returns the candidate whose key it has, with the same checks as `admit`. */
  async admitAsOneOf<Candidate extends WorkflowCaller>(
    listCandidates: () => Promise<Candidate[]>,
    credentials: Credentials,
    address: () => string,
  ): Promise<Candidate | undefined> {
    if (credentials.token === undefined) throw missingKey();
    const tokenHash = hashToken(credentials.token);
    for (const [workflowId, candidates] of Map.groupBy(await listCandidates(), (each) => each.workflowId)) {
      const key = await this.registry.key(workflowId, tokenHash);
      const holder = candidates.find(({ caller }) => caller === key?.caller);
      if (!key || !holder) continue;
      this.checkOpen(credentials);
      checkAddress(await this.validKey(workflowId, tokenHash), address);
      if (key.rateLimit) await this.rateLimits.count(key.id, key.rateLimit);
      return holder;
    }
    return undefined;
  }

  /** Throws when the key of a call that is still open has been revoked or has expired. */
  async recheck({ scope, tokenHash }: Principal): Promise<void> {
    if (tokenHash !== undefined) await this.validKey(scope.workflowId, tokenHash);
  }

  /** Checks the key, its expiry and the caller's address, in this order. It does not count the call towards the key's rate. */
  async identify(
    callee: Callee,
    credentials: Credentials,
    address: () => string,
    span?: Span,
  ): Promise<{ principal: Principal; key?: KeyTerms }> {
    const { token } = credentials;
    if (token === undefined) throw missingKey();

    const vouched = this.passes.read('member', token);
    if (vouched?.startsWith(`${callee.id} `))
      return { principal: principalAt(callee, credentials, vouched.replace(/^\d+ /, 'member:')) };

    const tokenHash = hashToken(token);
    const key = await this.validKey(callee.workflowId, tokenHash, span);
    checkAddress(key, address);
    this.checkOpen(credentials);
    return { principal: principalAt(callee, credentials, key.caller, tokenHash), key };
  }

  /** After a restore, only members get in, and the turns that they or an operator have started. */
  private checkOpen({ parentTurn }: Credentials): void {
    if (!parentTurn) this.restoreWatch.checkOpen();
  }

  private async validKey(workflowId: number, tokenHash: string, span?: Span): Promise<KeyTerms> {
    const key = await this.registry.key(workflowId, tokenHash, span);
    if (!key) throw unauthenticated('key_unknown', 'The Auth Key is not valid for this agent.');
    if (key.expiresAtMs !== null && key.expiresAtMs <= Date.now())
      throw unauthenticated('key_expired', 'The Auth Key has expired.');
    return key;
  }
}
