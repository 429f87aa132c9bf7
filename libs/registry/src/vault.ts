import { about, Sealer, secretKey, SETTINGS } from '@moim/service';
import { Inject, Injectable, Module } from '@nestjs/common';
import { z } from 'zod';
import { refusal } from './errors';

/** The gateway never gets these. The previous key only opens, until everything has been resealed. */
export const vaultSettings = z.object({
  MOIM_ENCRYPTION_KEY: secretKey.meta(about.wiring('Encrypts secrets (AES-256-GCM)')),
  MOIM_PREVIOUS_ENCRYPTION_KEY: secretKey
    .optional()
    .meta(
      about.wiring(
        'The old key, which still decrypts secrets while [the key is rotated](operations.md#rotate-keys)',
      ),
    ),
});

export type Secrets = Record<string, string>;

/** Encrypts secrets for storage. A sealed value opens only for the workflow that it was sealed for. */
@Injectable()
export class Vault {
  private readonly current: Sealer;
  private readonly previous: Sealer;

  constructor(@Inject(SETTINGS) settings: z.output<typeof vaultSettings>) {
    const { MOIM_ENCRYPTION_KEY: key, MOIM_PREVIOUS_ENCRYPTION_KEY: previous = key } = settings;
    this.current = new Sealer(key, 'secrets');
    this.previous = new Sealer(previous, 'secrets');
  }

  seal(workflowId: number, text: string): string {
    return this.current.seal(String(workflowId), text);
  }

  open(workflowId: number, sealed: string): string {
    const text =
      this.current.open(String(workflowId), sealed) ?? this.previous.open(String(workflowId), sealed);
    if (text !== undefined) return text;
    throw refusal('other-encryption-key');
  }

  sealAll(workflowId: number, secrets: Secrets): string {
    return this.seal(workflowId, JSON.stringify(secrets));
  }

  openAll(workflowId: number, sealed: string | null): Secrets {
    return sealed === null ? {} : (JSON.parse(this.open(workflowId, sealed)) as Secrets);
  }
}

@Module({ providers: [Vault], exports: [Vault] })
export class VaultModule {}
