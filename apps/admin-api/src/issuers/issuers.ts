import { Database } from '@moim/database';
import {
  checkVersion,
  claimKeyChecks,
  deleteIssuer,
  discoverIssuer,
  type Issuer,
  IssuerFault,
  listIssuers,
  lockIssuers,
  MOST_ISSUERS,
  refreshKeys,
  refusal,
  RegistryChanges,
  writeIssuer,
} from '@moim/registry';
import { Routine, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';

export interface Registration {
  url: string;
  audiences: string[];
  version: number;
}

function named(issuers: Issuer[], name: string): Issuer {
  const issuer = issuers.find((each) => each.name === name);
  if (!issuer) throw refusal('no-issuer', { name });
  return issuer;
}

/** Registers who may vouch for customers, and keeps their keys current, so that a key which is withdrawn stops working. */
@Injectable()
export class Issuers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine("refreshing issuers' keys", () => this.refreshDue());

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  onApplicationBootstrap(): void {
    this.routine.every(Math.min(10_000, this.settings.MOIM_ISSUER_KEYS_INTERVAL));
  }

  /** Not awaited: an issuer may be slow, and a check that is cut off is due again later. */
  onModuleDestroy(): void {
    void this.routine.stop();
  }

  async set(actor: Actor, name: string, { url: given, audiences, version }: Registration): Promise<Issuer> {
    const found = await this.discover(name, given);
    const { url } = found;
    const issuer = await this.database.transaction(async (transaction) => {
      const issuers = await lockIssuers(transaction);
      const before = issuers.find((each) => each.name === name);
      checkVersion(`The issuer ${name}`, before?.version, version);
      if (before && before.url !== url) throw refusal('issuer-url-is-fixed', { name }).at('url');
      const other = issuers.find((each) => each.url === url && each !== before);
      if (other) throw refusal('issuer-url-taken', { name: other.name }).at('url');
      if (!before && issuers.length >= MOST_ISSUERS)
        throw refusal('too-many-issuers', { most: MOST_ISSUERS });
      await record(transaction, actor, { action: 'issuer.set', target: name, details: { url, audiences } });
      return writeIssuer(transaction, { ...found, name, audiences }, this.settings.MOIM_ISSUER_KEYS_INTERVAL);
    });
    this.changes.announceIssuers();
    return issuer;
  }

  async remove(actor: Actor, name: string): Promise<Issuer> {
    const issuer = await this.database.transaction(async (transaction) => {
      const found = named(await lockIssuers(transaction), name);
      await deleteIssuer(transaction, name);
      await record(transaction, actor, {
        action: 'issuer.remove',
        target: name,
        details: { url: found.url },
      });
      return found;
    });
    this.changes.announceIssuers();
    return issuer;
  }

  async refresh(name: string): Promise<Issuer> {
    const { queries } = this.database;
    await this.readKeys(named(await listIssuers(queries), name));
    return named(await listIssuers(queries), name);
  }

  /** An issuer that is registered already need not answer, so that its audiences can be changed while it is away. */
  private async discover(name: string, url: string) {
    try {
      const found = await discoverIssuer(url);
      if (found.keys.length === 0) throw new IssuerFault('it publishes no key for signatures');
      return found;
    } catch (error) {
      if (!(error instanceof IssuerFault)) throw error;
      const known = (await listIssuers(this.database.queries)).find((each) => each.name === name);
      if (known?.url === url) return known;
      throw refusal('unusable-issuer', { cause: error.message }).at('url');
    }
  }

  private async refreshDue(): Promise<void> {
    const due = await claimKeyChecks(this.database.queries, this.settings.MOIM_ISSUER_KEYS_INTERVAL);
    await Promise.all(due.map((issuer) => this.readKeys(issuer)));
  }

  private async readKeys(issuer: Issuer): Promise<void> {
    if (await refreshKeys(this.database.queries, issuer)) this.changes.announceIssuers();
  }
}
