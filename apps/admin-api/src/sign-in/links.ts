import { Database } from '@moim/database';
import { refusal } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type Actor, ADMIN } from '../access/actor';
import { record } from '../audit/audit-log';
import { insertCode, insertSession, spendCode } from '../access/store/sessions';
import type { AdminSettings } from '../settings';

const LINK_MS = 60 * 60_000;

/** A link signs one browser in with the admin token's rights, and never shows that token to it. */
@Injectable()
export class Links {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  /** Not for a session, which could renew itself for ever, or shed its member's name in the audit log. */
  create(actor: Actor) {
    if (actor.credential !== null) throw refusal('link-needs-admin-token');
    return this.database.transaction(async (transaction) => {
      await record(transaction, actor, { action: 'session.link', target: ADMIN });
      const link = await insertCode(transaction, 'link', null, LINK_MS, this.settings.MOIM_ADMIN_TOKEN);
      // A browser sends no fragment, so the code reaches no proxy's log.
      return { ...link, path: `/sign-in#link=${link.code}` };
    });
  }

  spend(code: string, address: string) {
    const { MOIM_ADMIN_TOKEN: binding, MOIM_SESSION_LIFETIME: lifetimeMs } = this.settings;
    return this.database.transaction(async (transaction) => {
      if ((await spendCode(transaction, 'link', code, binding)) === undefined) throw refusal('bad-link');
      const session = await insertSession(transaction, null, address, lifetimeMs, binding);
      const author = { name: ADMIN, credential: session.id, address };
      await record(transaction, author, {
        action: 'session.create',
        target: ADMIN,
        details: { method: 'link' },
      });
      return { ...session, name: ADMIN };
    });
  }
}
