import { type Policy, ProtocolError } from '@moim/protocol';
import { hashToken, type KeyTerms, type StorageUse, storageRefusalOf, type Users } from '@moim/registry';
import { bearerIn, type HeaderReader, isInRanges, Passes } from '@moim/service';
import { NO_CUSTOMER, type Owner, RestoreWatch } from '@moim/tasks';
import type { Span } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { CustomerCheck, type Served } from '../customers/customer-check';
import { isMeantFor } from '../customers/customer-tokens';
import { expiredToken } from '../customers/token-faults';
import { Registry } from '../registry/registry';
import { type Credentials, type Principal, stepTaskIdOf } from './principal';
import { RateLimits } from './rate-limits';

/** A workflow, by its card or its tools. Only a card has `id`. */
interface Callee extends StorageUse {
  tenantId: number;
  workflowId: number;
  workflow: string;
  users: Users | null;
  id?: number;
  tools?: unknown[];
}

const mcpOf = ({ tools, workflowId }: Callee) => (tools?.length ? workflowId : undefined);

/** Who presents the credentials. Only a caller with a key has the other two. */
interface Caller {
  name: string;
  key?: KeyTerms;
  tokenHash?: string;
}

/** No key has a dot, and a pass has three. */
const JWT = /^[^.]*\.[^.]*\.[^.]*$/;

const unauthenticated = (policy: Policy, message: string) =>
  new ProtocolError('unauthenticated', message).by(policy);

function missingKey(users?: Users | null): ProtocolError {
  const credential =
    users?.direct && users.issuers.length > 0 ? "an Auth Key or a customer's token" : 'an Auth Key';
  return unauthenticated('key_missing', `Send ${credential} as "Authorization: Bearer <token>".`);
}

function checkAddress({ allowedIps }: KeyTerms, address: () => string): void {
  if (allowedIps.length > 0 && !isInRanges(address(), allowedIps))
    throw new ProtocolError('forbidden', 'The Auth Key may not be used from this address.').by('key_address');
}

/** The caller of a customer who comes without a key. */
const directCallerOf = (served: Served | undefined) => `issuer:${served?.customer?.issuer}`;

/** Decides who is calling, and whether they may. A `span` is only passed on, as the parent of a look-up's span. */
@Injectable()
export class AccessCheck {
  constructor(
    private readonly registry: Registry,
    private readonly customers: CustomerCheck,
    private readonly rateLimits: RateLimits,
    private readonly passes: Passes,
    private readonly restoreWatch: RestoreWatch,
  ) {}

  credentialsOf(header: HeaderReader): Credentials {
    const [bearer, pass = ''] = [bearerIn(header('authorization')), header('moim-turn')];
    const [besideKey, isDirect] = [header('moim-user-token'), bearer !== undefined && JWT.test(bearer)];
    const parentTurn = this.passes.readTurn(pass);
    return {
      token: isDirect ? undefined : bearer,
      userToken: isDirect ? bearer : (bearerIn(besideKey) ?? besideKey),
      isDirect,
      hasTwoCustomers: isDirect && besideKey !== undefined && besideKey !== bearer,
      parentTurn,
      hasBadPass: !parentTurn && this.passes.isForCustomer(pass),
    };
  }

  async admit(
    callee: Callee,
    credentials: Credentials,
    address: () => string,
    span?: Span,
  ): Promise<Principal> {
    const { principal, key } = await this.identify(callee, credentials, address, span);
    // Last, so that a refused call never uses up a rate.
    await this.countRates(callee, key, principal.served);
    return principal;
  }

  /** For a request that names no workflow. Returns the owner whose credentials it has, with the same checks as `admit`. */
  async admitAsOneOf<Candidate extends Owner>(
    listCandidates: () => Promise<Candidate[]>,
    credentials: Credentials,
    address: () => string,
  ): Promise<Candidate | undefined> {
    const { token, isDirect } = credentials;
    if (token === undefined && !isDirect) throw missingKey();
    const served = await this.customers.find(credentials);
    const own = (await listCandidates()).filter((each) => each.customerId === (served?.id ?? NO_CUSTOMER));
    for (const [workflowId, candidates] of Map.groupBy(own, (each) => each.workflowId)) {
      const key = token === undefined ? undefined : await this.registry.key(workflowId, hashToken(token));
      const caller = isDirect ? directCallerOf(served) : key?.caller;
      const holder = candidates.find((each) => each.caller === caller);
      const callee = holder && (await this.registry.workflow(workflowId));
      if (!callee || (served && !isMeantFor(served, mcpOf(callee)))) continue;
      await this.admit(callee, credentials, address);
      return holder;
    }
    return undefined;
  }

  /** Throws when a call that is still open may go on no longer, say because its key has been revoked. */
  async recheck({ scope, tokenHash, served }: Principal, endsWithToken: boolean): Promise<void> {
    if (tokenHash !== undefined) await this.validKey(scope.workflowId, tokenHash);
    if (!served) return;
    await this.customers.recheck(served);
    if (endsWithToken && (served.tokenExpiresAtMs ?? Infinity) <= Date.now()) throw expiredToken();
  }

  /** Checks the key, its expiry, the caller's address and the customer, in this order. It counts towards no rate. */
  async identify(
    callee: Callee,
    credentials: Credentials,
    address: () => string,
    span?: Span,
  ): Promise<{ principal: Principal; key?: KeyTerms }> {
    const { parentTurn, isDirect } = credentials;
    if (isDirect) this.checkDirect(callee, credentials);
    const caller = isDirect ? undefined : await this.callerOf(callee, credentials, address, span);
    const served = await this.customers.identify(callee.users, credentials, mcpOf(callee));
    // After a restore, only members get in, and the turns that they or an operator have started.
    if (!parentTurn && (isDirect || caller?.key)) this.restoreWatch.checkOpen();
    const principal: Principal = {
      scope: {
        tenantId: callee.tenantId,
        workflowId: callee.workflowId,
        caller: caller?.name ?? directCallerOf(served),
        customerId: served?.id ?? NO_CUSTOMER,
      },
      tokenHash: caller?.tokenHash,
      served,
      parent: parentTurn && {
        taskId: parentTurn.taskId,
        depth: parentTurn.depth + 1,
        chain: parentTurn.chain,
      },
      stepTaskId: stepTaskIdOf(credentials),
      storageRefusal: storageRefusalOf(callee),
    };
    return { principal, key: caller?.key };
  }

  private checkDirect({ users }: Callee, { hasTwoCustomers }: Credentials): void {
    if (hasTwoCustomers)
      throw unauthenticated('token_invalid', 'With "Moim-User-Token", the bearer token must be an Auth Key.');
    if (!users?.direct)
      throw unauthenticated('key_missing', "This agent takes no customer's token in place of an Auth Key.");
  }

  private async callerOf(
    callee: Callee,
    { token }: Credentials,
    address: () => string,
    span: Span | undefined,
  ): Promise<Caller> {
    if (token === undefined) throw missingKey(callee.users);
    const vouched = this.passes.read('member', token);
    if (vouched?.startsWith(`${callee.id} `)) return { name: vouched.replace(/^\d+ /, 'member:') };

    const tokenHash = hashToken(token);
    const key = await this.validKey(callee.workflowId, tokenHash, span);
    checkAddress(key, address);
    return { name: key.caller, key, tokenHash };
  }

  /** The customer's rate comes first, so that one customer cannot use up the rate of a key that all share. */
  private async countRates({ workflowId, users }: Callee, key?: KeyTerms, served?: Served): Promise<void> {
    if (users && served?.tokenExpiresAtMs !== undefined)
      await this.rateLimits.countForCustomer(workflowId, served.id, users.rateLimit);
    if (key?.rateLimit) await this.rateLimits.countForKey(key.id, key.rateLimit);
  }

  private async validKey(workflowId: number, tokenHash: string, span?: Span): Promise<KeyTerms> {
    const key = await this.registry.key(workflowId, tokenHash, span);
    if (!key) throw unauthenticated('key_unknown', 'The Auth Key is not valid for this agent.');
    if (key.expiresAtMs !== null && key.expiresAtMs <= Date.now())
      throw unauthenticated('key_expired', 'The Auth Key has expired.');
    return key;
  }
}
