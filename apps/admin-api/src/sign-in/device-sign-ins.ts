import { reason } from '@moim/admin-client';
import { Database } from '@moim/database';
import { refusal, RegistryError } from '@moim/registry';
import { type Limiter, RedisConnections, SETTINGS, sharedLimiter } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { RateLimiterRes } from 'rate-limiter-flexible';
import type { Actor } from '../access/actor';
import { lockMembers } from '../access/store/accounts';
import {
  findUndecided,
  insertDeviceCodes,
  markDecided,
  pollDeviceCode,
  spendDeviceCode,
  sweepDeviceCodes,
} from '../access/store/device-codes';
import { findSessionById, insertSession, newSecret, noteApprover } from '../access/store/sessions';
import { record } from '../audit/audit-log';
import { type AdminSettings, isLoopback } from '../settings';
import { newUserCode, showUserCode } from './user-codes';

const LIFETIME_MS = 10 * 60_000;
const POLL_SECONDS = 2;
/** Less than the interval, because the network may bring two polls closer together. */
const LEAST_GAP_MS = 1000;

const WINDOW_SECONDS = 15 * 60;
const [MOST_REQUESTS, MOST_WRONG_CODES] = [60, 10];
/** Bounds the table, and the chance that a guess hits any code. */
const MOST_OPEN = 10_000;

function tooManyAttempts(waitMs: number): RegistryError {
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  const minutes = Math.ceil(retryAfterSeconds / 60);
  return new RegistryError(reason('too-many-attempts', { minutes }), { retryAfterSeconds });
}

const count = (limiter: Limiter, key: string | number) =>
  limiter.consume(key).catch((error: unknown) => {
    throw error instanceof RateLimiterRes ? tooManyAttempts(error.msBeforeNext) : error;
  });

/**
 * The device flow of RFC 8628, for a command line without a browser. Moim runs it itself, so it works with every identity
 * provider and with passwords. No link holds the code: a member who only clicks on what a stranger sent approves nothing.
 */
@Injectable()
export class DeviceSignIns {
  private readonly requests: Limiter;
  private readonly wrongCodes: Limiter;

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    redis: RedisConnections,
  ) {
    this.requests = sharedLimiter(redis, 'moim:sign-in:device', MOST_REQUESTS, WINDOW_SECONDS);
    this.wrongCodes = sharedLimiter(redis, 'moim:sign-in:user-code', MOST_WRONG_CODES, WINDOW_SECONDS);
  }

  async begin(machine: string, address: string) {
    this.demandEnabled();
    await count(this.requests, address);
    const { queries } = this.database;
    if ((await sweepDeviceCodes(queries)) >= MOST_OPEN) throw tooManyAttempts(LIFETIME_MS);
    for (;;) {
      const codes = { deviceCode: newSecret('code'), userCode: newUserCode() };
      const stored = await insertDeviceCodes(queries, codes, { machine, address }, LIFETIME_MS);
      if (!stored) continue;
      const userCode = showUserCode(codes.userCode);
      return { ...codes, ...stored, userCode, url: this.consoleUrl, path: '/device', interval: POLL_SECONDS };
    }
  }

  /** What the member sees before they decide. */
  lookUp(actor: Actor, userCode: string) {
    return this.attempt(actor, async ({ expiresAt }) => {
      const request = await findUndecided(this.database.queries, userCode);
      return (
        request && { ...request, sameAddress: request.address === actor.address, signedInUntil: expiresAt }
      );
    });
  }

  decide(actor: Actor, userCode: string, approved: boolean) {
    return this.attempt(actor, (session) =>
      this.database.transaction(async (transaction) => {
        const request = await markDecided(transaction, userCode, approved ? session.id : null);
        if (!request) return undefined;
        const action = approved ? 'device.approve' : 'device.deny';
        await record(transaction, actor, { action, target: actor.name, details: { from: request.address } });
        return { approved };
      }),
    );
  }

  async poll(deviceCode: string, address: string) {
    this.demandEnabled();
    const request = await pollDeviceCode(this.database.queries, deviceCode, LEAST_GAP_MS);
    if (!request) throw refusal('bad-code');
    if (request.denied) throw refusal('device-denied');
    if (request.approvedBy === null) return { state: request.isEarly ? 'slow-down' : 'pending' } as const;
    return { state: 'approved', session: await this.open(deviceCode, request.approvedBy, address) } as const;
  }

  /**
   * It ends when the session that approved it is revoked or would expire, but not when that browser signs out. Otherwise a
   * session could renew itself for ever, with its old groups.
   */
  private open(deviceCode: string, approvedBy: string, address: string) {
    return this.database.transaction(async (transaction) => {
      await lockMembers(transaction);
      const approver = await findSessionById(transaction, approvedBy);
      if (!approver || !(await spendDeviceCode(transaction, deviceCode))) throw refusal('bad-code');
      const { memberId, name, expiresAt } = approver;
      const session = await insertSession(transaction, memberId, address, expiresAt);
      await noteApprover(transaction, session.id, approvedBy);
      const details = { method: 'device', approvedBy };
      const author = { name, credential: session.id, address };
      await record(transaction, author, { action: 'session.create', target: name, details });
      return { ...session, name };
    });
  }

  /** A code counts as wrong before it is tried, so that many at once gain nothing. A right one is given back. */
  private async attempt<T>(
    actor: Actor,
    work: (session: { id: string; expiresAt: Date }) => Promise<T | undefined>,
  ): Promise<T> {
    this.demandEnabled();
    const { queries } = this.database;
    const session = actor.credential === null ? undefined : await findSessionById(queries, actor.credential);
    if (!session) throw refusal('device-needs-member');
    await count(this.wrongCodes, session.memberId);
    const result = await work(session);
    if (result === undefined) {
      await record(queries, actor, { action: 'device.refuse', target: actor.name });
      throw refusal('bad-user-code');
    }
    await this.wrongCodes.reward(session.memberId);
    return result;
  }

  /** A loopback address is a default, and of no use on another machine. */
  private get consoleUrl(): string | undefined {
    const url = this.settings.MOIM_ADMIN_URL;
    return url === undefined || isLoopback(new URL(url)) ? undefined : url;
  }

  private demandEnabled(): void {
    if (!this.settings.MOIM_DEVICE_SIGN_IN) throw refusal('no-device-sign-in');
  }
}
