import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

/** Encrypts texts for storage. A sealed text opens only for the purpose and the owner that it was sealed for. */
export class Sealer {
  private readonly key: Buffer;

  constructor(secret: string, purpose: string) {
    this.key = createHmac('sha256', secret).update(purpose).digest();
  }

  seal(owner: string, text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(owner));
    const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
    return [FORMAT, ...[nonce, cipher.getAuthTag(), sealed].map((bytes) => bytes.toString('base64'))].join(
      '.',
    );
  }

  /** Undefined if it was sealed with another key, or has been changed. */
  open(owner: string, sealed: string): string | undefined {
    const [, nonce = '', tag = '', text = ''] = sealed.split('.');
    try {
      const decipher = createDecipheriv(CIPHER, this.key, Buffer.from(nonce, 'base64'), {
        authTagLength: 16,
      });
      decipher.setAAD(Buffer.from(owner)).setAuthTag(Buffer.from(tag, 'base64'));
      return Buffer.concat([decipher.update(text, 'base64'), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}
