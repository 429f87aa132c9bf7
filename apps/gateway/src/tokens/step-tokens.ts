import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { checkTokenRequest, refuseTestRun, RegistryError, TokenRefusal, TokenSigner } from '@moim/registry';
import { type Limiter, log, RedisConnections, SETTINGS, sharedLimiter, type TurnPass } from '@moim/service';
import { findTokenHolder } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';
import type { GatewaySettings } from '../settings';

/** There is no token for an agent alone, because an API that reads only `sub` would take that for a customer. */
function noCustomer({ customerId }: TurnPass): TokenRefusal {
  const cause = customerId
    ? "This workflow and every agent before it must list the customer's issuer under users.issuers."
    : 'This task has none.';
  return new TokenRefusal('NO_CUSTOMER', `A token names a verified customer. ${cause}`);
}

/** What `moim.token` gets. All that a token says comes from the turn's pass and its stored task, but for the audience. */
@Injectable()
export class StepTokens {
  private readonly limiter: Limiter;

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly database: Database,
    private readonly signer: TokenSigner,
    redis: RedisConnections,
  ) {
    this.limiter = sharedLimiter(redis, 'moim:tokens', settings.MOIM_MAX_TOKENS_PER_MINUTE, 60);
  }

  async issue(pass: TurnPass, audience: string): Promise<string> {
    const { taskId, chain } = pass;
    const { queries } = this.database;
    await this.countFor(taskId);
    refuseTestRun(chain);
    const holder = await findTokenHolder(queries, taskId);
    if (!holder?.isRunning) throw new TokenRefusal('TURN_ENDED', 'The turn that asks for a token has ended.');
    if (!holder.customer || !pass.customerId) throw noCustomer(pass);
    const request = { tenantId: holder.tenantId, taskId, chain, audience, customer: holder.customer };
    await checkTokenRequest(queries, request);
    try {
      return await this.signer.sign(this.settings.MOIM_PUBLIC_URL, request);
    } catch (error) {
      if (!(error instanceof RegistryError)) throw error;
      log.error({ cause: error.message }, 'a token could not be signed');
      throw new ProtocolError('internal', error.message);
    }
  }

  private async countFor(taskId: string): Promise<void> {
    try {
      await this.limiter.consume(taskId);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const rule = `A task gets at most ${this.settings.MOIM_MAX_TOKENS_PER_MINUTE} tokens a minute.`;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw new ProtocolError('rate-limited', rule, { retryAfterSeconds });
    }
  }
}
