import { BlobSweeper, Inventory } from '@moim/blobs';
import { Database } from '@moim/database';
import { Body, Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers } from '../api/responses';
import { record } from '../audit/audit-log';

/** After this, workers delete the rest. */
const WAIT_MS = 20_000;

const checkSchema = z.strictObject({ deleteStrays: z.boolean().default(false) });

const reportSchema = z.object({
  store: z.enum(['postgresql', 's3']),
  blobs: z.int(),
  bytes: z.number(),
  missing: z.int().describe('Blobs that the database has, and the store does not'),
  missingIds: z.array(z.string()).describe('The first 100 of those'),
  strays: z.int().describe('Blobs that the store has, and the database does not'),
});

@Controller('api/admin/store')
export class StoreController {
  constructor(
    private readonly database: Database,
    private readonly inventory: Inventory,
    private readonly sweeper: BlobSweeper,
  ) {}

  @Post('check')
  @Needs('administrator')
  @Answers('Compare the blob store with the database', z.object({ stores: z.array(reportSchema) }))
  async checkStore(
    @SignedIn() actor: Actor,
    @Body({ schema: checkSchema }) { deleteStrays }: z.output<typeof checkSchema>,
  ) {
    if (deleteStrays) await record(this.database.queries, actor, { action: 'store.clean', target: 'strays' });
    const stores = await this.inventory.take(deleteStrays);
    if (deleteStrays) await this.sweeper.finishWithin(WAIT_MS);
    return { stores };
  }
}
