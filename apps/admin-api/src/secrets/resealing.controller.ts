import { Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers } from '../api/responses';
import { Resealing } from './resealing';

const resealedSchema = z.object({
  resealed: z.int().describe("How many workflows' secrets need only the current key now"),
  unreadable: z
    .array(z.string())
    .describe(
      'Workflows whose secrets, and tenants whose webhook for approvals, neither key opens. They are left as they were',
    ),
  unreadableWebhooks: z
    .array(z.string())
    .describe('Workflows with a push config that neither service key opens. It is left as it was'),
  unreadableSigningKeys: z
    .array(z.string())
    .describe('Signing keys that neither the current nor the previous key opens. They are left as they were'),
  unneededKeys: z.array(z.string()).describe('The settings of the previous keys that can now be removed'),
});

@Controller('api/admin/secrets/reseal')
export class ResealingController {
  constructor(private readonly resealing: Resealing) {}

  @Post()
  @Needs('administrator')
  @Answers('Encrypt secrets, push configs and signing keys with the current keys', resealedSchema)
  resealSecrets(@SignedIn() actor: Actor) {
    return this.resealing.run(actor);
  }
}
