import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { secretKey, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { z } from 'zod';
import { RegistryError } from './errors';

/** The gateway never gets these. The previous key only opens, until everything has been resealed. */
export const vaultSettings = z.object({
  MOIM_ENCRYPTION_KEY: secretKey,
  MOIM_PREVIOUS_ENCRYPTION_KEY: secretKey.optional(),
});

export type Secrets = Record<string, string>;

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

const cipherKeyOf = (key: string) => createHmac('sha256', key).update('secrets').digest();

function openWith(key: string, workflowId: number, sealed: string): string | undefined {
  const [, nonce = '', tag = '', text = ''] = sealed.split('.');
  try {
    const decipher = createDecipheriv(CIPHER, cipherKeyOf(key), Buffer.from(nonce, 'base64'), {
      authTagLength: 16,
    });
    decipher.setAAD(Buffer.from(String(workflowId))).setAuthTag(Buffer.from(tag, 'base64'));
    return Buffer.concat([decipher.update(text, 'base64'), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

/** Encrypts secrets for storage. A sealed value opens only for the workflow that it was sealed for. */
@Injectable()
export class Vault {
  constructor(@Inject(SETTINGS) private readonly settings: z.output<typeof vaultSettings>) {}

  seal(workflowId: number, text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, cipherKeyOf(this.settings.MOIM_ENCRYPTION_KEY), nonce).setAAD(
      Buffer.from(String(workflowId)),
    );
    const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
    return [FORMAT, ...[nonce, cipher.getAuthTag(), sealed].map((bytes) => bytes.toString('base64'))].join(
      '.',
    );
  }

  open(workflowId: number, sealed: string): string {
    const { MOIM_ENCRYPTION_KEY: key, MOIM_PREVIOUS_ENCRYPTION_KEY: previous = key } = this.settings;
    const text = openWith(key, workflowId, sealed) ?? openWith(previous, workflowId, sealed);
    if (text !== undefined) return text;
    throw new RegistryError(
      'conflict',
      "The workflow's secrets were stored under another MOIM_ENCRYPTION_KEY.",
    );
  }

  sealAll(workflowId: number, secrets: Secrets): string {
    return this.seal(workflowId, JSON.stringify(secrets));
  }

  openAll(workflowId: number, sealed: string | null): Secrets {
    return sealed === null ? {} : (JSON.parse(this.open(workflowId, sealed)) as Secrets);
  }
}
