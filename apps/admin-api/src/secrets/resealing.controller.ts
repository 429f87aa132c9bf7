import { Database } from '@moim/database';
import { listTwins, listWorkflows, lockWorkflow, RegistryError, resealSecrets, Vault } from '@moim/registry';
import { Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers } from '../api/responses';
import { deedAt, record } from '../audit/audit-log';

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
  @Needs('administrator')
  @Answers('Encrypt every stored secret with the current MOIM_ENCRYPTION_KEY', resealedSchema)
  async resealSecrets(@SignedIn() actor: Actor) {
    const outcome: z.input<typeof resealedSchema> = { resealed: 0, unreadable: [] };
    for (const { id, tenant, name } of await listWorkflows(this.database.queries, actor.tenants)) {
      try {
        await this.database.transaction(async (transaction) => {
          await lockWorkflow(transaction, id);
          for (const each of [{ id }, ...(await listTwins(transaction, [id]))])
            await resealSecrets(transaction, this.vault, each.id);
          await record(transaction, actor, deedAt({ tenant, name }, 'secret.reseal'));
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
