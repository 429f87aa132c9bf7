import { Database } from '@moim/database';
import { Passes, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { parseCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { setCookie } from '../access/cookies';
import { findAccount } from '../access/store/accounts';
import { prefixOf } from '../api/path-prefix';
import type { AdminSettings } from '../settings';

const LIFETIME_SECONDS = 365 * 86_400;

/**
 * A cookie marks a browser or CLI that has given a member's current password before. It signs nobody in. It only
 * keeps that device's attempts apart from those of strangers, who therefore cannot lock the member out.
 */
@Injectable()
export class KnownDevices {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly passes: Passes,
  ) {}

  async remember(reply: FastifyReply, name: string): Promise<void> {
    setCookie(reply, {
      name: this.cookieNameOf(name),
      value: this.passes.issue('device', await this.markOf(name), LIFETIME_SECONDS * 1000),
      path: `${prefixOf(this.settings)}/api/admin/login`,
      maxAge: LIFETIME_SECONDS,
    });
  }

  /** The mark that all of the member's known devices share, if the request comes from one. */
  async recognize(request: FastifyRequest, name: string): Promise<string | undefined> {
    const pass = parseCookie(request.headers.cookie ?? '')[this.cookieNameOf(name)];
    const mark = this.passes.read('device', pass ?? '');
    return mark !== undefined && mark === (await this.markOf(name)) ? mark : undefined;
  }

  /** Several members may use one browser. */
  private cookieNameOf(name: string): string {
    return `moim_device_${this.passes.pseudonym(name).slice(0, 8)}`;
  }

  /** It changes with the password, so whoever knew only an earlier one is a stranger again. */
  private async markOf(name: string): Promise<string> {
    const account = await findAccount(this.database.queries, name);
    return this.passes.pseudonym(`device ${name} ${account?.passwordHash ?? ''}`);
  }
}
