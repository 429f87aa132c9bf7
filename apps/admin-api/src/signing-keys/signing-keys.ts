import { Database } from '@moim/database';
import {
  deleteSigningKey,
  insertNextKey,
  KEY_PURPOSES,
  type KeyPurpose,
  KeyRing,
  lockSigningKeys,
  type PrivateKey,
  refusal,
  RegistryChanges,
  type StoredKey,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';

/** Of one purpose, that are published at once. */
const MOST_KEYS = 256;

/** What administrators do to the keys that sign tokens and evidence. */
@Injectable()
export class SigningKeys {
  private readonly rings: Record<KeyPurpose, KeyRing>;

  constructor(
    @Inject(SETTINGS) settings: AdminSettings,
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {
    this.rings = {
      tokens: KeyRing.forTokens(database, settings),
      evidence: KeyRing.forEvidence(database, settings),
    };
  }

  async list(): Promise<StoredKey[]> {
    return (await Promise.all(KEY_PURPOSES.map((purpose) => this.rings[purpose].list()))).flat();
  }

  async forEvidence(): Promise<PrivateKey> {
    const { evidence } = this.rings;
    return evidence.signerAmong(await evidence.list());
  }

  async rotate(actor: Actor, purpose: KeyPurpose, afterMs: number): Promise<void> {
    const key = await this.rings[purpose].generate();
    await this.database.transaction(async (transaction) => {
      if ((await lockSigningKeys(transaction, purpose)).length >= MOST_KEYS)
        throw refusal('too-many-signing-keys', { most: MOST_KEYS });
      await insertNextKey(transaction, key, afterMs);
      await record(transaction, actor, {
        action: 'signing_key.rotate',
        target: key.id,
        details: { afterMs },
      });
    });
    this.changes.announceIssuers();
  }

  async withdraw(actor: Actor, id: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const purpose = KEY_PURPOSES.find((each) => id.startsWith(`moim-${each}-`));
      const key = purpose && (await lockSigningKeys(transaction, purpose)).find((each) => each.id === id);
      if (!key) throw refusal('no-signing-key');
      await deleteSigningKey(transaction, key);
      await record(transaction, actor, { action: 'signing_key.withdraw', target: id });
    });
    this.changes.announceIssuers();
  }

  /** Returns the ids of the keys that neither the current nor the previous secret opens. */
  reseal(purpose: KeyPurpose): Promise<string[]> {
    return this.database.transaction((transaction) => this.rings[purpose].reseal(transaction));
  }
}
