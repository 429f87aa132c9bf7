import { type Policy, ProtocolError } from '@moim/protocol';
import { hashToken, type KeyTerms, type StorageUse, storageRefusalOf } from '@moim/registry';
import { isInRanges, Passes } from '@moim/service';
import type { CallerScope } from '@moim/tasks';
import type { Span } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { Registry } from '../registry/registry';
import type { CallTrace } from '../telemetry/call-trace';
import { RateLimits } from './rate-limits';

/** A workflow, by its card or its tools. `id` is the card's. */
interface Callee extends StorageUse {
  tenantId: number;
  workflowId: number;
  workflow: string;
  id?: number;
}

/** Who is calling which workflow. */
export interface Access {
  scope: CallerScope;
  /** Undefined for a member, whom admin-api has vouched for. */
  tokenHash?: string;
  storageRefusal: string | undefined;
}

const unauthenticated = (policy: Policy, message: string) =>
  new ProtocolError('unauthenticated', message).by(policy);

const accessTo = (callee: Callee, caller: string, tokenHash?: string): Access => ({
  scope: { tenantId: callee.tenantId, workflowId: callee.workflowId, caller },
  tokenHash,
  storageRefusal: storageRefusalOf(callee),
});

@Injectable()
export class KeyCheck {
  constructor(
    private readonly registry: Registry,
    private readonly rateLimits: RateLimits,
    private readonly passes: Passes,
  ) {}

  admit(callee: Callee, token: string | undefined, address: () => string, trace: CallTrace): Promise<Access> {
    return trace.checkKey(callee.workflow, async () => {
      const { access, key } = await this.identify(callee, token, address, trace.span);
      // Last, so that a refused call never uses up the key's rate.
      if (key?.rateLimit) await this.rateLimits.count(key.id, key.rateLimit);
      return access;
    });
  }

  /** Throws when the key of a call that is still open has been revoked or has expired. */
  async recheck({ scope, tokenHash }: Access): Promise<void> {
    if (tokenHash !== undefined) await this.validKey(scope.workflowId, tokenHash);
  }

  /** All of the check that counts nothing, in this order: key, expiry, address. */
  async identify(
    callee: Callee,
    token: string | undefined,
    address: () => string,
    span?: Span,
  ): Promise<{ access: Access; key?: KeyTerms }> {
    if (token === undefined)
      throw unauthenticated('key_missing', 'Send an Auth Key as "Authorization: Bearer <token>".');

    const vouched = this.passes.read('member', token);
    if (vouched?.startsWith(`${callee.id} `))
      return { access: accessTo(callee, vouched.replace(/^\d+ /, 'member:')) };

    const tokenHash = hashToken(token);
    const key = await this.validKey(callee.workflowId, tokenHash, span);
    if (key.allowedIps.length > 0 && !isInRanges(address(), key.allowedIps)) {
      throw new ProtocolError('forbidden', 'The Auth Key may not be used from this address.').by(
        'key_address',
      );
    }
    return { access: accessTo(callee, key.caller, tokenHash), key };
  }

  private async validKey(workflowId: number, tokenHash: string, span?: Span): Promise<KeyTerms> {
    const key = await this.registry.key(workflowId, tokenHash, span);
    if (!key) throw unauthenticated('key_unknown', 'The Auth Key is not valid for this agent.');
    if (key.expiresAtMs !== null && key.expiresAtMs <= Date.now())
      throw unauthenticated('key_expired', 'The Auth Key has expired.');
    return key;
  }
}
