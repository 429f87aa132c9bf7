import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { secretKey, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { z } from 'zod';
import { RegistryError } from './errors';

/** The gateway never gets this key. */
export const vaultSettings = z.object({ MOIM_ENCRYPTION_KEY: secretKey });

export type Secrets = Record<string, string>;

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

/** Encrypts secrets for storage. A sealed value opens only for the workflow that it was sealed for. */
@Injectable()
export class Vault {
  constructor(@Inject(SETTINGS) private readonly settings: z.output<typeof vaultSettings>) {}

  seal(workflowId: number, text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.derive('secrets'), nonce).setAAD(
      Buffer.from(String(workflowId)),
    );
    const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
    return [FORMAT, ...[nonce, cipher.getAuthTag(), sealed].map((bytes) => bytes.toString('base64'))].join(
      '.',
    );
  }

  open(workflowId: number, sealed: string): string {
    const [, nonce = '', tag = '', text = ''] = sealed.split('.');
    try {
      const decipher = createDecipheriv(CIPHER, this.derive('secrets'), Buffer.from(nonce, 'base64'), {
        authTagLength: 16,
      });
      decipher.setAAD(Buffer.from(String(workflowId))).setAuthTag(Buffer.from(tag, 'base64'));
      return Buffer.concat([decipher.update(text, 'base64'), decipher.final()]).toString();
    } catch {
      throw new RegistryError(
        'conflict',
        "The workflow's secrets were stored under another MOIM_ENCRYPTION_KEY.",
      );
    }
  }

  sealAll(workflowId: number, secrets: Secrets): string {
    return this.seal(workflowId, JSON.stringify(secrets));
  }

  openAll(workflowId: number, sealed: string | null): Secrets {
    return sealed === null ? {} : (JSON.parse(this.open(workflowId, sealed)) as Secrets);
  }

  /** What a deployment's sandboxes and the workers prove to each other. It is of no use anywhere else. */
  sandboxCredential(deploymentId: string): string {
    return this.derive(`sandbox ${deploymentId}`).toString('hex');
  }

  private derive(purpose: string): Buffer {
    return createHmac('sha256', this.settings.MOIM_ENCRYPTION_KEY).update(purpose).digest();
  }
}
