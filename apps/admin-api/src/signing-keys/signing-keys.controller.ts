import { KEY_PURPOSES, KEY_STATES } from '@moim/registry';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers, timestamp } from '../api/responses';
import { SigningKeys } from './signing-keys';

const HOUR_MS = 3_600_000;

const rotationSchema = z.strictObject({
  purpose: z.enum(KEY_PURPOSES),
  afterMs: z
    .int()
    .min(0)
    .max(30 * 24 * HOUR_MS)
    .default(2 * HOUR_MS)
    .describe('How long the new key is published before it signs. Verifiers may keep keys for this long'),
});

const keysSchema = z.object({
  keys: z.array(
    z.object({
      id: z.string(),
      purpose: z.enum(KEY_PURPOSES),
      state: z.enum(KEY_STATES).describe('All of them are published'),
      signsFrom: timestamp,
      signsUntil: timestamp.nullable(),
      publicKey: z.record(z.string(), z.unknown()).describe('A JWK'),
    }),
  ),
});

@Controller('api/admin/signing-keys')
export class SigningKeysController {
  constructor(private readonly keys: SigningKeys) {}

  @Get()
  @Needs('signed-in')
  @Answers('List the public keys of tokens and of evidence', keysSchema)
  async listSigningKeys() {
    const keys = (await this.keys.list()).map(({ id, purpose, state, signsFrom, signsUntil, publicKey }) => ({
      ...{ id, purpose, state, signsFrom, signsUntil },
      publicKey: { ...publicKey },
    }));
    return { keys };
  }

  @Post()
  @Needs('administrator')
  @Answers('Publish a new key, which takes over the signing after a while', keysSchema, 201)
  async rotateSigningKey(
    @SignedIn() actor: Actor,
    @Body({ schema: rotationSchema }) { purpose, afterMs }: z.output<typeof rotationSchema>,
  ) {
    await this.keys.rotate(actor, purpose, afterMs);
    return this.listSigningKeys();
  }

  @Delete(':keyId')
  @Needs('administrator')
  @Answers('Withdraw a key that has leaked. What it has signed no longer verifies', keysSchema)
  async withdrawSigningKey(@SignedIn() actor: Actor, @Param('keyId', { schema: z.string() }) id: string) {
    await this.keys.withdraw(actor, id);
    return this.listSigningKeys();
  }
}
