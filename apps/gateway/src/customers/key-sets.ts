import { Database } from '@moim/database';
import { type IssuerTerms, refreshKeys, RegistryChanges } from '@moim/registry';
import { logRetried } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { createLocalJWKSet, type JWTVerifyGetKey } from 'jose';
import { Registry } from '../registry/registry';

/** However many tokens name an unknown key, a gateway asks their issuer no more often than this. */
const PAUSE_MS = 5000;

/** An issuer with its keys imported. It stays the same object until something about the issuer changes. */
export interface KeySet {
  issuer: IssuerTerms;
  getKey: JWTVerifyGetKey;
}

/** The issuers' keys. admin-api keeps the stored ones current, and a gateway asks an issuer only for a key that it lacks. */
@Injectable()
export class KeySets {
  private readonly byLookUp = new WeakMap<IssuerTerms[], Map<string, KeySet>>();
  private latest = new Map<string, KeySet>();
  private readonly refreshes = new Map<string, Promise<void>>();

  constructor(
    private readonly registry: Registry,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  /** By the issuer's URL. */
  async current(): Promise<Map<string, KeySet>> {
    const issuers = await this.registry.issuers();
    let keySets = this.byLookUp.get(issuers);
    if (!keySets) {
      keySets = this.latest = new Map(issuers.map((issuer) => [issuer.url, this.keySetOf(issuer)]));
      this.byLookUp.set(issuers, keySets);
    }
    return keySets;
  }

  /** Resolves once the issuer has been asked, now or a moment ago. It never rejects. */
  refresh(issuer: IssuerTerms): Promise<void> {
    const recent = this.refreshes.get(issuer.url);
    if (recent) return recent;
    const refresh = this.read(issuer)
      .catch(logRetried("storing an issuer's keys"))
      .finally(() => setTimeout(() => this.refreshes.delete(issuer.url), PAUSE_MS).unref());
    this.refreshes.set(issuer.url, refresh);
    return refresh;
  }

  private async read(issuer: IssuerTerms): Promise<void> {
    if (!(await refreshKeys(this.database.queries, issuer))) return;
    this.registry.forgetIssuers();
    this.changes.announceIssuers();
  }

  private keySetOf(issuer: IssuerTerms): KeySet {
    const known = this.latest.get(issuer.url);
    return known && JSON.stringify(known.issuer) === JSON.stringify(issuer)
      ? known
      : { issuer, getKey: createLocalJWKSet({ keys: issuer.keys }) };
  }
}
