/** Which audiences a tenant's agents may name in a token, and for whose customers. */
import { expecting } from '@moim/admin-client';
import type { Executor } from '@moim/database';
import type { Customer } from '@moim/tasks';
import { z } from 'zod';
import { registry, type TokenAudience } from '../tables';
import { nextVersion } from '../versions';

export type { TokenAudience };

/** Verifiers compare it byte for byte, so it has nothing that could be written in two ways. */
export const audienceName = z.string().regex(/^[!-~]{1,1024}$/, expecting('bad-audience'));

const audiencesOf = (executor: Executor, tenantId: number) =>
  registry(executor)
    .selectFrom('tenants')
    .select(['token_audiences as audiences', 'token_audiences_version as version'])
    .where('id', '=', tenantId);

export const readAudiences = (executor: Executor, tenantId: number) =>
  audiencesOf(executor, tenantId).executeTakeFirstOrThrow();

export const lockAudiences = (transaction: Executor, tenantId: number) =>
  audiencesOf(transaction, tenantId).forNoKeyUpdate().executeTakeFirstOrThrow();

export async function writeAudiences(transaction: Executor, tenantId: number, audiences: TokenAudience[]) {
  await registry(transaction)
    .updateTable('tenants')
    .set({ token_audiences: JSON.stringify(audiences), token_audiences_version: nextVersion })
    .where('id', '=', tenantId)
    .execute();
}

/** Why no token is given. `reason` is what a step finds in its `TokenError`. */
export class TokenRefusal extends Error {
  override readonly name = 'TokenRefusal';

  constructor(
    readonly reason:
      'TURN_ENDED' | 'TEST_RUN' | 'NO_CUSTOMER' | 'AUDIENCE_NOT_ALLOWED' | 'ISSUER_NOT_ALLOWED',
    message: string,
  ) {
    super(message);
  }
}

export interface TokenRequest {
  tenantId: number;
  taskId: string;
  /** The workflows that the request has come through, as `tenant/name`, ending with the one that gets the token. */
  chain: string[];
  audience: string;
  customer: Customer;
}

/** Only a twin's name has an `@`. */
export function refuseTestRun(chain: string[]): void {
  if (!chain.some((workflow) => workflow.includes('@'))) return;
  throw new TokenRefusal('TEST_RUN', 'A test run gets no token, and neither do the agents that it calls.');
}

/** Throws a `TokenRefusal` unless the operator allows this token. */
export async function checkTokenRequest(executor: Executor, request: TokenRequest): Promise<void> {
  const { tenantId, chain, audience, customer } = request;
  refuseTestRun(chain);
  const [{ audiences }, issuer] = await Promise.all([
    readAudiences(executor, tenantId),
    registry(executor)
      .selectFrom('issuers')
      .select('url')
      .where('name', '=', customer.issuer)
      .executeTakeFirst(),
  ]);
  const allowed = audiences.find((each) => each.audience === audience);
  if (!allowed) {
    const advice = 'An administrator allows it with "moim audiences add".';
    throw new TokenRefusal(
      'AUDIENCE_NOT_ALLOWED',
      `The tenant may not name the audience ${audience}. ${advice}`,
    );
  }
  // Another issuer may have been registered under the name since the task began.
  if (issuer?.url !== customer.issuerUrl)
    throw new TokenRefusal(
      'ISSUER_NOT_ALLOWED',
      `The customer's issuer ${customer.issuer} has been removed.`,
    );
  if (!allowed.issuers.includes(customer.issuer)) {
    const problem = `The audience ${audience} takes no customers of the issuer ${customer.issuer}.`;
    throw new TokenRefusal('ISSUER_NOT_ALLOWED', problem);
  }
}
