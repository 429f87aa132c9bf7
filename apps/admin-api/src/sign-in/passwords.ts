import { argon2, randomBytes, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { z } from 'zod';

/** Keyboards and systems spell the same Korean password in different code points. */
export const givenPassword = z.string().max(1024).normalize('NFKC');
export const newPassword = givenPassword.min(12);

/** OWASP's advice for Argon2id. `memory` is in KiB. */
const COST = { memory: 19_456, passes: 2, parallelism: 1 };

const derive = (password: string, nonce: Buffer, cost: typeof COST) =>
  promisify(argon2)('argon2id', { message: password, nonce, tagLength: 32, ...cost });

const unpadded = (bytes: Buffer) => bytes.toString('base64').replace(/=+$/, '');

/** In the PHC format, which names its cost, so that a later release can raise that. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const cost = `m=${COST.memory},t=${COST.passes},p=${COST.parallelism}`;
  return ['', 'argon2id', 'v=19', cost, unpadded(salt), unpadded(await derive(password, salt, COST))].join(
    '$',
  );
}

/** It takes as long without a hash, so that the time does not tell which names exist. */
export async function isPasswordOf(hash: string | null | undefined, password: string): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, , , cost = '', salt = '', expected = ''] = hash.split('$');
  const [memory = 0, passes = 0, parallelism = 0] = cost.match(/\d+/g)?.map(Number) ?? [];
  const derived = await derive(password, Buffer.from(salt, 'base64'), { memory, passes, parallelism });
  return timingSafeEqual(derived, Buffer.from(expected, 'base64'));
}
