import { Database } from '@moim/database';
import { listWorkflows, lockWorkflow, RegistryError, resealSecrets, Vault } from '@moim/registry';
import { Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Member, SignedIn } from '../access/members';
import { Answers } from '../api/responses';

const resealedSchema = z.object({
  resealed: z.int().describe('How many workflows need only the current key now'),
  unreadable: z
    .array(z.string())
    .describe('Workflows whose secrets neither key opens. They are left as they were'),
});

@Controller('api/admin/secrets/reseal')
export class ResealingController {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  @Post()
  @Answers('Encrypt every stored secret with the current MOIM_ENCRYPTION_KEY', resealedSchema)
  async resealSecrets(@SignedIn() { tenants }: Member) {
    const outcome: z.input<typeof resealedSchema> = { resealed: 0, unreadable: [] };
    for (const { id, tenant, name } of await listWorkflows(this.database.queries, tenants)) {
      try {
        await this.database.transaction(async (transaction) => {
          await lockWorkflow(transaction, id);
          await resealSecrets(transaction, this.vault, id);
        });
        outcome.resealed++;
      } catch (error) {
        if (!(error instanceof RegistryError)) throw error;
        if (error.kind !== 'not-found') outcome.unreadable.push(`${tenant}/${name}`);
      }
    }
    return outcome;
  }
}
