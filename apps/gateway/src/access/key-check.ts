import { ProtocolError } from '@moim/protocol';
import { type Card, hashToken, type KeyGrant } from '@moim/registry';
import { isInRanges, Passes } from '@moim/service';
import type { CallerScope } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { Registry } from '../registry/registry';
import { RateLimits } from './rate-limits';

/** Who is calling which agent. */
export interface Access {
  card: Card;
  scope: CallerScope;
  /** Undefined for a member, whom admin-api has vouched for. */
  tokenHash?: string;
}

const unauthenticated = (message: string) => new ProtocolError('unauthenticated', message);

const scopeOf = ({ tenantId, workflowId }: Card, caller: string): CallerScope => ({
  tenantId,
  workflowId,
  caller,
});

@Injectable()
export class KeyCheck {
  constructor(
    private readonly registry: Registry,
    private readonly rateLimits: RateLimits,
    private readonly passes: Passes,
  ) {}

  /** In this order: card, key, expiry, address, rate. So a refused call never uses up the key's rate. */
  async admit(cardId: string, token: string | undefined, address: () => string): Promise<Access> {
    const card = await this.registry.card(cardId);
    if (token === undefined) throw unauthenticated('Send an Auth Key as "Authorization: Bearer <token>".');

    const vouched = this.passes.read('member', token);
    if (vouched?.startsWith(`${card.id} `))
      return { card, scope: scopeOf(card, vouched.replace(/^\d+ /, 'member:')) };

    const tokenHash = hashToken(token);
    const key = await this.validKey(card.workflowId, tokenHash);
    if (key.allowedIps.length > 0 && !isInRanges(address(), key.allowedIps)) {
      throw new ProtocolError('forbidden', 'The Auth Key may not be used from this address.');
    }
    if (key.rateLimit !== null) await this.rateLimits.count(key.id, key.rateLimit);
    return { card, scope: scopeOf(card, key.caller), tokenHash };
  }

  /** Throws when the key of a call that is still open has been revoked or has expired. */
  async recheck({ card, tokenHash }: Access): Promise<void> {
    if (tokenHash !== undefined) await this.validKey(card.workflowId, tokenHash);
  }

  private async validKey(workflowId: number, tokenHash: string): Promise<KeyGrant> {
    const key = await this.registry.key(workflowId, tokenHash);
    if (!key) throw unauthenticated('The Auth Key is not valid for this agent.');
    if (key.expiresAtMs !== null && key.expiresAtMs <= Date.now())
      throw unauthenticated('The Auth Key has expired.');
    return key;
  }
}
