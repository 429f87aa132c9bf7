import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import type { Users } from '@moim/registry';
import { type Customer, findServedCustomer, type User } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import type { TurnPass } from '@moim/service';
import { CustomerTokens, pickClaims, type TokenTarget } from './customer-tokens';
import { foreignIssuer, tokenFault } from './token-faults';

/** The two ways in which a request can say whom it is for. Nothing else counts. */
export interface CustomerCredentials {
  /** A customer's JWT, as the bearer token or in `Moim-User-Token`. */
  userToken: string | undefined;
  /** The turn that makes the call. It is set only if the `Moim-Turn` header holds a genuine, unexpired pass. */
  parentTurn: TurnPass | undefined;
  /** That header holds a customer's pass which is not genuine, or has expired. */
  hasBadPass: boolean;
}

/** Whom a call is for. */
export interface Served {
  /** It scopes the call's tasks, also at a workflow that is not told who the customer is. */
  id: string;
  /** These two are set if the workflow lists the issuer. */
  customer?: Customer;
  user?: User;
  /** Set if the call has brought the customer's own token. */
  tokenExpiresAtMs?: number;
  /** Set if that token is meant only for the MCP servers of these workflows. */
  onlyForMcpOf?: number[];
}

const lapsed = () =>
  new ProtocolError(
    'forbidden',
    'The turn that makes this call no longer serves its customer: it has ended, or its task has been erased.',
  ).by('customer_lapsed');

function missingCustomer({ parentTurn }: CustomerCredentials): ProtocolError {
  const advice = parentTurn?.customerId
    ? "It and every agent before it must list the customer's issuer under users.issuers."
    : 'Send their token in "Moim-User-Token", or as the bearer token.';
  return new ProtocolError('unauthenticated', `This agent acts only for a verified customer. ${advice}`).by(
    'customer_missing',
  );
}

/** Decides which customer a call is for, and what its workflow is told of them. */
@Injectable()
export class CustomerCheck {
  constructor(
    private readonly tokens: CustomerTokens,
    private readonly database: Database,
  ) {}

  /** `mcpOf` is the workflow's id, if the call is to its MCP server. */
  async identify(
    users: Users | null,
    credentials: CustomerCredentials,
    mcpOf?: number,
  ): Promise<Served | undefined> {
    const found = await this.find(credentials, { issuers: users?.issuers ?? [], mcpOf });
    const customer = found?.customer;
    if (!customer || !users?.issuers.includes(customer.issuer)) {
      if (users?.required) throw missingCustomer(credentials);
      return found && { id: found.id };
    }
    const { issuer, subject, claims } = customer;
    return { ...found, user: { issuer, subject, claims: pickClaims(claims, users.claims) } };
  }

  /** Without a target, a token may be from any registered issuer, and for any MCP server. */
  async find(
    { userToken, parentTurn, hasBadPass }: CustomerCredentials,
    target?: TokenTarget,
  ): Promise<Served | undefined> {
    // Without its customer, a retried message would count as a new one.
    if (hasBadPass) throw lapsed();
    const passedOn = parentTurn?.customerId;
    if (userToken !== undefined) {
      const { id, customer, expiresAtMs, onlyForMcpOf } = await this.tokens.verify(userToken, target);
      if (passedOn !== undefined && passedOn !== id)
        throw tokenFault('is not that of the customer whom the calling turn serves');
      return { id, customer, tokenExpiresAtMs: expiresAtMs, onlyForMcpOf };
    }
    if (!parentTurn || passedOn === undefined) return undefined;
    const served = await findServedCustomer(this.database, parentTurn.taskId);
    if (!served) throw lapsed();
    return { id: passedOn, customer: served.customer ?? undefined };
  }

  /** For a call that is still open. Throws if it came with a token whose issuer has been removed since. */
  async recheck({ customer, tokenExpiresAtMs }: Served): Promise<void> {
    if (customer && tokenExpiresAtMs !== undefined && !(await this.tokens.isStillVouchedFor(customer)))
      throw foreignIssuer();
  }
}
