import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { listOrigins, RegistryChanges, type Users } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GatewaySettings } from '../settings';

/** As long as a card is kept. */
const FRESH_MS = 2500;

export const listsOrigin = ({ users }: { users: Users | null }, origin: string): boolean =>
  users?.origins.includes(origin) === true;

export const foreignOrigin = (): ProtocolError =>
  new ProtocolError(
    'forbidden',
    "The request's Origin is not listed under users.origins in the workflow's moim.yaml.",
  ).by('origin');

/** Which web pages may call. */
@Injectable()
export class Origins implements OnApplicationBootstrap {
  private readonly own: string;
  private readonly listed = new LRUCache<string, Promise<Set<string>>>({ max: 1, ttl: FRESH_MS });

  constructor(
    @Inject(SETTINGS) settings: GatewaySettings,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {
    this.own = new URL(settings.MOIM_PUBLIC_URL).origin;
  }

  onApplicationBootstrap(): Promise<void> {
    return this.changes.listen(() => this.listed.clear());
  }

  /**
   * MCP demands this, against DNS rebinding. So the gateway's own origin is the configured one, and never that of
   * `Host`, which such a page chooses.
   */
  checkForMcp(workflow: { users: Users | null }, origin: string | undefined): void {
    if (origin !== undefined && origin !== this.own && !listsOrigin(workflow, origin)) throw foreignOrigin();
  }

  /** For a request whose workflow is not known. False while the database does not answer. */
  async isListedAnywhere(origin: string): Promise<boolean> {
    let origins = this.listed.get('all');
    if (!origins) {
      origins = listOrigins(this.database.queries).then(
        (found) => new Set(found),
        () => new Set<string>(),
      );
      this.listed.set('all', origins);
    }
    return (await origins).has(origin);
  }
}
